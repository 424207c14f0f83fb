//! A monster that has been read, with what its reader had to add or leave.

use super::rank::Rank;
use super::style::Style;
use super::text::tidy;
use crate::analysis::figures::Figures;
use crate::campaign::encounter::Troop;
use crate::content::charts::Charts;
use crate::content::monster::Monster;
use crate::dice::Notation;
use crate::units::{Fault, Fraction, Invalid, json, whole};
use std::sync::Arc;
use strum::VariantArray;

/// A figure that was not printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Derived {
    ArmourClass,
    HitDice,
    HitPoints,
    Damage,
    LevelBonus,
    Saves,
    Morale,
    Xp,
    Armour,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatBlock {
    pub troop: Troop,
    /// The style that it was read in, if another would give it another AC.
    pub style: Option<Style>,
    /// As printed, where that is on another scale than the monster's.
    pub printed_morale: Option<i64>,
    pub derived: Vec<Derived>,
    /// What its figures do not carry. They are its description too.
    pub notes: Vec<String>,
}

impl StatBlock {
    /// A number that is left to the dice is given as its mean.
    pub fn figures(&self) -> Figures {
        let (troop, monster) = (&self.troop, &self.troop.monster);
        let first = monster.routines().first().copied().unwrap_or(0);
        let attacks = || monster.routine(first);
        let damage =
            attacks().map(|attack| Some(mean(&attack.damage)? * attack.mean_count().ok()?));
        let printed = |figure, value| (!self.derived.contains(&figure)).then(|| whole(value));
        let morale = self.printed_morale.unwrap_or(monster.morale);
        let figures = [
            (
                "number",
                troop
                    .fixed_number()
                    .map(whole)
                    .or_else(|| mean(&troop.number)),
            ),
            ("ac", Some(whole(monster.ac.0))),
            (
                "attacks",
                attacks().map(|attack| attack.mean_count().ok()).sum(),
            ),
            ("mean-damage", damage.sum()),
            ("hp", troop.printed_hit_points(0).map(whole)),
            ("morale", printed(Derived::Morale, morale)),
            ("xp", printed(Derived::Xp, monster.xp)),
        ];
        let named = |(name, value): (&str, Option<Fraction>)| Some((name.into(), value?));
        figures.into_iter().filter_map(named).collect()
    }

    /// Takes the referee's version, whose changed figures are no longer guesses.
    pub fn correct(&mut self, mut troop: Troop) {
        let (old, new) = (&self.troop.monster, &troop.monster);
        if (old.xp, old.xp_per_hit_point) != (new.xp, new.xp_per_hit_point) {
            troop.xp.clear();
        }
        let same_dice =
            (old.hit_dice, old.plus, old.specials) == (new.hit_dice, new.plus, new.specials);
        self.derived.retain(|figure| match figure {
            Derived::ArmourClass => old.ac == new.ac,
            Derived::HitDice => same_dice,
            Derived::HitPoints => troop.hit_points.is_empty(),
            Derived::Damage => old.attacks == new.attacks,
            Derived::LevelBonus => !same_dice || old.level_bonus == new.level_bonus,
            Derived::Saves => !same_dice || old.saves == new.saves,
            Derived::Morale => old.morale == new.morale,
            Derived::Xp => !same_dice || old.xp == new.xp,
            Derived::Armour => old.armour == new.armour,
        });
        self.printed_morale = self.printed_morale.filter(|_| old.morale == new.morale);
        self.troop = troop;
    }

    /// Takes hit dice as they are printed, such as "3+1*", and works out again
    /// whatever was worked out before.
    pub fn set_hit_dice(&mut self, typed: &str, charts: &Charts) -> Result<(), Invalid> {
        let (rank, _) = Rank::read(&tidy(typed))
            .filter(|(rank, rest)| rest.is_empty() && rank.class.is_none())
            .ok_or_else(|| Fault::NotANumber { text: typed.into() })?;
        let old = &self.troop.monster;
        let mut new = Monster {
            hit_dice: rank.hit_dice,
            plus: rank.plus,
            specials: rank.stars,
            ..Monster::clone(old)
        };
        json::check(&new)?;
        charts.derive(&mut new);
        new.hit_points = rank.roll.unwrap_or(new.hit_points);
        let is_printed = |figure| !self.derived.contains(&figure);
        if is_printed(Derived::LevelBonus) {
            new.level_bonus = old.level_bonus;
        }
        if is_printed(Derived::Saves) {
            new.saves = old.saves;
        }
        if is_printed(Derived::Xp) {
            new.xp = old.xp;
        }
        let mut troop = Troop {
            monster: Arc::new(new),
            ..self.troop.clone()
        };
        if !rank.hit_points.is_empty() {
            troop.hit_points = rank.hit_points;
        }
        self.correct(troop);
        Ok(())
    }

    /// One plain monster, to start typing from.
    pub fn plain() -> Self {
        StatBlock {
            troop: Troop::of(Arc::new(Monster::plain()), 1),
            derived: Derived::VARIANTS.into(),
            ..StatBlock::default()
        }
    }
}

fn mean(dice: &Notation) -> Option<Fraction> {
    match dice.expression().ok()? {
        Some(dice) => Some(dice.odds().ok()?.mean()),
        None => Some(whole(0)),
    }
}
