//! Opening and closing the page's dialogs.

use super::callback;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/app/platform/dialogs.js")]
extern "C" {
    pub fn show(id: &str, shown: bool);
    fn onDismiss(id: &str, dismissed: JsValue);
}

pub fn on_dismiss(id: &str, dismissed: fn()) {
    onDismiss(id, callback(Box::new(move |_| dismissed())));
}
