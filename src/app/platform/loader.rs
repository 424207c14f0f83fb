//! What `loader.js` gathered before the wasm started, and what it needs after a panic.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = sixTwenties)]
extern "C" {
    #[wasm_bindgen(js_name = preferredLanguage)]
    pub fn preferred_language() -> String;
    #[wasm_bindgen(catch, js_name = fetchPhrases)]
    pub fn fetch_phrases(language: &str) -> Result<Promise, JsValue>;
    /// The browser has offered to install the app.
    #[wasm_bindgen(js_name = isInvited)]
    pub fn is_invited() -> bool;
    /// Shows the browser's offer, which can be done only once.
    #[wasm_bindgen(catch, js_name = acceptInvitation)]
    pub fn accept_invitation() -> Result<Promise, JsValue>;
    /// Shows the recovery screen.
    #[wasm_bindgen(js_name = crashed)]
    pub fn give_up();
    #[wasm_bindgen(js_name = rescueWith)]
    pub fn rescue_with(export: JsValue);
}
