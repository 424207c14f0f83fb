//! The hit-point ledger: the layers are stored, and the maximum is derived.

use super::hit_dice::HitDice;
use super::house_rules::HouseRules;
use crate::units::json::is_default;
use crate::units::{AMOUNT, Fault, GameTime, HasId, Id, PERCENT, SavingThrow, Words, percent_up};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const FATAL_DRAIN: i64 = 100;
pub const WOUND_CAPS: [i64; 4] = [75, 50, 25, 10];
pub const SAVE_AGAINST_DRAIN: SavingThrow = SavingThrow::Death;

/// By the book, drain takes levels, and each takes its share of these hit points.
pub fn left_after_losing(levels: i64, level: i64, hit_points: i64) -> i64 {
    let kept = (level - levels).max(0);
    num_integer::div_ceil(hit_points * kept, level.max(1))
}

/// For each level that the monster would drain.
pub fn drain_points(saved: bool) -> i64 {
    if saved { 5 } else { 10 }
}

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
)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    #[default]
    Wasting,
    Drain,
    PercentCurse,
    FlatCurse,
    Wound,
}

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
)]
#[serde(rename_all = "kebab-case")]
pub enum Hardship {
    #[default]
    Other,
    Idleness,
    Disease,
    Hunger,
    Thirst,
    Exposure,
}

impl Hardship {
    pub const AFFLICTIONS: [Self; 4] = [Self::Disease, Self::Hunger, Self::Thirst, Self::Exposure];
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(fits_its_layer))]
pub struct Loss {
    pub id: Id,
    pub layer: Layer,
    /// Of a wound, the percentage that is left.
    #[garde(range(min = 1, max = 9_999))]
    pub amount: i64,
    pub hardship: Hardship,
    pub cause: Words,
    #[garde(dive)]
    pub time: GameTime,
    /// When it heals or lifts by itself.
    #[garde(dive)]
    pub until: Option<GameTime>,
}

impl HasId for Loss {
    fn id(&self) -> Id {
        self.id
    }
}

fn fits_its_layer(loss: &Loss, _: &()) -> garde::Result {
    match loss.layer.largest() {
        most if loss.amount > most => Err(Fault::TooHigh { most }.into()),
        _ => Ok(()),
    }
}

/// ```
/// use six_twenties::rules::hit_dice::{ClassDice, HitDie};
/// use six_twenties::rules::hit_points::{Layer, Ledger, Loss};
///
/// let dice = ClassDice::new(HitDie::D8, 5, 0).into();
/// let mut ledger = Ledger::new(30);
/// ledger.losses.push(Loss::new(Layer::Drain, 20));
/// assert_eq!(ledger.reckon(&dice, false).maximum, 24);
/// ```
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Ledger {
    /// Hit dice, Constitution and flat HP, rolled or typed.
    #[garde(range(min = 1, max = 9_999))]
    pub full: i64,
    #[garde(range(min = 0, max = 9_999))]
    pub current: i64,
    #[garde(dive)]
    pub losses: Vec<Loss>,
    /// What dividing among several classes has left over.
    #[garde(range(min = 0, max = 99))]
    pub carried: i64,
    #[garde(dive)]
    pub clipped: Option<Clipped>,
}

/// Current hit points that a correction or a setting cut down. They come back if
/// it is taken back before anything else changes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Clipped {
    #[garde(range(min = 0, max = 9_999))]
    pub from: i64,
    #[garde(range(min = 0, max = 9_999))]
    pub to: i64,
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
        *if matches!(self, Self::Wasting | Self::FlatCurse) {
            AMOUNT
        } else {
            PERCENT
        }
        .end()
    }
}

impl Loss {
    pub fn new(layer: Layer, amount: i64) -> Self {
        Loss {
            layer,
            amount,
            ..Loss::default()
        }
    }

    /// Whether rest can give it back, in a campaign where rest returns wasting.
    pub fn yields_to_rest(&self) -> bool {
        self.layer == Layer::Wasting && Hardship::AFFLICTIONS.contains(&self.hardship)
    }
}

impl Ledger {
    pub fn new(full: i64) -> Self {
        Ledger {
            full,
            current: full,
            ..Ledger::default()
        }
    }

    pub fn total(&self, layer: Layer) -> i64 {
        self.losses
            .iter()
            .filter(|loss| loss.layer == layer)
            .map(|loss| loss.amount)
            .sum()
    }

    pub fn drain(&self) -> i64 {
        self.total(Layer::Drain).min(FATAL_DRAIN)
    }

    /// Wasting stops at 1 HP for each hit die.
    pub fn room_to_waste(&self, dice: &HitDice) -> i64 {
        (self.full - self.total(Layer::Wasting) - dice.count().max(1)).max(0)
    }

    pub fn reckon(&self, dice: &HitDice, wounds_cap_own: bool) -> Reckoning {
        let floor = dice.count().max(1).min(self.full);
        let base = (self.full - self.total(Layer::Wasting)).max(floor);
        let drained = percent_up(base, 100 - self.drain());
        let spared = 100 - self.total(Layer::PercentCurse).min(100);
        let cursed = (percent_up(drained, spared) - self.total(Layer::FlatCurse)).max(1);
        let theoretical = dice.theoretical();
        let wounds = self
            .losses
            .iter()
            .filter(|loss| loss.layer == Layer::Wound && loss.amount < 100);
        let capped = if wounds_cap_own { base } else { theoretical };
        let wound_cap = wounds.map(|wound| percent_up(capped, wound.amount)).min();
        let maximum = wound_cap.map_or(cursed, |cap| cap.min(cursed));
        Reckoning {
            full: self.full,
            base,
            drained,
            cursed,
            theoretical,
            wound_cap,
            maximum,
        }
    }

    /// Adds what wasting there is room for, to the entry of the same cause if
    /// there is one, and says how much that is.
    pub fn waste(&mut self, mut loss: Loss, dice: &HitDice) -> i64 {
        let lost = loss.amount.min(self.room_to_waste(dice));
        loss.amount = lost;
        let same = |each: &&mut Loss| {
            (each.layer, each.hardship, &each.cause) == (loss.layer, loss.hardship, &loss.cause)
        };
        match self.losses.iter_mut().find(same) {
            Some(entry) => entry.amount += lost,
            None if lost > 0 => self.losses.push(loss),
            None => {}
        }
        lost
    }

    /// Takes up to `points` off the entries that are `wanted`, latest first,
    /// and says how many.
    pub fn relieve(&mut self, points: i64, wanted: fn(&Loss) -> bool) -> i64 {
        let mut left = points;
        for loss in self.losses.iter_mut().rev().filter(|loss| wanted(loss)) {
            let relief = left.min(loss.amount);
            loss.amount -= relief;
            left -= relief;
        }
        self.losses.retain(|loss| loss.amount > 0);
        points - left
    }

    /// Says how many points of drain the spell clears.
    pub fn restore(&mut self, rules: &HouseRules) -> i64 {
        let points = if rules.restoration_clears_all {
            i64::MAX
        } else {
            10
        };
        self.relieve(points, |loss| loss.layer == Layer::Drain)
    }

    /// A new total that is kept clears wasting.
    pub fn renew(&mut self, total: i64) {
        self.full = total.max(1);
        self.losses.retain(|loss| loss.layer != Layer::Wasting);
    }

    /// Correcting the total of someone unhurt does not leave them hurt.
    pub fn correct(&mut self, full: i64) {
        if self.current == self.full && self.clipped.is_none() {
            self.current = full;
        } else {
            self.clipped.get_or_insert(Clipped {
                from: self.current,
                to: self.current,
            });
        }
        self.full = full;
    }

    /// Holds current hit points to the maximum, in a way that can be taken back.
    pub fn clip(&mut self, maximum: i64) {
        let earlier = self
            .clipped
            .take()
            .filter(|clipped| clipped.to == self.current);
        let from = earlier.map_or(self.current, |clipped| clipped.from);
        self.current = from.min(maximum).max(0);
        if from > maximum || (earlier.is_some() && self.current == self.full) {
            self.clipped = Some(Clipped {
                from,
                to: self.current,
            });
        }
    }
}

/// What a monster has left after a blow. It keeps no ledger, so a wound caps
/// its current hit points.
pub fn monster_left(current: i64, maximum: i64, damage: i64, wound: i64) -> i64 {
    let cap = if wound > 0 {
        percent_up(maximum, wound)
    } else {
        maximum
    };
    (current - damage).min(cap).max(0)
}
