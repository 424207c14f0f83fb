//! Hit dice, or the class and level that stand for them.

use super::text::{leading_dice, number, numbers, pattern};
use crate::content::class::Class;
use crate::content::library::Library;
use crate::dice::Notation;
use crate::units::{Level, fold};
use std::sync::Arc;

/// Each class's id in the classic pack, and what modules call it. A class that
/// the pack lacks goes by the nearest.
#[rustfmt::skip]
const CLASSES: [(&str, &str); 7] = [
    ("fighter", "f ftr fighter fightingman g gue guerriero paladin pal paladino ranger rgr"),
    ("cleric", "c cl clr cleric chierico druid drd druido"),
    ("magic_user", "m mu mage magicuser wizard mago illusionist illusionista"),
    ("thief", "t th thf thief l ladro assassin assassino"),
    ("dwarf", "d dw dwarf n nano"),
    ("elf", "e elf elfo"),
    ("halfling", "h halfling"),
];

#[derive(Clone, Copy)]
pub struct ClassLevel {
    class: &'static str,
    pub level: Level,
}

impl ClassLevel {
    /// Reads "F2", "MU 4", "Fighter: 3", "level 3 thief" or "3rd-level cleric".
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let class_first =
            pattern!(r"^(?:as )?(?<class>[a-z][a-z-]*(?: user)?)[ :.]*(?<level>\d\d?)\b");
        let level_first = pattern!(
            r"^(?:level |lvl )?(?<level>\d\d?)(?:st|nd|rd|th)?(?:[ -]level)? (?<class>[a-z-]+)"
        );
        [class_first, level_first].into_iter().find_map(|shape| {
            let found = shape.captures(text)?;
            let name = fold(&found["class"]);
            let is_called = |names: &str| names.split(' ').any(|each| each == name);
            let (class, _) = CLASSES.iter().find(|(_, names)| is_called(names))?;
            let level = Level(number(&found["level"]));
            Some((ClassLevel { class, level }, text[found[0].len()..].trim()))
        })
    }

    pub fn class(self, library: &Library) -> Option<Arc<Class>> {
        library.class(&format!("classic/class-{}", self.class)).ok()
    }
}

#[derive(Default)]
pub struct Rank {
    pub hit_dice: i64,
    pub plus: i64,
    pub stars: i64,
    /// Where it is not so many d8.
    pub roll: Option<Notation>,
    pub class: Option<ClassLevel>,
    pub hit_points: Vec<i64>,
}

impl Rank {
    /// Also gives what it could not read.
    pub fn read(text: &str) -> Option<(Rank, String)> {
        let stars = text.matches('*').count() as i64;
        let text = text.replace('*', "");
        let (mut rank, rest) = Self::read_dice(text.trim())?;
        rank.stars = stars;
        let printed = pattern!(
            r"^[(,] ?(?:(?:hp|pf):? ?\d[\d, /]*|\d[\d, /]*(?:hp|pf))(?: each| ea\.?| ciascun[oa])?\)?"
        );
        let Some(found) = printed.find(rest) else {
            return Some((rank, rest.into()));
        };
        rank.hit_points = numbers(found.as_str());
        Some((rank, rest[found.end()..].trim().into()))
    }

    fn read_dice(text: &str) -> Option<(Rank, &str)> {
        let mut rank = Rank::default();
        if let Some((class, rest)) = ClassLevel::read(text) {
            rank.hit_dice = class.level.0;
            rank.class = Some(class).filter(|class| class.level.0 > 0);
            return Some((rank, rest));
        }
        if let Some(less) = pattern!(r"^(?:½|¼|1/[248]\b|0[.,]5|< ?1|N[MH]\b)").find(text) {
            return Some((rank, text[less.end()..].trim()));
        }
        if let Some(found) =
            pattern!(r"^([\dd+ -]+?) ?(?:hp|pf|hit points?)\b(?: \((\d+) ?(?:HD|DV)\))?")
                .captures(text)
        {
            let (roll, _) = leading_dice(&found[1])?;
            let most = numbers(&roll.0).into_iter().max().unwrap_or(1);
            rank.hit_dice = found
                .get(2)
                .map_or(dice_for(most), |dice| number(dice.as_str()));
            rank.hit_points.extend(roll.0.parse::<i64>());
            rank.roll = Some(roll);
            return Some((rank, text[found[0].len()..].trim()));
        }
        let found =
            pattern!(r"^(\d+)(d\d+)?(?: ?([+-] ?\d+)\b)?( ?(?:HD|DV)\b)?").captures(text)?;
        rank.hit_dice = number(&found[1]);
        rank.plus = found.get(3).map_or(0, |plus| number(plus.as_str()));
        if found.get(2).is_some() {
            let (roll, _) = leading_dice(text)?;
            rank.hit_dice -= i64::from(roll.0 == "1d4");
            rank.roll = Some(roll);
        } else if -rank.plus > rank.hit_dice.max(2) {
            // "4-6" is a choice of sizes.
            rank.plus = 0;
            return Some((rank, &text[found[1].len()..]));
        }
        Some((rank, text[found[0].len()..].trim()))
    }
}

/// The hit dice that give about so many hit points.
pub fn dice_for(hit_points: i64) -> i64 {
    if hit_points <= 4 {
        0
    } else {
        ((hit_points * 4 + 9) / 18).min(100)
    }
}

/// Whether it is "C3" or "2 HD", and nothing more.
pub fn is_bare_rank(text: &str) -> bool {
    ClassLevel::read(text).is_some_and(|(_, rest)| rest.is_empty())
        || pattern!(r"^\d+(?:[+-]\d+)?\** ?(?:HD|DV)$").is_match(text)
}
