//! A text on its way to the paste screen, which may be too long for an address.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Inbox(StoredValue<Option<String>>);

pub(super) fn provide() {
    provide_context(Inbox(StoredValue::new(None)));
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

impl Inbox {
    pub fn put(self, text: String) {
        self.0.set_value(Some(text));
    }

    pub fn take(self) -> Option<String> {
        self.0.write_value().take()
    }
}
