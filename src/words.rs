//! Text that is data: a name the player typed, or one that a pack gives in both languages.

use crate::refusal::Refusal;
use crate::save::json::{self, Json};
use serde::{Serialize, Serializer};

term!(Language "language" { English "en", Italian "it" });

/// Saved as `"Sword"`, or as `["Sword", "Spada"]` when it has a translation.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub english: String,
    pub italian: String,
}

impl Words {
    pub fn from_json(json: &Json) -> Result<Self, Refusal> {
        match json.as_array().map(Vec::as_slice) {
            Some([english, italian]) => {
                Ok(Words { english: json::text(english)?.into(), italian: json::text(italian)?.into() })
            }
            Some([english]) => json::text(english).map(Words::from),
            _ => json::text(json).map(Words::from),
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
