//! Text that is data: a name the player typed, or one that a pack gives in both languages.

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

term!(Language "language" { English "en", Italian "it" });

/// Saved as `"Sword"`, or as `["Sword", "Spada"]` when it has a translation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub english: String,
    pub italian: String,
}

impl Words {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::Italian if self.is_translated() => &self.italian,
            _ => &self.english,
        }
    }

    pub fn is_translated(&self) -> bool {
        !self.italian.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.english.is_empty() && self.italian.is_empty()
    }

    /// These words, a space, then the others.
    pub fn then(&self, others: &Words) -> Words {
        let join = |language| [self.get(language), others.get(language)].join(" ");
        let translated = self.is_translated() || others.is_translated();
        Words {
            english: join(Language::English),
            italian: if translated { join(Language::Italian) } else { String::new() },
        }
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Words { english: text.into(), italian: String::new() }
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, target: S) -> Result<S::Ok, S::Error> {
        if self.is_translated() {
            [&self.english, &self.italian].serialize(target)
        } else {
            self.english.serialize(target)
        }
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(WordsVisitor)
    }
}

struct WordsVisitor;

impl<'de> Visitor<'de> for WordsVisitor {
    type Value = Words;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a text or a pair of texts")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Words, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<Words, A::Error> {
        Ok(Words {
            english: pair.next_element()?.unwrap_or_default(),
            italian: pair.next_element()?.unwrap_or_default(),
        })
    }
}
