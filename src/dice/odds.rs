//! A distribution: whole-number weights over one denominator.

use crate::units::{Fraction, whole};
use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive, Zero};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// In order of value. No weight is zero.
    pub(super) outcomes: Arc<Vec<(i64, BigUint)>>,
    pub(super) total: BigUint,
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
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

/// One column of a chart, covering the values `from..=to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub from: i64,
    pub to: i64,
    /// The chance in millionths. Only the impossible is 0 and only the certain is a million.
    pub millionths: i64,
}

impl Odds {
    pub fn certain(value: i64) -> Self {
        Self::in_order(vec![(value, BigUint::one())])
    }

    pub(super) fn in_order(mut outcomes: Vec<(i64, BigUint)>) -> Self {
        outcomes.retain(|(_, weight)| !weight.is_zero());
        let total = outcomes
            .iter()
            .fold(BigUint::zero(), |sum, (_, weight)| sum + weight);
        Odds {
            outcomes: Arc::new(outcomes),
            total,
        }
    }

    pub(super) fn gather(outcomes: &mut dyn Iterator<Item = (i64, BigUint)>) -> Self {
        let mut weights: BTreeMap<i64, BigUint> = BTreeMap::new();
        for (value, weight) in outcomes {
            *weights.entry(value).or_default() += &weight;
        }
        Self::in_order(weights.into_iter().collect())
    }

    pub fn map(&self, change: &dyn Fn(i64) -> i64) -> Self {
        Self::gather(
            &mut self
                .outcomes
                .iter()
                .map(|(value, weight)| (change(*value), weight.clone())),
        )
    }

    /// The odds of making one of these rolls, each as likely as the number beside it says.
    pub fn either(rolls: impl IntoIterator<Item = (usize, Odds)>) -> Self {
        let both = |(ways, odds): (usize, Odds), (more, other): (usize, Odds)| {
            let mixed = odds.mix(&(&other.total * ways), &other, &(&odds.total * more));
            (ways + more, mixed)
        };
        let all = rolls.into_iter().reduce(both);
        all.map_or_else(|| Self::certain(0), |(_, odds)| odds)
    }

    /// Each value, with the chance of it or less as a share of `whole`, rounded down.
    pub fn running_shares(&self, whole: u64) -> Vec<(i64, u64)> {
        let mut through = BigUint::zero();
        let share = |(value, weight): &(i64, BigUint)| {
            through += weight;
            (
                *value,
                (&through * whole / &self.total).to_u64().unwrap_or(whole),
            )
        };
        self.outcomes.iter().map(share).collect()
    }

    /// The odds of a function of two independent rolls.
    pub fn combine(&self, other: &Odds, join: &dyn Fn(i64, i64) -> i64) -> Self {
        Self::gather(&mut self.outcomes.iter().flat_map(|(left, weight)| {
            other
                .outcomes
                .iter()
                .map(move |(right, other)| (join(*left, *right), weight * other))
        }))
    }

    pub(super) fn only(&self, wanted: &dyn Fn(i64) -> bool) -> Self {
        Self::in_order(
            self.outcomes
                .iter()
                .filter(|(value, _)| wanted(*value))
                .cloned()
                .collect(),
        )
    }

    /// Both sets of outcomes, each with its weights multiplied.
    pub(super) fn mix(&self, scale: &BigUint, other: &Odds, other_scale: &BigUint) -> Self {
        let ours = self
            .outcomes
            .iter()
            .map(|(value, weight)| (*value, weight * scale));
        let theirs = other
            .outcomes
            .iter()
            .map(|(value, weight)| (*value, weight * other_scale));
        Self::gather(&mut ours.chain(theirs))
    }

    pub fn min(&self) -> i64 {
        self.outcomes.first().map_or(0, |outcome| outcome.0)
    }

    pub fn max(&self) -> i64 {
        self.outcomes.last().map_or(0, |outcome| outcome.0)
    }

    pub fn mean(&self) -> Fraction {
        // Adding up the weight above each gap takes no multiplying while the gaps are 1.
        let (mut above, mut above_min) = (BigUint::zero(), BigUint::zero());
        for pair in self.outcomes.windows(2).rev() {
            above += &pair[1].1;
            match pair[1].0.abs_diff(pair[0].0) {
                1 => above_min += &above,
                gap => above_min += &above * gap,
            }
        }
        self.share(above_min) + whole(self.min())
    }

    pub fn chance(&self, wanted: &dyn Fn(i64) -> bool) -> Fraction {
        let outcomes = self.outcomes.iter().filter(|(value, _)| wanted(*value));
        let weight = outcomes.fold(BigUint::zero(), |sum, (_, weight)| sum + weight);
        self.share(weight)
    }

    fn share(&self, weight: BigUint) -> Fraction {
        Fraction::new(
            weight.into(),
            BigInt::from(self.total.clone()).max(BigInt::one()),
        )
    }

    /// At most `most` columns of equal width that cover `low..=high`.
    pub fn bars(&self, view: View, low: i64, high: i64, most: i64) -> Vec<Bar> {
        let width = high.saturating_sub(low) / most + 1;
        let mut outcomes = self.outcomes.iter().peekable();
        let mut below = BigUint::zero();
        let mut bars = Vec::new();
        let mut from = low;
        while from <= high && (bars.len() as i64) < most {
            let to = from.saturating_add(width - 1).min(high);
            let mut inside = BigUint::zero();
            while let Some((_, weight)) = outcomes.next_if(|(value, _)| *value <= to) {
                inside += weight;
            }
            let through = &below + &inside;
            bars.push(match view {
                View::Exactly => Bar {
                    from,
                    to,
                    millionths: self.millionths(&inside),
                },
                View::AtLeast => Bar {
                    from,
                    to: from,
                    millionths: self.millionths(&(&self.total - &below)),
                },
                View::AtMost => Bar {
                    from: to,
                    to,
                    millionths: self.millionths(&through),
                },
            });
            below = through;
            from = to.saturating_add(1);
        }
        bars
    }

    fn millionths(&self, weight: &BigUint) -> i64 {
        if weight.is_zero() {
            return 0;
        }
        let share = weight * &BigUint::from(1_000_000u32) / &self.total;
        share.to_i64().unwrap_or(0).max(1)
    }
}
