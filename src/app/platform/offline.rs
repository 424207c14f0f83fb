//! The service worker, updates and installing.

use super::callback;
use std::sync::Once;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/app/platform/offline.js")]
extern "C" {
    fn register(update_is_ready: JsValue);
    /// Lets the waiting version take over, and reloads.
    pub fn update();
    fn onInstallable(installable: JsValue);
    pub fn install();
    /// On iOS, outside the installed app.
    #[wasm_bindgen(js_name = needsHomeScreen)]
    pub fn needs_home_screen() -> bool;
    fn persist(granted: JsValue);
}

signal!(pub update_is_ready: bool = false);
signal!(pub installable: bool = false);
signal!(pub is_persistent: bool = false);

pub fn start() {
    register(callback(Box::new(|_| update_is_ready().set(true))));
    onInstallable(callback(Box::new(|_| installable().set(true))));
}

/// Once in a visit. Some browsers ask the user, so it waits until there is something to keep.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| persist(callback(Box::new(|_| is_persistent().set(true)))));
}
