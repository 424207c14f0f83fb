//! Text that is data: a name the player typed, or one that a pack gives in both
//! languages.

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "it")]
    #[strum(serialize = "it")]
    Italian,
}

/// Stored as `"Sword"`, or as `["Sword", "Spada"]` when it has a translation.
///
/// ```
/// use six_twenties::units::{Language, Words};
///
/// assert_eq!(Words::new("Sword", "Spada").get(Language::Italian), "Spada");
/// assert_eq!(Words::from("Igor").get(Language::Italian), "Igor");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub english: String,
    pub italian: String,
}

impl Words {
    pub fn new(english: &str, italian: &str) -> Self {
        Words {
            english: english.into(),
            italian: italian.into(),
        }
    }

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
            italian: if translated {
                join(Language::Italian)
            } else {
                String::new()
            },
        }
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Words::new(text, "")
    }
}

impl From<String> for Words {
    fn from(english: String) -> Self {
        Words {
            english,
            italian: String::new(),
        }
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_translated() {
            [&self.english, &self.italian].serialize(serializer)
        } else {
            self.english.serialize(serializer)
        }
    }
}

// An untagged enum would do, but its errors do not say what was expected.
impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordsVisitor)
    }
}

struct WordsVisitor;

impl<'de> Visitor<'de> for WordsVisitor {
    type Value = Words;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<Words, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut texts: A) -> Result<Words, A::Error> {
        let (english, italian) = (texts.next_element()?, texts.next_element()?);
        match (english, texts.next_element::<String>()?) {
            (Some(english), None) => Ok(Words {
                english,
                italian: italian.unwrap_or_default(),
            }),
            _ => Err(de::Error::invalid_type(de::Unexpected::Seq, &self)),
        }
    }
}

#[cfg(test)]
impl schemars::JsonSchema for Words {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Words".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "A text, or its English and its Italian.",
            "type": ["string", "array"],
            "items": { "type": "string" },
            "minItems": 1,
            "maxItems": 2,
        })
    }
}
