//! Keeping the screen on.

use super::{has, listen, settled};
use js_sys::Promise;
use leptos::prelude::{document, window};
use std::cell::Cell;
use std::sync::Once;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Lock;
    #[wasm_bindgen(catch, method)]
    fn release(this: &Lock) -> Result<(), JsValue>;
}

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    /// How many things on the screen need it on, whatever the setting.
    static HOLDS: Cell<i32> = const { Cell::new(0) };
    static WAS_REFUSED: Cell<bool> = const { Cell::new(false) };
    /// The latest request, which may not have been answered yet.
    static REQUEST: Cell<Option<Promise>> = const { Cell::new(None) };
}

pub fn is_possible() -> bool {
    has(&window().navigator(), "wakeLock")
}

pub fn keep(on: bool) {
    IS_WANTED.set(on);
    renew();
}

/// Each call with true is to be followed by one with false.
pub fn hold(on: bool) {
    HOLDS.set(HOLDS.get() + if on { 1 } else { -1 });
    renew();
}

fn listen_for_chances() {
    // The browser lets go of the lock whenever the app is hidden.
    listen(&window(), "visibilitychange", |_| renew());
    // iOS grants it only after a tap, and makes no click of a tap on plain text.
    for tap in ["touchend", "click"] {
        listen(&window(), tap, |_| {
            if WAS_REFUSED.get() {
                renew();
            }
        });
    }
}

fn renew() {
    static LISTENING: Once = Once::new();
    let is_wanted = IS_WANTED.get() || HOLDS.get() > 0;
    if is_wanted {
        LISTENING.call_once(listen_for_chances);
    }
    WAS_REFUSED.set(false);
    let is_needed = is_wanted && !document().hidden();
    let new = is_needed.then(|| request("screen").ok()).flatten();
    let old = REQUEST.replace(new.clone());
    spawn_local(async move {
        if let Some(old) = old
            && let Ok(lock) = settled(Ok(old)).await
        {
            _ = lock.unchecked_into::<Lock>().release();
        }
    });
    if let Some(new) = new {
        spawn_local(async move { WAS_REFUSED.set(settled(Ok(new)).await.is_err()) });
    }
}
