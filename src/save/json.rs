//! The one place where JSON is read and written.

use crate::refusal::{Checked, Refusal, inside};
use crate::stored::Stored;
use serde::Serialize;

pub use serde_json::Value as Json;

pub const MOST_MEGABYTES: usize = 5;
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;
const MOST_DEPTH: usize = 32;

term!(Shape "shape" { Text "text", Number "number", Flag "flag", List "list", Fields "fields" });

pub fn write(value: &dyn Stored) -> String {
    let mut out = Vec::new();
    value.write(&mut out);
    String::from_utf8(out).unwrap_or_default()
}

/// Reads without checking limits: for that, call `check` on the result.
pub fn read<T: Stored + Default>(text: &str) -> Result<T, Refusal> {
    take(&parse(text)?)
}

pub fn take<T: Stored + Default>(json: &Json) -> Result<T, Refusal> {
    let mut value = T::default();
    value.read(json)?;
    Ok(value)
}

pub fn write_leaf<T: Serialize>(value: &T, out: &mut Vec<u8>) {
    // Writing to memory cannot fail.
    let _ = serde_json::to_writer(out, value);
}

fn parse(text: &str) -> Result<Json, Refusal> {
    serde_json::from_str(text).map_err(|error| refusal!(NotJson, error.line(), error.column()))
}

pub fn expect<T>(found: Option<T>, shape: Shape) -> Result<T, Refusal> {
    found.ok_or_else(|| refusal!(BadData, shape))
}

pub fn text(json: &Json) -> Result<&str, Refusal> {
    expect(json.as_str(), Shape::Text)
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

/// One of our documents, once its format is known to be readable.
pub fn envelope(text: &str) -> Result<Json, Refusal> {
    let fields = parse(text)?;
    match inside(&"six-twenties", take(field(&fields, "six-twenties")?))? {
        super::FORMAT => Ok(fields),
        format if format > super::FORMAT => Err(refusal!(NewerFormat, format, super::FORMAT)),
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

pub fn field<'a>(fields: &'a Json, name: &str) -> Result<&'a Json, Refusal> {
    fields.get(name).ok_or_else(|| refusal!(NotOurs))
}
