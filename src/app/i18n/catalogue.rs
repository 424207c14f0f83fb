//! The phrases, as gathered and numbered by the build script. Only one language is loaded at a time.

use six_twenties::units::Language;
use std::cell::RefCell;

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The number of a phrase. This runs while compiling, so the keys stay out of the wasm.
pub const fn find(phrase: &str) -> u16 {
    let (mut low, mut high) = (0, KEYS.len());
    while low < high {
        let middle = (low + high) / 2;
        if precedes(KEYS[middle].as_bytes(), phrase.as_bytes()) {
            low = middle + 1
        } else {
            high = middle
        }
    }
    assert!(
        !precedes(phrase.as_bytes(), KEYS[low].as_bytes()),
        "a phrase cannot hold escapes or straight quotes"
    );
    low as u16
}

/// The build script numbers a phrase's placeholders in the order in which the
/// English first has them. This checks, while compiling, that the values come
/// in that order too.
pub const fn check_names(phrase: &str, names: &[&str]) {
    let wanted = PLACEHOLDERS[find(phrase) as usize];
    assert!(
        names.len() == wanted.len(),
        "each placeholder needs one value"
    );
    let mut place = 0;
    while place < names.len() {
        let (name, wanted) = (names[place].as_bytes(), wanted[place].as_bytes());
        assert!(
            !precedes(name, wanted) && !precedes(wanted, name),
            "the values must be named and ordered as the placeholders are"
        );
        place += 1;
    }
}

const fn precedes(one: &[u8], other: &[u8]) -> bool {
    let mut at = 0;
    while at < one.len() && at < other.len() {
        if one[at] != other[at] {
            return one[at] < other[at];
        }
        at += 1;
    }
    one.len() < other.len()
}

// Not a signal: the shell draws everything afresh when the language changes, so
// a phrase is a plain `String`.
thread_local!(static LOADED: RefCell<(Language, Vec<String>)> = RefCell::default());

/// Takes a language's file, which has a line for each phrase.
pub fn adopt(language: Language, lines: &str) {
    LOADED.set((language, lines.split('\n').map(String::from).collect()));
}

pub fn language() -> Language {
    LOADED.with_borrow(|(language, _)| *language)
}

pub fn phrase(number: u16) -> String {
    LOADED.with_borrow(|(_, phrases)| phrases[usize::from(number)].clone())
}
