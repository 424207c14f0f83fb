//! The document and its address.

use super::callback;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, Node};

#[wasm_bindgen(module = "/src/app/platform/page.js")]
extern "C" {
    pub fn element(id: &str) -> Element;
    pub fn listen(target: &Node, event: &str, listener: &JsValue);
    pub fn unlisten(target: &Node, event: &str, listener: &JsValue);
    pub fn hash() -> String;
    #[wasm_bindgen(js_name = setRootAttribute)]
    pub fn set_root_attribute(name: &str, value: &str);
    /// What the field that fired this event now holds.
    pub fn typed(event: &Event) -> String;
    #[wasm_bindgen(js_name = setProperty)]
    pub fn set_property(field: &Element, name: &str, value: &str, changed: bool);
    #[wasm_bindgen(js_name = setHash)]
    pub fn set_hash(address: &str, replace: bool);
    /// Starts a new screen at its top, for the eye and the keyboard alike.
    pub fn arrive();
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = printPage)]
    pub fn print();
    /// For a fragment of this app.
    #[wasm_bindgen(js_name = wholeAddress)]
    pub fn whole_address(fragment: &str) -> String;
    fn onPrinting(changed: JsValue);
    fn afterPaint(then: JsValue);
    fn onWindow(event: &str, happened: JsValue);
    #[wasm_bindgen(js_name = prepare)]
    fn prepareWith(rescue: JsValue);
}

signal!(pub printing: bool = false);

pub fn on_window(event: &str, happened: fn()) {
    onWindow(event, callback(Box::new(move |_| happened())));
}

/// Takes over from the static frame. After a crash, the page calls `rescue` to export.
pub fn prepare(rescue: fn()) {
    prepareWith(callback(Box::new(move |_| rescue())));
    onPrinting(callback(Box::new(|now| printing().set(now.is_some()))));
}

pub fn after_first_screen(then: fn()) {
    afterPaint(callback(Box::new(move |_| then())));
}
