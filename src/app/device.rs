//! Preferences that belong to this device, and stay out of the save.

use super::browser::{page, shelf::Local};
use six_twenties::save::storage::Shelf;
use six_twenties::term::Term;
use six_twenties::words::Language;

pub const THEMES: [&str; 3] = ["system", "light", "dark"];

fn key(name: &str) -> String {
    ["six-twenties/device/", name].concat()
}

pub fn recall(name: &str) -> Option<String> {
    Local::open()?.get(&key(name))
}

pub fn remember(name: &str, value: &str) {
    if let Some(shelf) = Local::open() {
        shelf.set(&key(name), value);
    }
}

signal!(chosen_language: Language = first_language());
signal!(pub theme: usize = THEMES.iter().position(|theme| recall("theme").as_deref() == Some(theme)).unwrap_or(0));
signal!(
    /// Every roll asks for the player's real dice.
    pub own_dice: bool = recall("own-dice").as_deref() == Some("yes")
);

fn first_language() -> Language {
    let wishes = [recall("language").unwrap_or_default(), page::languages()].join(",");
    wishes
        .split([',', '-'])
        .find_map(|tag| Language::ALL.iter().copied().find(|language| language.id() == tag))
        .unwrap_or_default()
}

pub fn language() -> Language {
    chosen_language().get()
}

pub fn set_language(language: Language) {
    remember("language", language.id());
    chosen_language().set(language);
}

pub fn set_theme(chosen: usize) {
    remember("theme", THEMES[chosen]);
    theme().set(chosen);
}

pub fn set_own_dice(on: bool) {
    remember("own-dice", if on { "yes" } else { "no" });
    own_dice().set(on);
}
