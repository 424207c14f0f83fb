//! The particulars of an event or a refusal, which the app sets into a sentence of either language.

use crate::refusal::{Checked, Refusal};
use crate::save::json::{self, Json};
use crate::stored::Stored;
use crate::{term::Term, words::Words};

/// Numbers and words are saved as they are, and the rest with a tag, as in `{"ac": 15}`.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Words(Words),
    /// A [`Term`], as `kind/id`.
    Term(String),
    /// Ascending, and shown in whichever style the campaign uses.
    ArmourClass(i64),
    /// In copper.
    Coins(i64),
    /// In seconds of game time.
    Span(i64),
    Kept(Vec<i64>),
    Dropped(Vec<i64>),
}

pub trait ToValue {
    fn value(&self) -> Value;
}

impl ToValue for Value {
    fn value(&self) -> Value {
        self.clone()
    }
}

impl ToValue for i64 {
    fn value(&self) -> Value {
        Value::Number(*self)
    }
}

impl ToValue for usize {
    fn value(&self) -> Value {
        Value::Number(*self as i64)
    }
}

impl ToValue for Words {
    fn value(&self) -> Value {
        Value::Words(self.clone())
    }
}

impl ToValue for &str {
    fn value(&self) -> Value {
        Value::Words((*self).into())
    }
}

impl ToValue for String {
    fn value(&self) -> Value {
        self.as_str().value()
    }
}

impl<T: Term> ToValue for T {
    fn value(&self) -> Value {
        term(T::KIND, self.id())
    }
}

fn term(kind: &str, id: &str) -> Value {
    Value::Term([kind, id].join("/"))
}

pub fn values(particulars: &[&dyn ToValue]) -> Vec<Value> {
    particulars.iter().map(|each| each.value()).collect()
}

impl Default for Value {
    fn default() -> Self {
        Value::Number(0)
    }
}

impl Value {
    fn from_json(json: &Json) -> Result<Self, Refusal> {
        let Some((tag, json)) = json.as_object().and_then(|tagged| tagged.iter().next()) else {
            return json
                .as_i64()
                .map_or_else(|| Words::from_json(json).map(Value::Words), |number| Ok(Value::Number(number)));
        };
        Ok(match tag.as_str() {
            "term" => Value::Term(json::take(json)?),
            "ac" => Value::ArmourClass(json::take(json)?),
            "cp" => Value::Coins(json::take(json)?),
            "seconds" => Value::Span(json::take(json)?),
            "kept" => Value::Kept(json::take(json)?),
            "dropped" => Value::Dropped(json::take(json)?),
            unknown => return Err(refusal!(UnknownField, unknown)),
        })
    }
}

impl Stored for Value {
    fn read(&mut self, json: &Json) -> Checked {
        Value::from_json(json).map(|value| *self = value)
    }

    fn write(&self, out: &mut Vec<u8>) {
        let (tag, inner): (&str, &dyn Stored) = match self {
            Value::Number(number) => return number.write(out),
            Value::Words(words) => return words.write(out),
            Value::Term(term) => ("term", term),
            Value::ArmourClass(ac) => ("ac", ac),
            Value::Coins(copper) => ("cp", copper),
            Value::Span(seconds) => ("seconds", seconds),
            Value::Kept(faces) => ("kept", faces),
            Value::Dropped(faces) => ("dropped", faces),
        };
        out.extend_from_slice(["{\"", tag, "\":"].concat().as_bytes());
        inner.write(out);
        out.push(b'}');
    }
}
