//! What the browser says about installing, updating, storing and printing.

use crate::app::platform::{offline, page};
use leptos::prelude::*;
use leptos::task::spawn_local;

#[derive(Clone, Copy)]
pub struct Device {
    pub update_is_ready: RwSignal<bool>,
    pub installable: RwSignal<bool>,
    /// The browser has agreed not to clear the storage.
    pub is_persistent: RwSignal<bool>,
    pub printing: RwSignal<bool>,
    has_asked_to_persist: StoredValue<bool>,
}

pub(super) fn provide() {
    let device = Device {
        update_is_ready: RwSignal::new(false),
        installable: RwSignal::new(false),
        is_persistent: RwSignal::new(false),
        printing: RwSignal::new(false),
        has_asked_to_persist: StoredValue::new(false),
    };
    page::on_printing(move |now| device.printing.set(now));
    offline::on_installable(move || device.installable.set(true));
    provide_context(device);
}

pub fn use_device() -> Device {
    expect_context()
}

impl Device {
    pub fn work_offline(self) {
        offline::register(move || self.update_is_ready.set(true));
    }

    /// Once in a visit. Some browsers ask the user, so it waits until there is
    /// something to keep.
    pub fn ask_to_persist(self) {
        if !self.has_asked_to_persist.get_value() {
            self.has_asked_to_persist.set_value(true);
            spawn_local(async move { self.is_persistent.set(offline::persist().await) });
        }
    }
}
