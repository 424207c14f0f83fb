//! `#/attack`

use super::link::Link;
use super::{Figures, figure};
use crate::content::library::Library;
use crate::dice::Notation;
use crate::refusal::{MODIFIER, Refusal};
use crate::rules::attack::{Attack, Target};
use crate::rules::critical::{Armour, CriticalEffect, WeaponType};
use crate::rules::house_rules::HouseRules;
use crate::term::Term;

pub struct Case {
    pub attack: Attack,
    pub target: Target,
    pub rules: HouseRules,
    pub figures: Figures,
}

pub fn link_for(link: Link, attack: &Attack, rules: &HouseRules) -> Link {
    link.with("level-bonus", &attack.level_bonus)
        .with("bonus", &attack.personal_bonus)
        .with("damage", &attack.damage.as_ref().map_or("0".into(), ToString::to_string))
        .with("weapon", &attack.weapon.id())
        .with("twenties", &rules.twenties)
        .with("effect", &rules.critical_effect.id())
}

/// Critical effects 4 to 6 take their tables from the library.
pub fn work_out(link: &Link, library: &Library) -> Result<Case, Refusal> {
    let rules = HouseRules {
        twenties: link.number("twenties", 1..=7, 6)?,
        critical_effect: link.term("effect", CriticalEffect::DoubleDice)?,
        ..HouseRules::default()
    };
    let attack = Attack {
        level_bonus: link.number("level-bonus", MODIFIER, 0)?,
        personal_bonus: link.number("bonus", MODIFIER, 0)?,
        situational: link.number("modifier", MODIFIER, 0)?,
        damage: Notation::from(link.get("damage").unwrap_or("1d8")).expression()?,
        weapon: link.term("weapon", WeaponType::Slashing)?,
        ..Attack::default()
    };
    let ac = link.number("ac", MODIFIER, 10)?;
    let target = Target::wearing(Some(ac), link.term("armour", Armour::None)?, link.yes("helmet", true)?, &rules);
    let chances = attack.chances(&target, &rules);
    let table = rules.critical_effect.table(attack.weapon, target.armour);
    let table_damage = table.map_or(Ok(0.into()), |table| library.table(&table)?.mean_damage())?;
    let figures = vec![
        figure("threshold", attack.threshold()),
        figure("hit-chance", chances.hit),
        figure("critical-chance", chances.critical),
        figure("mean-damage", attack.mean_damage(&target, &rules, &table_damage)?),
    ];
    Ok(Case { attack, target, rules, figures })
}
