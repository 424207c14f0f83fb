//! The risk of suffering a critical, and what a critical adds to a blow.

use crate::analysis::attack::mean_damage;
use crate::campaign::character::Character;
use crate::campaign::refusal::Refusal;
use crate::content::library::Library;
use crate::dice::Expression;
use crate::rules::attack::{Attack, Target};
use crate::rules::critical::{Armour, CriticalEffect};
use crate::rules::house_rules::HouseRules;
use crate::rules::switches::HouseRule;
use crate::units::Fraction;
use strum::VariantArray;

/// The chances that one attack on a character is a critical. By the book it is none.
#[derive(Clone, Debug, PartialEq)]
pub struct Exposure {
    /// Under the campaign's rules, with criticals on or off.
    pub now: Fraction,
    pub with_rule: Fraction,
    /// None for one who wears a helmet already.
    pub with_helmet: Option<Fraction>,
    /// In the next heavier type, at the same AC.
    pub in_better_armour: Option<(Armour, Fraction)>,
}

/// `level_bonus` is the attacker's.
pub fn exposure(character: &Character, level_bonus: i64, rules: &HouseRules) -> Exposure {
    let attack = Attack {
        level_bonus,
        damage: Some(Expression::dice(1, 6)),
        ..Attack::default()
    };
    let on = rules.switched(HouseRule::Criticals, true);
    let (armour, helmet) = (character.armour_type(), character.has_helmet());
    let risk = |armour, helmet, rules: &HouseRules| {
        let target = Target::wearing(Some(character.armour_class(rules)), armour, helmet, rules);
        attack.chances(&target, rules).critical
    };
    let better = Armour::VARIANTS
        .iter()
        .copied()
        .find(|other| *other > armour);
    Exposure {
        now: risk(armour, helmet, rules),
        with_rule: risk(armour, helmet, &on),
        with_helmet: (!helmet).then(|| risk(armour, true, &on)),
        in_better_armour: better.map(|better| (better, risk(better, helmet, &on))),
    }
}

/// The mean damage of one attack, misses included.
#[derive(Clone, Debug, PartialEq)]
pub struct Damage {
    pub by_the_book: Fraction,
    pub by_effect: Vec<(CriticalEffect, Fraction)>,
}

/// `target` gives the victim under the rules that are being tried.
pub fn damage(
    attack: &Attack,
    target: &dyn Fn(&HouseRules) -> Target,
    rules: &HouseRules,
    library: &Library,
) -> Result<Damage, Refusal> {
    let mean = |rules: HouseRules| mean_damage(attack, &target(&rules), &rules, library);
    let on = rules.switched(HouseRule::Criticals, true);
    let with_effect = |&critical_effect: &CriticalEffect| {
        Ok((
            critical_effect,
            mean(HouseRules {
                critical_effect,
                ..on.clone()
            })?,
        ))
    };
    Ok(Damage {
        by_the_book: mean(rules.switched(HouseRule::Criticals, false))?,
        by_effect: CriticalEffect::VARIANTS
            .iter()
            .map(with_effect)
            .collect::<Result<_, Refusal>>()?,
    })
}
