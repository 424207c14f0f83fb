//! The chance to hit each AC, with the repeated 20s and without.

use crate::rules::attack::{ATTACK_DIE, Attack, Blow, Target};
use crate::rules::critical::Armour;
use crate::rules::house_rules::HouseRules;
use crate::rules::switches::HouseRule;
use crate::units::{ArmourClass, Fraction, ratio};

/// Every game's unarmoured AC is this or better.
const WORST: i64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Against {
    pub ac: ArmourClass,
    pub by_the_book: Fraction,
    pub with_rule: Fraction,
    /// Of a hit that reaches the threshold, and so has its other effects.
    pub at_threshold: Fraction,
}

impl Against {
    pub fn differs(&self) -> bool {
        self.by_the_book != self.with_rule
    }
}

/// From no armour to the first AC that even the rule cannot reach.
pub fn against_every_ac(attack: &Attack, rules: &HouseRules) -> Vec<Against> {
    let on = rules.switched(HouseRule::Twenties, true);
    let off = rules.switched(HouseRule::Twenties, false);
    let best = attack
        .blow(ATTACK_DIE, &Target::unknown(&on), &on)
        .reaches
        .0;
    let against = |ac: i64| {
        let target = Target::wearing(Some(ArmourClass(ac)), Armour::Plate, true, rules);
        let is_at_threshold = |blow: &&Blow| blow.hit && blow.threshold;
        let at_threshold = attack
            .strip(&target, &on)
            .iter()
            .filter(is_at_threshold)
            .count();
        Against {
            ac: ArmourClass(ac),
            by_the_book: attack.chances(&target, &off).hit,
            with_rule: attack.chances(&target, &on).hit,
            at_threshold: ratio(at_threshold as i64, ATTACK_DIE),
        }
    };
    // Further down than two dice, every face hits.
    (WORST.max(best - 2 * ATTACK_DIE)..=best.max(WORST) + 1)
        .map(against)
        .collect()
}
