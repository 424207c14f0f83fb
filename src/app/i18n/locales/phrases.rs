//! Reads a locale file, for the build scripts that check it.

use serde_json::Value;
use std::collections::BTreeMap;
use std::error::Error;
use std::fs;

/// Each phrase by its whole key, such as `common.days.one`.
pub type Phrases = BTreeMap<String, String>;

pub fn read(file: &str) -> Result<Phrases, Box<dyn Error>> {
    let mut phrases = Phrases::new();
    let mut unread = vec![(Vec::new(), serde_json::from_slice(&fs::read(file)?)?)];
    while let Some((path, value)) = unread.pop() {
        match value {
            Value::String(phrase) => _ = phrases.insert(path.join("."), phrase),
            Value::Object(keys) => {
                for (key, value) in keys {
                    unread.push(([&path[..], &[key]].concat(), value));
                }
            }
            _ => return Err(format!("{file}: {} is not a text", path.join(".")).into()),
        }
    }
    Ok(phrases)
}
