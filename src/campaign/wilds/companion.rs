//! A tamed monster, on its owner's sheet.

use crate::content::monster::Monster;
use crate::refusal::FORTUNE;
use crate::rules::taming::Husbandry;
use crate::rules::time::{SPAN, WEEK, YEAR};
use crate::words::Words;
use std::rc::Rc;

record! {
    /// The counts are in seconds.
    pub struct Companion {
        /// Random, so that a fight can name it whatever happens to the sheet.
        pub birthmark: i64 => FORTUNE,
        pub name: String,
        pub adult: Rc<Monster>,
        /// What it is until it has grown.
        pub young: Option<Rc<Monster>>,
        pub husbandry: Husbandry,
        pub age: i64 => SPAN,
        pub hit_points: i64,
        /// The young have half.
        pub adult_maximum: i64,
        pub dead: bool,
        pub role: Words,
        pub tricks: Vec<Words>,
        pub lesson: Option<Lesson>,
        /// Towards the next week's supplies.
        pub kept: i64 => SPAN,
        /// The latest supplies were not paid for, so it neither learns nor heals.
        pub unfed: bool,
    }
}

record! {
    pub struct Lesson {
        pub trick: Words,
        pub left: i64 => SPAN,
    }
}

impl Companion {
    pub fn monster(&self) -> &Rc<Monster> {
        self.young.as_ref().unwrap_or(&self.adult)
    }

    pub fn called(&self) -> Words {
        if self.name.is_empty() { self.monster().name.clone() } else { self.name.as_str().into() }
    }

    pub fn maximum(&self) -> i64 {
        if self.young.is_some() { (self.adult_maximum + 1) / 2 } else { self.adult_maximum }
    }

    /// From the untrained value to the trained one, trick by trick.
    pub fn value(&self) -> i64 {
        let Husbandry { untrained_value, trained_value, most_tricks, .. } = self.husbandry;
        let tricks = most_tricks.min(self.tricks.len() as i64);
        untrained_value + (trained_value - untrained_value) * tricks / most_tricks.max(1)
    }

    /// The age at which it grows up, or else dies.
    pub fn next_age(&self) -> i64 {
        YEAR * if self.young.is_some() { self.husbandry.maturity() } else { self.husbandry.lifespan }
    }

    /// The time until something next happens to it.
    pub fn wait(&self) -> i64 {
        let lesson = self.lesson.as_ref().filter(|_| !self.unfed).map_or(WEEK, |lesson| lesson.left);
        (WEEK - self.kept % WEEK).min(lesson).min(self.next_age() - self.age).max(0)
    }
}
