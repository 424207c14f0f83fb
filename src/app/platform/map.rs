//! Panning and zooming the hex map.

use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen(module = "/src/app/platform/map.js")]
extern "C" {
    #[wasm_bindgen(js_name = zoomBy)]
    pub fn zoom_by(factor: f64);
    pub fn mount(x: i32, y: i32);
    pub fn tapped(event: &Event) -> Vec<i32>;
}
