//! Where the keyboard is.

use super::elements;
use js_sys::{Object, Reflect};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, HtmlInputElement};

#[wasm_bindgen]
extern "C" {
    type Focusable;
    #[wasm_bindgen(method)]
    fn focus(this: &Focusable, options: &Object);
}

/// None when nothing has the focus.
pub fn current() -> Option<HtmlElement> {
    let focused = document().active_element()?.unchecked_into();
    Some(focused).filter(|focused| document().body().as_ref() != Some(focused))
}

/// Without scrolling to it.
pub fn give(element: &HtmlElement) {
    let options = Object::new();
    _ = Reflect::set(&options, &"preventScroll".into(), &JsValue::TRUE);
    element.unchecked_ref::<Focusable>().focus(&options);
}

/// The dialog on top. None after a crash, when the browser runs the only one that counts.
pub fn front_dialog() -> Option<HtmlElement> {
    let mut open = elements(document().query_selector_all("dialog[open]"));
    let has_crashed = open.iter().any(|dialog| dialog.id() == "crash");
    open.pop().filter(|_| !has_crashed)
}

/// A field saves when it is left.
pub fn leave_field() {
    if let Some(field) = current().filter(|focused| focused.matches("input, textarea") == Ok(true))
    {
        _ = field.blur();
    }
}

/// So that what is typed replaces the number.
pub fn select_number(focusin: &Event) {
    if let Some(field) = focusin
        .target()
        .and_then(|target| target.dyn_into::<HtmlInputElement>().ok())
        && field.input_mode() == "numeric"
    {
        field.select();
    }
}
