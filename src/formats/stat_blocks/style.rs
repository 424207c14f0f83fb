//! The games whose figures look alike and mean different things.

use super::labels::Key;
use super::layout::Printed;
use super::text::{number, numbers, pattern};
use crate::units::{ArmourClass, Invalid, fold, read_choice};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    /// B/X, OSE, Labyrinth Lord and Swords & Wizardry. AC descends from 9, or
    /// ascends from 10.
    #[default]
    #[strum(serialize = "bx")]
    Classic,
    /// AC descends from 10, and morale runs to 20.
    #[strum(serialize = "adnd")]
    Advanced,
    /// AC ascends from 11.
    BasicFantasy,
    /// AC ascends from 0, and morale is a modifier.
    Acks,
}

impl Style {
    /// Takes its id, or the name of any game that is printed in it.
    pub fn named(name: &str) -> Result<Style, Invalid> {
        match fold(name).as_str() {
            "bx" | "classic" | "becmi" | "ose" | "ll" | "labyrinthlord" | "sw"
            | "swordswizardry" | "swordsandwizardry" | "italian" => Ok(Style::Classic),
            "add" | "osric" | "osricadd" | "1e" | "2e" => Ok(Style::Advanced),
            "bf" | "bfrpg" | "basicfantasy" => Ok(Style::BasicFantasy),
            _ => read_choice(name, Style::VARIANTS),
        }
    }

    pub(super) fn guess(printed: &Printed) -> Style {
        let value = |key| printed.get(key).unwrap_or_default();
        let (ac, morale) = (value(Key::Ac), value(Key::Morale));
        let first = |text| numbers(text).first().copied().unwrap_or(0);
        let is_old_school = printed.get(Key::ChallengeAndXp).is_some()
            || value(Key::Thac0).contains('[')
            || value(Key::Attacks).contains('×')
            || numbers(value(Key::Saves)).len() >= 5;
        if pattern!(r"^(?:[+-] ?\d|0)\b").is_match(morale) || attack_throw(printed).is_some() {
            Style::Acks
        } else if is_old_school || ac.contains('[') {
            Style::Classic
        } else if first(ac) > 10 && !ac.starts_with('-') {
            Style::BasicFantasy
        } else if first(morale) > 12
            || value(Key::Movement).contains('"')
            || (printed.get(Key::Thac0).is_some() && printed.get(Key::Size).is_some())
        {
            Style::Advanced
        } else {
            Style::Classic
        }
    }

    /// What an AC with nothing beside it means.
    pub(super) fn armour_class(self, printed: i64) -> ArmourClass {
        ArmourClass(match self {
            Style::Classic if printed > 10 => printed + 1,
            Style::Classic | Style::Advanced => 20 - printed,
            Style::BasicFantasy => printed,
            Style::Acks => 11 + printed,
        })
    }

    /// As a score to roll under on 2d6.
    pub(super) fn morale(self, printed: i64) -> i64 {
        let score = match self {
            Style::Acks if printed <= 4 => 8 + printed,
            _ if printed > 12 || self == Style::Advanced => 2 + ((printed - 2) * 10 + 9) / 18,
            _ => printed,
        };
        score.clamp(2, 12)
    }
}

/// The 9 of "spear 9+", which ACKS needs to hit someone with no armour.
pub fn attack_throw(printed: &Printed) -> Option<i64> {
    let found = pattern!(r"[ (](-?\d\d?)\+(?:[),;]|$)").captures(printed.get(Key::Attacks)?)?;
    Some(number(&found[1]))
}
