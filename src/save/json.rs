//! The one place where JSON is read and written.

use crate::refusal::{Checked, Refusal};
use crate::stored::Stored;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

pub const MOST_MEGABYTES: usize = 5;
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;
const MOST_DEPTH: usize = 32;

pub type Fields<'a> = BTreeMap<String, &'a RawValue>;

pub fn write(value: &dyn Stored) -> String {
    let mut out = Vec::new();
    value.write(&mut out);
    String::from_utf8(out).unwrap_or_default()
}

/// Reads without checking limits: for that, call `check` on the result.
pub fn read<T: Stored + Default>(text: &str) -> Result<T, Refusal> {
    let mut value = T::default();
    value.read(text)?;
    Ok(value)
}

pub fn write_leaf<T: Serialize>(value: &T, out: &mut Vec<u8>) {
    // Writing to memory cannot fail.
    let _ = serde_json::to_writer(out, value);
}

pub fn leaf<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|error| explain(&error))
}

fn explain(error: &serde_json::Error) -> Refusal {
    if error.is_data() {
        let detail = error.to_string();
        // The position would be within one field, not within the file.
        let brief = detail.split(" at line ").next();
        refusal!(BadData, brief.unwrap_or_default().chars().take(200).collect::<String>())
    } else {
        refusal!(NotJson, error.line(), error.column())
    }
}

pub fn check_size(bytes: usize) -> Checked {
    if bytes > MOST_BYTES { Err(refusal!(TooLarge, MOST_MEGABYTES)) } else { Ok(()) }
}

pub fn check_depth(text: &str) -> Checked {
    let (mut depth, mut quoted, mut escaped) = (0usize, false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MOST_DEPTH {
            return Err(refusal!(TooDeep, MOST_DEPTH));
        }
    }
    Ok(())
}

/// The fields of one of our documents, once its format is known to be readable.
pub fn envelope(text: &str) -> Result<Fields<'_>, Refusal> {
    let whole: &RawValue = leaf(text)?;
    let fields: Fields = leaf(whole.get()).map_err(|_| refusal!(NotOurs))?;
    match fields.get("six-twenties").and_then(|format| format.get().parse::<i64>().ok()) {
        Some(super::FORMAT) => Ok(fields),
        Some(format) if format > super::FORMAT => Err(refusal!(NewerFormat, format, super::FORMAT)),
        _ => Err(refusal!(NotOurs)),
    }
}

/// One of our documents, from fields that are JSON already.
pub fn enclose(fields: &[(&str, &str)]) -> String {
    let mut text = format!("{{\"six-twenties\":{}", super::FORMAT);
    for (name, json) in fields {
        text.extend([",\"", name, "\":", json]);
    }
    text + "}"
}

pub fn field<'a>(fields: &Fields<'a>, name: &str) -> Result<&'a str, Refusal> {
    fields.get(name).map(|raw| raw.get()).ok_or_else(|| refusal!(NotOurs))
}
