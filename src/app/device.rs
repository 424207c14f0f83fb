//! Preferences that belong to this device, and stay out of the save.

use super::browser::{language, storage::Local, wake};
use super::{store, text::catalogue};
use six_twenties::formats::store::KeyValueStore;
use six_twenties::units::{Choice, Language, read_choice};
use strum::VariantArray;

pub const THEMES: [&str; 3] = ["system", "light", "dark"];

fn key(name: &str) -> String {
    ["six-twenties/device/", name].concat()
}

pub fn recall(name: &str) -> Option<String> {
    Local::open()?.get(&key(name))
}

pub fn remember(name: &str, value: &str) {
    if let Some(store) = Local::open() {
        // A preference that finds no room lasts until the app is closed.
        _ = store.set(&key(name), value);
    }
}

signal!(chosen_language: Language = first_language());
signal!(pub theme: usize = THEMES.iter().position(|theme| recall("theme").as_deref() == Some(theme)).unwrap_or(0));
signal!(
    /// Every roll asks for the player's real dice.
    pub own_dice: bool = recall("own-dice").as_deref() == Some("yes")
);

signal!(pub awake: bool = recall("awake").as_deref() == Some("yes"));

fn first_language() -> Language {
    catalogue::adopt(&language::loaded());
    read_choice(&language::preferred(), Language::VARIANTS).unwrap_or_default()
}

pub fn language() -> Language {
    chosen_language().get()
}

pub fn set_language(language: Language) {
    let arrived = move |phrases: Option<String>| match phrases {
        Some(phrases) => {
            catalogue::adopt(&phrases);
            remember("language", language.id());
            chosen_language().set(language);
        }
        None => store::refuse(&t!(
            "This part could not be loaded. Connect once, and it will be kept for offline use."
        )),
    };
    language::fetch(language.id(), Box::new(arrived));
}

pub fn set_theme(chosen: usize) {
    remember("theme", THEMES[chosen]);
    theme().set(chosen);
}

pub fn set_own_dice(on: bool) {
    remember("own-dice", if on { "yes" } else { "no" });
    own_dice().set(on);
}

pub fn set_awake(on: bool) {
    remember("awake", if on { "yes" } else { "no" });
    wake::keep(on);
    awake().set(on);
}
