//! Notation that format 1 read otherwise is respelt, so that it rolls as it did.

use crate::dice::{self, DiceError, Problem};
use serde_json::Value;

/// The fields that hold dice.
const FIELDS: &str = "amount appearing damage days dice found gold hit_points in_lair \
    jewellery lairs lasts notation number rest_healing";

pub fn respell_all(value: &mut Value) {
    match value {
        Value::Array(elements) => elements.iter_mut().for_each(respell_all),
        Value::Object(fields) => {
            for (key, field) in fields {
                match field {
                    Value::String(text) if FIELDS.split_whitespace().any(|each| each == key) => {
                        *text = respell(text);
                    }
                    _ => respell_all(field),
                }
            }
        }
        _ => {}
    }
}

fn respell(old: &str) -> String {
    let text = with_flat_dice(old);
    let Err(DiceError::Mistyped { problem, at, .. }) = dice::parse(&text) else {
        return text;
    };
    let kept = match problem {
        // It tested the total.
        Problem::CountsSuccesses => {
            let (pool, test) = text.split_at(text.char_indices().nth(at).map_or(0, |sign| sign.0));
            match pool.split_once('#').filter(|parts| !parts.0.contains('[')) {
                Some((repeats, pool)) => format!("{repeats}#({pool}){test}"),
                None => format!("({pool}){test}"),
            }
        }
        // A subtraction that is too wide to be read as a range.
        _ => text.replace(['-', '–'], "−"),
    };
    if dice::parse(&kept).is_ok() {
        kept
    } else {
        old.into()
    }
}

/// A d44, d88 or d666 had that many faces.
fn with_flat_dice(text: &str) -> String {
    let (mut respelt, mut rest, mut in_label) = (String::new(), text, false);
    while let Some(letter) = rest.chars().next() {
        respelt.push(letter);
        rest = &rest[letter.len_utf8()..];
        match letter {
            '[' | ']' => in_label = letter == '[',
            'd' | 'D' if !in_label => {
                let sides = rest.trim_start();
                let after = sides.trim_start_matches(|digit: char| digit.is_ascii_digit());
                if let Ok(sides @ (44 | 88 | 666)) =
                    sides[..sides.len() - after.len()].parse::<u16>()
                {
                    respelt += &format!("{{1..{sides}}}");
                    rest = after;
                }
            }
            _ => {}
        }
    }
    respelt
}
