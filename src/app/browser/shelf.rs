//! localStorage. Other sites share it, so only keys with our prefix are ever touched.

use gloo_storage::{LocalStorage, Storage};
use six_twenties::save::storage::Shelf;

pub struct Local(web_sys::Storage);

impl Local {
    /// None when storage is blocked, which gloo-storage would answer by throwing.
    pub fn open() -> Option<Self> {
        web_sys::window()?.local_storage().ok()??;
        Some(Local(LocalStorage::raw()))
    }
}

impl Shelf for Local {
    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0)).filter_map(|place| self.0.key(place).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0.set_item(key, text).is_ok()
    }

    fn remove(&self, key: &str) {
        // A key that cannot be removed only takes up room.
        let _ = self.0.remove_item(key);
    }
}
