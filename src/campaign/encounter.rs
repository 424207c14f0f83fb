//! A fight that the referee has made ready, such as "Room 14".

use super::hoard::Hoard;
use crate::content::monster::Monster;
use crate::dice::Notation;
use crate::rules::encounter::LARGEST_BAND;
use crate::units::json::is_default;
use crate::units::{AMOUNT, Fault, HasId, Id, Invalid, read_number};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Encounter {
    pub id: Id,
    pub name: String,
    #[garde(dive, length(max = 100))]
    pub troops: Vec<Troop>,
    /// The party gets it when the fight is first won.
    #[garde(dive)]
    pub treasure: Hoard,
    pub note: String,
    pub won: bool,
}

impl Encounter {
    pub fn revive(&mut self) {
        self.troops.iter_mut().for_each(|troop| troop.slain.clear());
    }

    /// Takes what has happened in play from the version that this replaces, since
    /// a draft may be older than the last fight.
    pub fn carry_on_from(&mut self, old: &Encounter) {
        self.won = old.won;
        let mut unmatched = Vec::from_iter(&old.troops);
        for troop in &mut self.troops {
            let is_alike = |old: &&Troop| old.monster == troop.monster;
            let is_same = |old: &&Troop| {
                is_alike(old) && old.number == troop.number && old.hit_points == troop.hit_points
            };
            let place = unmatched.iter().position(is_same);
            let place = place.or_else(|| unmatched.iter().position(is_alike));
            troop.slain = place
                .map(|place| unmatched.remove(place).slain.clone())
                .unwrap_or_default();
        }
    }
}

impl HasId for Encounter {
    fn id(&self) -> Id {
        self.id
    }
}

/// Monsters of one sort.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Troop {
    #[garde(dive)]
    pub monster: Arc<Monster>,
    /// With none, there are as many as have hit points, or else one.
    #[garde(dive)]
    pub number: Notation,
    /// As the module prints them. A single figure holds for all, and those who
    /// have none are rolled.
    #[garde(inner(range(min = 1, max = 9_999)), length(max = LARGEST_BAND as usize))]
    pub hit_points: Vec<i64>,
    /// Where the module prints a figure for each. The rest have the monster's.
    #[garde(inner(range(min = 0, max = 999_999_999)), length(max = LARGEST_BAND as usize))]
    pub xp: Vec<i64>,
    /// The places of those beaten in fights that the party did not win. Their XP
    /// has been paid, so they do not come back.
    #[garde(length(max = LARGEST_BAND as usize))]
    pub slain: BTreeSet<usize>,
}

impl Troop {
    pub fn of(monster: Arc<Monster>, number: i64) -> Self {
        Troop {
            monster,
            number: Notation(number.to_string()),
            ..Troop::default()
        }
    }

    /// None if it is left to the dice.
    pub fn fixed_number(&self) -> Option<i64> {
        match self.number.0.trim() {
            "" => Some(self.hit_points.len().max(1) as i64),
            typed => typed.parse().ok(),
        }
    }

    /// Refuses a number that no band can have.
    pub fn check(&self) -> Result<(), Invalid> {
        match self.fixed_number() {
            Some(number) if !(1..=LARGEST_BAND).contains(&number) => Err(Fault::OutOfRange {
                number,
                least: 1,
                most: LARGEST_BAND,
            }
            .into()),
            _ => Ok(()),
        }
    }

    /// Takes hit points as a module prints them. The number grows to have a
    /// monster for each.
    ///
    /// ```
    /// use six_twenties::campaign::encounter::Troop;
    ///
    /// let mut troop = Troop::of(Default::default(), 1);
    /// assert!(troop.read_hit_points("hp 7,5 and 3.").is_ok());
    /// assert_eq!(troop.hit_points, [7, 5, 3]);
    /// assert_eq!(troop.fixed_number(), Some(3));
    /// assert!(troop.read_hit_points("2d8").is_err());
    /// assert!(troop.read_hit_points("4.5").is_err());
    /// ```
    pub fn read_hit_points(&mut self, typed: &str) -> Result<(), Invalid> {
        const FILLERS: [&str; 6] = ["", "and", "each", "e", "ciascuno", "ciascuna"];
        let bare = typed.to_lowercase().replace("hp", " ").replace("pf", " ");
        let figures: Vec<i64> = bare
            .split(|sign: char| sign.is_whitespace() || ",;:/&()".contains(sign))
            .map(|word| word.trim_end_matches('.'))
            .filter(|word| !FILLERS.contains(word))
            .map(|word| read_number(word, 1..=*AMOUNT.end()))
            .collect::<Result<_, _>>()?;
        let count = figures.len() as i64;
        if count > LARGEST_BAND {
            return Err(Fault::TooMany {
                most: LARGEST_BAND as _,
            }
            .into());
        }
        self.hit_points = figures;
        if self.fixed_number().is_some_and(|number| number < count) {
            self.number = Notation(count.to_string());
        }
        Ok(())
    }

    pub fn printed_hit_points(&self, place: usize) -> Option<i64> {
        match self.hit_points[..] {
            [each] => Some(each),
            _ => self.hit_points.get(place).copied(),
        }
    }
}
