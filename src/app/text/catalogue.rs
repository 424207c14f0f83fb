//! The phrases of both languages, as gathered by the build script.

use super::Text;
use crate::app::device;

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The number of a phrase. This runs while compiling, so the keys stay out of the wasm.
pub const fn find(phrase: &str) -> u16 {
    let (mut low, mut high) = (0, KEYS.len());
    while low < high {
        let middle = (low + high) / 2;
        if precedes(KEYS[middle].as_bytes(), phrase.as_bytes()) { low = middle + 1 } else { high = middle }
    }
    assert!(!precedes(phrase.as_bytes(), KEYS[low].as_bytes()), "a phrase cannot hold escapes or straight quotes");
    low as u16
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

pub fn phrase(number: u16) -> Text {
    thread_local!(static PHRASES: [Vec<&'static str>; 2] = [ENGLISH, ITALIAN].map(|all| all.split('\n').collect()));
    PHRASES.with(|phrases| phrases[device::language() as usize][usize::from(number)]).into()
}

pub fn phrases(numbers: &[u16]) -> Vec<Text> {
    numbers.iter().copied().map(phrase).collect()
}
