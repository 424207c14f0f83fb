//! A small adapter for each service of the browser.

pub mod dialogs;
pub mod files;
pub mod language;
pub mod map;
pub mod offline;
pub mod page;
pub mod storage;
pub mod wake;

use wasm_bindgen::{JsValue, closure::Closure};

/// Hands a function to JavaScript, which calls it with a text, or with nothing on failure.
fn callback(then: Box<dyn Fn(Option<String>)>) -> JsValue {
    Closure::wrap(then).into_js_value()
}
