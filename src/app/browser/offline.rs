//! The service worker, updates and installing.

use super::callback;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/app/browser/offline.js")]
extern "C" {
    fn register(update_is_ready: JsValue);
    /// Lets the waiting version take over, and reloads.
    pub fn update();
    fn onInstallable(installable: JsValue);
    pub fn install();
}

signal!(pub update_is_ready: bool = false);
signal!(pub installable: bool = false);

pub fn start() {
    register(callback(Box::new(|_| update_is_ready().set(true))));
    onInstallable(callback(Box::new(|_| installable().set(true))));
}
