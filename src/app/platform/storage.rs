//! localStorage and sessionStorage. Other sites share them, so only keys with our prefix are ever touched.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use js_sys::{Array, JsString, Object};
use six_twenties::formats::store::{KeyValueStore, NoRoom, PREFIX};
use wasm_bindgen::JsCast;

pub struct Local(web_sys::Storage);

impl Local {
    /// None when storage is blocked, which gloo-storage would answer by throwing.
    pub fn open() -> Option<Self> {
        web_sys::window()?.local_storage().ok()??;
        Some(Local(LocalStorage::raw()))
    }
}

// `keys` and `used` run on every tap, so neither copies the stored texts into the wasm.
impl KeyValueStore for Local {
    fn keys(&self) -> Vec<String> {
        let keys = Object::keys(&self.0)
            .into_iter()
            .filter_map(|key| key.as_string());
        keys.filter(|key| key.starts_with(PREFIX)).collect()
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
        characters(Object::keys(&self.0)) + characters(Object::values(&self.0))
    }
}

fn characters(texts: Array) -> usize {
    let lengths = texts
        .into_iter()
        .map(|text| text.unchecked_into::<JsString>().length());
    lengths.sum::<u32>() as usize
}

/// A choice that belongs to this device, and stays out of the save.
pub fn recall(name: &str) -> Option<String> {
    Local::open()?.get(&device_key(name))
}

pub fn remember(name: &str, value: &str) {
    if let Some(store) = Local::open() {
        // A choice that finds no room lasts until the app is closed.
        _ = store.set(&device_key(name), value);
    }
}

/// Who shares what is remembered.
#[derive(Clone, Copy)]
pub enum Scope {
    Device,
    /// It outlasts a reload, and other tabs do not see it.
    Tab,
}

impl Scope {
    /// None if it has never been set.
    pub fn recall(self, name: &str) -> Option<String> {
        self.open()?.get_item(&device_key(name)).ok()?
    }

    pub fn remember(self, name: &str, value: &str) {
        if let Some(store) = self.open() {
            _ = store.set_item(&device_key(name), value);
        }
    }

    pub fn recall_switch(self, name: &str) -> Option<bool> {
        Some(self.recall(name)? == "yes")
    }

    pub fn remember_switch(self, name: &str, is_on: bool) {
        self.remember(name, if is_on { "yes" } else { "no" });
    }

    /// None when storage is blocked, as in [`Local::open`].
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Device => Some(Local::open()?.0),
            Self::Tab => {
                web_sys::window()?.session_storage().ok()??;
                Some(SessionStorage::raw())
            }
        }
    }
}

fn device_key(name: &str) -> String {
    ["six-twenties/device/", name].concat()
}
