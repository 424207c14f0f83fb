//! A small adapter for each service of the browser. None of them throws or panics
//! where its service is missing.

pub mod camera;
pub mod files;
mod focus;
pub mod language;
mod loader;
pub mod map;
pub mod modal;
pub mod offline;
pub mod page;
pub mod storage;
pub mod taps;
pub mod wake;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget, HtmlElement, NodeList};

/// For as long as the target lasts. The listener may prevent the default.
fn listen(target: &EventTarget, event: &'static str, listener: impl Fn(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, listener).forget();
}

/// The outcome of a call that may fail at once, or later.
async fn settled(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// Whether the property is there, and not false.
fn has(object: &JsValue, property: &str) -> bool {
    Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}

fn elements(query: Result<NodeList, JsValue>) -> Vec<HtmlElement> {
    let Ok(found) = query else { return Vec::new() };
    let nodes = (0..found.length()).filter_map(|place| found.get(place));
    nodes.map(JsCast::unchecked_into).collect()
}
