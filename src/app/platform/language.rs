//! The user's language, and its phrases. The page fetches the first lot before it starts the wasm.

use super::callback;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/app/platform/language.js")]
extern "C" {
    pub fn preferred() -> String;
    pub fn loaded() -> String;
    fn change(language: &str, then: JsValue);
}

pub fn fetch(language: &str, then: Box<dyn Fn(Option<String>)>) {
    change(language, callback(then));
}
