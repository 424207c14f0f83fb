//! The particulars of an event or a refusal, which the app sets into a sentence of either language.

use crate::{term::Term, words::Words};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    #[serde(rename = "n")]
    Number(i64),
    #[serde(rename = "w")]
    Words(Words),
    /// A [`Term`], as `kind/id`.
    #[serde(rename = "t")]
    Term(String),
    /// Ascending, and shown in whichever style the campaign uses.
    #[serde(rename = "ac")]
    ArmourClass(i64),
    /// In copper.
    #[serde(rename = "cp")]
    Coins(i64),
    /// In seconds of game time.
    #[serde(rename = "s")]
    Span(i64),
    #[serde(rename = "kept")]
    Kept(Vec<i64>),
    #[serde(rename = "dropped")]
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

leaf!(Value {});
