//! `#/attack`

use super::figures::{Figures, count, exact};
use super::link::Link;
use crate::campaign::refusal::Refusal;
use crate::content::library::Library;
use crate::dice::Notation;
use crate::rules::attack::{Attack, Target};
use crate::rules::critical::{Armour, CriticalEffect, WeaponType};
use crate::rules::house_rules::HouseRules;
use crate::units::{ArmourClass, Choice, MODIFIER, whole};

pub struct AttackCase {
    pub attack: Attack,
    pub target: Target,
    pub rules: HouseRules,
    pub figures: Figures,
}

pub fn link_for(link: Link, attack: &Attack, rules: &HouseRules) -> Link {
    link.with("level-bonus", &attack.level_bonus)
        .with("bonus", &attack.personal_bonus)
        .with(
            "damage",
            &attack
                .damage
                .as_ref()
                .map_or("0".into(), ToString::to_string),
        )
        .with("weapon", &attack.weapon.id())
        .with("twenties", &rules.twenties)
        .with("effect", &rules.critical_effect.id())
}

/// Critical effects 4 to 6 take their tables from the library.
pub fn work_out(link: &Link, library: &Library) -> Result<AttackCase, Refusal> {
    let rules = HouseRules {
        twenties: link.number("twenties", 1..=7, 6)?,
        critical_effect: link.choice("effect", CriticalEffect::DoubleDice)?,
        ..HouseRules::default()
    };
    let attack = Attack {
        level_bonus: link.number("level-bonus", MODIFIER, 0)?,
        personal_bonus: link.number("bonus", MODIFIER, 0)?,
        situational: link.number("modifier", MODIFIER, 0)?,
        damage: Notation::from(link.get("damage").unwrap_or("1d8")).expression()?,
        weapon: link.choice("weapon", WeaponType::Slashing)?,
        ..Attack::default()
    };
    let ac = ArmourClass(link.number("ac", MODIFIER, 10)?);
    let target = Target::wearing(
        Some(ac),
        link.choice("armour", Armour::None)?,
        link.yes("helmet", true)?,
        &rules,
    );
    let chances = attack.chances(&target, &rules);
    let table_damage = match rules.critical_effect.table(attack.weapon, target.armour) {
        Some(table) => library.table(&table)?.mean_damage()?,
        None => whole(0),
    };
    let figures = vec![
        count("threshold", attack.threshold()),
        exact("hit-chance", chances.hit),
        exact("critical-chance", chances.critical),
        exact(
            "mean-damage",
            attack.mean_damage(&target, &rules, &table_damage)?,
        ),
    ];
    Ok(AttackCase {
        attack,
        target,
        rules,
        figures,
    })
}
