//! A tamed monster, on its owner's sheet.

use super::condition::Condition;
use crate::content::monster::Monster;
use crate::rules::taming::{Husbandry, young_maximum};
use crate::units::json::is_default;
use crate::units::{Gold, HasId, Id, Span, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Companion {
    pub id: Id,
    pub name: String,
    #[garde(dive)]
    pub adult: Arc<Monster>,
    /// What it is until it has grown.
    #[garde(dive)]
    pub young: Option<Arc<Monster>>,
    #[garde(dive)]
    pub husbandry: Husbandry,
    #[garde(dive)]
    pub age: Span,
    #[garde(range(min = 0, max = 9_999))]
    pub hit_points: i64,
    #[garde(range(min = 0, max = 9_999))]
    pub adult_maximum: i64,
    pub dead: bool,
    /// While it is in a fight, they are kept there.
    #[garde(dive)]
    pub conditions: Vec<Condition>,
    pub role: Words,
    pub tricks: Vec<Words>,
    #[garde(dive)]
    pub lesson: Option<Lesson>,
    /// The tricks to be taught after it, in order.
    pub next_tricks: Vec<Words>,
    /// Towards the next week's supplies.
    #[garde(dive)]
    pub kept: Span,
    /// The latest supplies were not paid for, so it neither learns nor heals.
    pub unfed: bool,
}

impl HasId for Companion {
    fn id(&self) -> Id {
        self.id
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Lesson {
    pub trick: Words,
    #[garde(dive)]
    pub left: Span,
}

impl Companion {
    pub fn monster(&self) -> &Arc<Monster> {
        self.young.as_ref().unwrap_or(&self.adult)
    }

    pub fn called(&self) -> Words {
        if self.name.is_empty() {
            self.monster().name.clone()
        } else {
            self.name.as_str().into()
        }
    }

    pub fn maximum(&self) -> i64 {
        if self.young.is_some() {
            young_maximum(self.adult_maximum)
        } else {
            self.adult_maximum
        }
    }

    /// Those that it knows, is learning, or is to learn.
    pub fn all_tricks(&self) -> impl Iterator<Item = &Words> {
        let learning = self.lesson.iter().map(|lesson| &lesson.trick);
        self.tricks.iter().chain(learning).chain(&self.next_tricks)
    }

    pub fn value(&self) -> Gold {
        self.husbandry.value(self.tricks.len() as i64)
    }

    /// The age at which it grows up, or else dies.
    pub fn next_age(&self) -> Span {
        Span::YEAR
            * if self.young.is_some() {
                self.husbandry.maturity()
            } else {
                self.husbandry.lifespan
            }
    }

    /// The time until something next happens to it.
    pub fn wait(&self) -> Span {
        let lesson = self
            .lesson
            .as_ref()
            .filter(|_| !self.unfed)
            .map_or(Span::WEEK, |lesson| lesson.left);
        self.kept
            .until_round(Span::WEEK)
            .min(lesson)
            .min(self.next_age() - self.age)
            .max(Span::ZERO)
    }
}
