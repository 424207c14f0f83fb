//! Files in and out, the clipboard, the share sheet, and the site's own data.

use super::{has, settled};
use js_sys::{Array, Date, Promise, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use six_twenties::formats::envelope::{ImportError, check_size};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    Blob, BlobPropertyBag, File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, Response,
    ShareData, Url,
};

// The bindings of web-sys would throw in a browser that lacks these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn is_shareable(data: &ShareData) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

/// As 2026-12-31, in the device's time zone.
pub fn today() -> String {
    let date = Date::new_0();
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02}")
}

/// In seconds of wall time.
pub fn now() -> f64 {
    Date::now() / 1000.0
}

/// No browser says whether the file was saved.
pub fn download(name: &str, text: &str) {
    _ = try_to_download(name, text);
}

fn try_to_download(name: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let blob = Blob::new_with_str_sequence_and_options(&alone(text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(
        move || _ = Url::revoke_object_url(&address),
        Duration::from_secs(60),
    );
    Ok(())
}

/// The file that was just chosen, or None if it cannot be read. One that is too
/// large is refused unread.
pub async fn read_picked(picker: &HtmlInputElement) -> Result<Option<Vec<u8>>, ImportError> {
    let Some(file) = picker.files().and_then(|files| files.get(0)) else {
        return Ok(None);
    };
    let reading = check_size(file.size() as usize).map(|()| file.array_buffer());
    // Otherwise choosing the same file again would do nothing.
    picker.set_value("");
    let bytes = settled(Ok(reading?)).await.ok();
    Ok(bytes.map(|bytes| Uint8Array::new(&bytes).to_vec()))
}

async fn fetch(address: &str) -> Option<Response> {
    let response = settled(Ok(window().fetch_with_str(address))).await.ok()?;
    Some(response.unchecked_into::<Response>()).filter(Response::ok)
}

pub async fn fetch_text(address: &str) -> Option<String> {
    settled(fetch(address).await?.text())
        .await
        .ok()?
        .as_string()
}

/// Brings the whole of a file through the service worker, and drops it.
pub async fn fetch_unread(address: &str) {
    if let Some(response) = fetch(address).await {
        _ = settled(response.array_buffer()).await;
    }
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    settled(write_to_clipboard(text)).await.is_ok()
}

pub fn can_share() -> bool {
    has(&window().navigator(), "share")
}

pub fn share_link(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    let sharing = share(&data);
    // Closing the share sheet is no fault.
    spawn_local(async { _ = settled(sharing).await });
}

pub enum Shared {
    AsFile,
    AsText,
    Failed,
}

/// None if the user closes the share sheet.
pub async fn share_file(stem: &str, text: &str) -> Option<Shared> {
    let (data, way) = match as_file(stem, text) {
        Some(data) => (data, Shared::AsFile),
        None => (as_text(text), Shared::AsText),
    };
    match settled(share(&data)).await {
        Ok(_) => Some(way),
        Err(error) if is_cancellation(&error) => None,
        Err(_) => Some(Shared::Failed),
    }
}

/// None where the share sheet takes no files.
fn as_file(stem: &str, text: &str) -> Option<ShareData> {
    // Share sheets refuse .json, and the importer takes any name.
    let (name, options) = (format!("{stem}.txt"), FilePropertyBag::new());
    options.set_type("text/plain");
    let file =
        File::new_with_str_sequence_and_options(&alone(text.into()), &name, &options).ok()?;
    let data = ShareData::new();
    js_sys::Reflect::set(&data, &"files".into(), &alone(file.into())).ok()?;
    is_shareable(&data).ok()?.then_some(data)
}

fn as_text(text: &str) -> ShareData {
    let data = ShareData::new();
    data.set_text(text);
    data
}

fn is_cancellation(error: &JsValue) -> bool {
    js_sys::Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError")
}

fn alone(value: JsValue) -> Array {
    Array::of1(&value)
}
