//! Rewrites the numbers of an export that compress badly as digits.
//!
//! Ids and tags are random, so their bytes are set aside. In the place of each
//! goes its width in bytes or, if it has come before, minus how far back. Times
//! and maximums become the change since the last of their name.

use serde_json::Value;
use std::collections::HashMap;

const RUNNING: [&str; 2] = ["time", "maximum"];

fn is_random(field: &str) -> bool {
    ["id", "uid", "in_hand"].contains(&field) || super::references::holds_a_hash(field)
}

/// Gives the bytes that were set aside.
pub fn take_out(export: &mut Value) -> Option<Vec<u8>> {
    let (mut aside, mut places) = (Vec::new(), HashMap::new());
    let mut last = [0; RUNNING.len()];
    rewrite(export, &mut |field, number| {
        if let Some(which) = RUNNING.iter().position(|name| *name == field) {
            return number.checked_sub(std::mem::replace(&mut last[which], number));
        }
        if !is_random(field) {
            return Some(number);
        }
        let count = i64::try_from(places.len()).ok()?;
        if let Some(place) = places.get(&number) {
            return Some(place - count);
        }
        places.insert(number, count);
        let width = (i64::BITS - number.leading_zeros()).div_ceil(8);
        aside.extend(&number.to_le_bytes()[..width as usize]);
        Some(width.into())
    })?;
    Some(aside)
}

pub fn put_back(export: &mut Value, mut aside: &[u8]) -> Option<()> {
    let mut seen = Vec::new();
    let mut last = [0; RUNNING.len()];
    rewrite(export, &mut |field, number| {
        if let Some(which) = RUNNING.iter().position(|name| *name == field) {
            last[which] = number.checked_add(last[which])?;
            return Some(last[which]);
        }
        if !is_random(field) {
            return Some(number);
        }
        if number < 0 {
            let place = seen.len().checked_add_signed(number.try_into().ok()?)?;
            return seen.get(place).copied();
        }
        let (width, mut bytes) = (usize::try_from(number).ok()?, [0; 8]);
        let given = aside.split_off(..width)?;
        bytes.get_mut(..width)?.copy_from_slice(given);
        seen.push(i64::from_le_bytes(bytes));
        seen.last().copied()
    })
}

/// Changes each field that holds a whole number, in order of name.
fn rewrite(value: &mut Value, change: &mut impl FnMut(&str, i64) -> Option<i64>) -> Option<()> {
    match value {
        Value::Array(list) => list.iter_mut().try_for_each(|each| rewrite(each, change)),
        Value::Object(fields) => {
            fields.sort_keys();
            fields.iter_mut().try_for_each(|(name, field)| {
                match field.as_i64() {
                    Some(number) => *field = change(name, number)?.into(),
                    None => rewrite(field, change)?,
                }
                Some(())
            })
        }
        _ => Some(()),
    }
}
