//! localStorage. Other sites share it, so only keys with our prefix are ever touched.

use gloo_storage::{LocalStorage, Storage};
use six_twenties::formats::store::{KeyValueStore, NoRoom, PREFIX};

use wasm_bindgen::prelude::*;

// These run on every tap, and would copy every text into the wasm.
#[wasm_bindgen(module = "/src/app/platform/storage.js")]
extern "C" {
    fn keysStartingWith(prefix: &str) -> Vec<String>;
    fn charactersUsed() -> usize;
}

pub struct Local(web_sys::Storage);

impl Local {
    /// None when storage is blocked, which gloo-storage would answer by throwing.
    pub fn open() -> Option<Self> {
        web_sys::window()?.local_storage().ok()??;
        Some(Local(LocalStorage::raw()))
    }
}

impl KeyValueStore for Local {
    fn keys(&self) -> Vec<String> {
        keysStartingWith(PREFIX)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        self.0.set_item(key, text).map_err(|_| NoRoom)
    }

    fn remove(&self, key: &str) {
        // A key that cannot be removed only takes up room.
        let _ = self.0.remove_item(key);
    }

    fn used(&self) -> usize {
        charactersUsed()
    }
}
