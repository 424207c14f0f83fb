//! Files in and out, the clipboard, the share sheet, and the site's own data.

use super::callback;
use six_twenties::formats::envelope::{ImportError, check_size};
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen(module = "/src/app/platform/files.js")]
extern "C" {
    pub fn download(name: &str, text: &str);
    /// As 2026-12-31.
    pub fn today() -> String;
    /// In seconds of wall time.
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_name = shareLink)]
    pub fn share_link(link: &str);
    fn shareFile(name: &str, text: &str, then: JsValue);
    fn pickedSize(event: &Event) -> f64;
    fn readPicked(event: &Event, then: JsValue);
    fn forgetPicked(event: &Event);
    fn fetchText(address: &str, then: JsValue);
    #[wasm_bindgen(js_name = copy)]
    fn copyThen(text: &str, then: JsValue);
}

/// Reads the file that was just chosen. One that is too large is refused unread.
pub fn read_picked(event: &Event, then: fn(Option<Vec<u8>>)) -> Result<(), ImportError> {
    let read = |_: &()| readPicked(event, Closure::once_into_js(then));
    let checked = check_size(pickedSize(event) as usize).inspect(read);
    // Otherwise choosing the same file again would do nothing.
    forgetPicked(event);
    checked
}

pub fn fetch(address: &str, then: Box<dyn Fn(Option<String>)>) {
    fetchText(address, callback(then));
}

pub fn copy(text: &str, then: fn(bool)) {
    copyThen(
        text,
        callback(Box::new(move |copied| then(copied.is_some()))),
    );
}

pub enum Shared {
    AsFile,
    AsText,
    Failed,
}

/// Nothing follows if the user closes the share sheet.
pub fn share_file(stem: &str, text: &str, then: impl Fn(Shared) + 'static) {
    let report = move |way: Option<String>| {
        then(match way.as_deref() {
            Some("file") => Shared::AsFile,
            Some(_) => Shared::AsText,
            None => Shared::Failed,
        });
    };
    shareFile(stem, text, callback(Box::new(report)));
}
