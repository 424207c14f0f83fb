//! Keeping the screen on.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/app/platform/wake.js")]
extern "C" {
    #[wasm_bindgen(js_name = canKeepAwake)]
    pub fn is_possible() -> bool;
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep(on: bool);
}
