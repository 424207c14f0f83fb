//! The hit-point ledger: the layers are stored, and the maximum is derived.

use super::hit_dice::HitDice;
use crate::fraction::percent_up;
use crate::refusal::{AMOUNT, Checked, PERCENT, within};
use crate::rules::time::SPAN;
use crate::words::Words;

pub const DRAIN_PER_HIT: i64 = 10;
pub const DRAIN_ON_A_SAVE: i64 = 5;
pub const FATAL_DRAIN: i64 = 100;
pub const WOUND_CAPS: [i64; 4] = [75, 50, 25, 10];

term!(Layer "layer" {
    Wasting "wasting",
    Drain "drain",
    PercentCurse "percent-curse",
    FlatCurse "flat-curse",
    /// Its amount is the percentage that is left.
    Wound "wound",
});

term!(Hardship "hardship" {
    Other "other",
    Idleness "idleness",
    Disease "disease",
    Hunger "hunger",
    Thirst "thirst",
    Exposure "exposure",
});

record! {
    pub struct Loss {
        pub layer: Layer,
        pub amount: i64,
        pub hardship: Hardship,
        pub cause: Words,
        pub time: i64 => SPAN,
        /// When it heals or lifts by itself.
        pub until: Option<i64> => SPAN,
    }
}

record! {
    pub struct Ledger {
        /// Hit dice, Constitution and flat HP, rolled or typed.
        pub full: i64 => 1..=9_999,
        pub current: i64,
        pub losses: Vec<Loss>,
    } where check_losses
}

/// Each step from `full` down to the maximum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reckoning {
    pub full: i64,
    pub base: i64,
    pub drained: i64,
    pub cursed: i64,
    pub theoretical: i64,
    pub wound_cap: Option<i64>,
    pub maximum: i64,
}

impl Layer {
    pub fn largest(self) -> i64 {
        *if matches!(self, Self::Wasting | Self::FlatCurse) { AMOUNT } else { PERCENT }.end()
    }
}

impl Loss {
    pub fn new(layer: Layer, amount: i64) -> Self {
        Loss { layer, amount, ..Loss::default() }
    }
}

impl Ledger {
    pub fn new(full: i64) -> Self {
        Ledger { full, current: full, losses: Vec::new() }
    }

    pub fn total(&self, layer: Layer) -> i64 {
        self.losses.iter().filter(|loss| loss.layer == layer).map(|loss| loss.amount).sum()
    }

    pub fn drain(&self) -> i64 {
        self.total(Layer::Drain).min(FATAL_DRAIN)
    }

    /// Wasting stops at 1 HP for each hit die.
    pub fn room_to_waste(&self, dice: &HitDice) -> i64 {
        (self.full - self.total(Layer::Wasting) - dice.count.max(1)).max(0)
    }

    pub fn reckon(&self, dice: &HitDice, wounds_cap_own: bool) -> Reckoning {
        let floor = dice.count.max(1).min(self.full);
        let base = (self.full - self.total(Layer::Wasting)).max(floor);
        let drained = percent_up(base, 100 - self.drain());
        let spared = 100 - self.total(Layer::PercentCurse).min(100);
        let cursed = (percent_up(drained, spared) - self.total(Layer::FlatCurse)).max(1);
        let theoretical = dice.theoretical();
        let wounds = self.losses.iter().filter(|loss| loss.layer == Layer::Wound && loss.amount < 100);
        let capped = if wounds_cap_own { base } else { theoretical };
        let wound_cap = wounds.map(|wound| percent_up(capped, wound.amount)).min();
        let maximum = wound_cap.map_or(cursed, |cap| cap.min(cursed));
        Reckoning { full: self.full, base, drained, cursed, theoretical, wound_cap, maximum }
    }

    /// Adds what wasting there is room for, to the entry of the same cause if there is one.
    pub fn waste(&mut self, mut loss: Loss, dice: &HitDice) -> i64 {
        let lost = loss.amount.min(self.room_to_waste(dice));
        loss.amount = lost;
        let same =
            |each: &&mut Loss| (each.layer, each.hardship, &each.cause) == (loss.layer, loss.hardship, &loss.cause);
        match self.losses.iter_mut().find(same) {
            Some(entry) => entry.amount += lost,
            None if lost > 0 => self.losses.push(loss),
            None => {}
        }
        lost
    }

    /// Takes up to `points` off a layer, latest entry first, and says how many.
    pub fn relieve(&mut self, layer: Layer, points: i64) -> i64 {
        let mut left = points;
        for loss in self.losses.iter_mut().rev().filter(|loss| loss.layer == layer) {
            let relief = left.min(loss.amount);
            loss.amount -= relief;
            left -= relief;
        }
        self.losses.retain(|loss| loss.amount > 0);
        points - left
    }

    /// A new total that is kept clears wasting.
    pub fn renew(&mut self, total: i64) {
        self.full = total.max(1);
        self.losses.retain(|loss| loss.layer != Layer::Wasting);
    }

    fn check_losses(&self) -> Checked {
        self.losses.iter().try_for_each(|loss| within(&loss.layer, loss.amount, 1..=loss.layer.largest()))
    }
}
