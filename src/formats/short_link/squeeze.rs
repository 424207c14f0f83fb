//! JSON in few bytes: two for the length of the [numbers] that are set aside,
//! those numbers, and the rest compressed with PPMd.
//!
//! PPMd has no preset dictionary, so it compresses `primer.json` first, and what
//! it has written by then is left out: a reader can work that out again. Neither
//! the primer nor the settings can change once they are released.

use super::numbers;
use ppmd_rust::{Ppmd7Decoder, Ppmd7Encoder};
use serde_json::Value;
use std::io::{Read, Write};

const PRIMER: &str = include_str!("primer.json");
/// How many bytes each one is predicted from.
const ORDER: u32 = 16;
const MODEL_BYTES: u32 = 4 << 20;
/// The limit on the JSON, once it is decompressed.
pub const MOST_BYTES: usize = 1_000_000;

pub fn squeeze(mut value: Value) -> Option<Vec<u8>> {
    let aside = numbers::take_out(&mut value)?;
    let length = u16::try_from(aside.len()).ok()?.to_be_bytes();
    let mut encoder = primed(&primer()?)?;
    encoder.get_mut().clear();
    encoder.write_all(value.to_string().as_bytes()).ok()?;
    Some([&length[..], &aside, &encoder.finish(true).ok()?].concat())
}

pub fn unsqueeze(bytes: &[u8]) -> Option<Value> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (aside, compressed) = rest.split_at_checked(u16::from_be_bytes(*length).into())?;
    let primer = primer()?;
    let stream = [&primed(&primer)?.into_inner(), compressed].concat();
    let decoder = Ppmd7Decoder::new(stream.as_slice(), ORDER, MODEL_BYTES).ok()?;
    // JSON that is cut off at the limit does not parse.
    let mut limited = decoder.take((primer.len() + MOST_BYTES) as u64);
    let mut text = Vec::new();
    limited.read_to_end(&mut text).ok()?;
    let mut value = serde_json::from_slice(text.strip_prefix(primer.as_bytes())?).ok()?;
    numbers::put_back(&mut value, aside)?;
    Some(value)
}

/// The examples, each written as an export would be.
fn primer() -> Option<String> {
    let examples: Vec<Value> = serde_json::from_str(PRIMER).ok()?;
    let write = |mut example| numbers::take_out(&mut example).map(|_| example.to_string());
    examples.into_iter().map(write).collect()
}

fn primed(primer: &str) -> Option<Ppmd7Encoder<Vec<u8>>> {
    let mut encoder = Ppmd7Encoder::new(Vec::new(), ORDER, MODEL_BYTES).ok()?;
    encoder.write_all(primer.as_bytes()).ok()?;
    Some(encoder)
}
