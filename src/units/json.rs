//! Reads, writes and checks stored values. serde and garde do the work, and
//! this turns their complaints into an [`Invalid`] that names the entry and the
//! field at fault.

use super::invalid::{Fault, Invalid, Shape};
use super::words::Words;
use garde::Validate;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Fields that hold their type's default are left out, which keeps saves small.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn write<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).expect("stored types have only text for keys")
}

/// Reads without checking limits. For that, pass the result to [`check`].
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Invalid> {
    let mut reader = serde_json::Deserializer::from_str(text);
    match serde_path_to_error::deserialize(&mut reader) {
        Ok(value) => reader
            .end()
            .map(|()| value)
            .map_err(|error| unreadable(&error, "", text)),
        Err(error) => Err(unreadable(error.inner(), &error.path().to_string(), text)),
    }
}

/// Checks a value's limits.
///
/// ```
/// use six_twenties::content::pack::Pack;
/// use six_twenties::units::{Fault, Words, json};
///
/// let text = r#"{"id": "bog", "monsters": [{"id": "bog/hag", "name": "Hag", "morale": 13}]}"#;
/// let invalid = json::check(&json::read::<Pack>(text).unwrap()).unwrap_err();
/// assert_eq!(invalid.path, ["monsters", "Hag", "morale"].map(Words::from));
/// assert_eq!(invalid.fault, Fault::TooHigh { most: 12 });
/// ```
pub fn check<T: Validate<Context = ()> + Serialize>(value: &T) -> Result<(), Invalid> {
    value
        .validate()
        .map_err(|report| first_fault(&report, &write(value)))
}

/// The first fault in a report on the value that has this JSON.
pub fn first_fault(report: &garde::Report, text: &str) -> Invalid {
    let Some((path, error)) = report.iter().next() else {
        return Fault::Unreadable.into();
    };
    Invalid {
        path: named(&path.to_string(), text),
        fault: classify(error.message()),
    }
}

fn unreadable(error: &serde_json::Error, path: &str, text: &str) -> Invalid {
    if !error.is_data() {
        return Fault::NotJson {
            line: error.line(),
            column: error.column(),
        }
        .into();
    }
    let message = error.to_string();
    let fault = classify(
        message
            .rsplit_once(" at line ")
            .map_or(&*message, |(message, _)| message),
    );
    let mut path = named(path, text);
    if let Fault::UnknownField { name } = &fault {
        path.pop_if(|last| last.english == *name);
    }
    Invalid { path, fault }
}

/// Follows a path such as `monsters[2].morale`, calling each element of a list
/// by its name, or else by its place.
fn named(path: &str, text: &str) -> Vec<Words> {
    let document: Value = serde_json::from_str(text).unwrap_or_default();
    let mut here = &document;
    let steps = path
        .split(['.', '['])
        .filter(|step| !matches!(*step, "" | "?"));
    let name = |step: &str| match step
        .strip_suffix(']')
        .and_then(|place| place.parse::<usize>().ok())
    {
        Some(place) => {
            here = &here[place];
            title(here).unwrap_or_else(|| (place + 1).to_string().into())
        }
        None => {
            here = &here[step];
            step.into()
        }
    };
    steps.map(name).collect()
}

fn title(entry: &Value) -> Option<Words> {
    let titles = [
        &entry["name"],
        &entry["item"]["name"],
        &entry["spell"]["name"],
        &entry["id"],
    ];
    titles
        .into_iter()
        .filter_map(|title| Words::deserialize(title).ok())
        .find(|title| !title.is_empty())
}

fn classify(message: &str) -> Fault {
    let after = |opening: &str| message.strip_prefix(opening);
    let number = |opening: &str| after(opening)?.parse().ok();
    let name = || message.split('`').nth(1).unwrap_or_default().to_string();
    let expected = message
        .rsplit_once(", expected ")
        .map_or("", |(_, expected)| expected);
    if let Ok(ours) = serde_json::from_str(message) {
        ours
    } else if let Some(least) = number("lower than ") {
        Fault::TooLow { least }
    } else if let Some(most) = number("greater than ") {
        Fault::TooHigh { most }
    } else if let Some(most) = number("length is greater than ") {
        Fault::TooMany { most }
    } else if after("unknown field").is_some() {
        Fault::UnknownField { name: name() }
    } else if after("missing field").is_some() {
        Fault::MissingField { name: name() }
    } else if after("duplicate field").is_some() {
        Fault::Repeated { name: name() }
    } else if after("unknown variant").is_some() {
        let choices: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
        Fault::NotAChoice {
            text: name(),
            choices: choices.join(", "),
        }
    } else {
        shape(expected).map_or(Fault::Unreadable, |wanted| Fault::WrongShape { wanted })
    }
}

fn shape(expected: &str) -> Option<Shape> {
    Some(match expected {
        "a string" | "variant identifier" => Shape::Text,
        "i64" | "u64" | "usize" | "u32" => Shape::Number,
        "a boolean" => Shape::Flag,
        "a sequence" => Shape::List,
        _ if expected.starts_with("struct") || expected == "a map" => Shape::Fields,
        _ => return None,
    })
}
