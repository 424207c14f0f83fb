//! `#/attack`

use super::figures::{Figures, count, exact};
use super::link::Link;
use crate::campaign::refusal::Refusal;
use crate::content::library::Library;
use crate::dice::Notation;
use crate::rules::attack::{Attack, Target};
use crate::rules::critical::{Armour, CriticalEffect, WeaponType};
use crate::rules::house_rules::HouseRules;
use crate::units::{ArmourClass, Choice, Fraction, MODIFIER, whole};

pub struct AttackCase {
    pub attack: Attack,
    pub target: Target,
    pub rules: HouseRules,
    pub figures: Figures,
    /// The same but for the threshold, with no repeated 20s and no criticals.
    pub by_the_book: Figures,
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

/// From the inputs whose names have this prefix.
pub(super) fn read_attack(link: &Link, prefix: &str) -> Result<Attack, Refusal> {
    let name = |name: &str| [prefix, name].concat();
    Ok(Attack {
        level_bonus: link.number(&name("level-bonus"), MODIFIER, 0)?,
        personal_bonus: link.number(&name("bonus"), MODIFIER, 0)?,
        situational: link.number(&name("modifier"), MODIFIER, 0)?,
        damage: Notation::from(link.get(&name("damage")).unwrap_or("1d8")).expression()?,
        weapon: link.choice(&name("weapon"), WeaponType::Slashing)?,
        ..Attack::default()
    })
}

pub(super) fn read_target(
    link: &Link,
    prefix: &str,
    rules: &HouseRules,
) -> Result<Target, Refusal> {
    let name = |name: &str| [prefix, name].concat();
    Ok(Target::wearing(
        Some(ArmourClass(link.number(&name("ac"), MODIFIER, 10)?)),
        link.choice(&name("armour"), Armour::None)?,
        link.yes(&name("helmet"), true)?,
        rules,
    ))
}

/// With what a critical's table adds, for the effects that have one in the library.
pub fn mean_damage(
    attack: &Attack,
    target: &Target,
    rules: &HouseRules,
    library: &Library,
) -> Result<Fraction, Refusal> {
    let table_damage = match rules.critical_effect.table(attack.weapon, target.armour) {
        Some(table) => library.table(&table)?.mean_damage()?,
        None => whole(0),
    };
    Ok(attack.mean_damage(target, rules, &table_damage)?)
}

pub fn work_out(link: &Link, library: &Library) -> Result<AttackCase, Refusal> {
    let rules = HouseRules {
        twenties: link.number("twenties", 1..=7, 6)?,
        critical_effect: link.choice("effect", CriticalEffect::DoubleDice)?,
        ..HouseRules::default()
    };
    let attack = read_attack(link, "")?;
    let outcomes = |rules: &HouseRules, prefix: &str| {
        let target = read_target(link, "", rules)?;
        let (chances, name) = (attack.chances(&target, rules), |name: &str| {
            [prefix, name].concat()
        });
        Ok::<_, Refusal>(vec![
            exact(&name("hit-chance"), chances.hit),
            exact(&name("critical-chance"), chances.critical),
            exact(
                &name("mean-damage"),
                mean_damage(&attack, &target, rules, library)?,
            ),
        ])
    };
    let mut figures = vec![count("threshold", attack.threshold())];
    figures.extend(outcomes(&rules, "")?);
    Ok(AttackCase {
        by_the_book: outcomes(&rules.by_the_book(), "book-")?,
        target: read_target(link, "", &rules)?,
        attack,
        rules,
        figures,
    })
}
