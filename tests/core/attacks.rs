//! The repeated 20s and criticals.

use crate::steps::name;
use crate::support::{Party, Table, seeded};
use proptest::prelude::*;
use six_twenties::campaign::log::event::Event;
use six_twenties::dice::amount;
use six_twenties::engine::Command;
use six_twenties::rules::attack::classic_table;
use six_twenties::rules::attack::{Attack, Progression, Target};
use six_twenties::rules::critical::{Armour, CriticalEffect, WeaponType};
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::Fault;
use six_twenties::units::{ArmourClass, Level};
use std::sync::Arc;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_threshold_rule_equals_the_classic_table(
        level_bonus in -2..20i64,
        personal_bonus in -4..9i64,
        ac in -20..11i64,
        twenties in 1..8i64,
    ) {
        let rules = HouseRules { twenties, ..HouseRules::default() };
        let attack = Attack { level_bonus, personal_bonus, ..Attack::default() };
        let target = Target::wearing(Some(ArmourClass(20 - ac)), Armour::None, true, &rules);
        let needed = classic_table(20 - level_bonus, ac, twenties);
        for blow in attack.strip(&target, &rules) {
            prop_assert_eq!(blow.hit, blow.face + personal_bonus >= needed);
        }
    }
}

#[test]
fn igor_leaps_at_seventeen() {
    let (table, party) = Table::with_party();
    let igor = table.character(party.igor);
    let attack = igor.attack(igor.wieldings()[0], 0, table.rules()).unwrap();
    let strip = attack.strip(&Target::unknown(table.rules()), table.rules());
    assert_eq!(
        Vec::from_iter(strip[14..18].iter().map(|blow| blow.reaches)),
        [20, 21, 27, 28].map(ArmourClass)
    );
}

#[test]
fn a_hit_owed_to_the_threshold_can_be_critical() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let strike = Command::Strike {
        monster: None,
        who: igor,
        wielding: table.character(igor).wieldings()[0],
        situational: 0,
        target: Target::wearing(Some(ArmourClass(28)), Armour::Chain, false, table.rules()),
    };
    let sword = name("classic/magic-sword_plus_1");
    let missed = |reaches| Event::Missed {
        weapon: sword.clone(),
        reaches: ArmourClass(reaches),
    };
    assert_eq!(
        table.play(strike.clone(), &[17]),
        [missed(27), Event::Threshold { threshold: 17 }]
    );
    assert_eq!(
        table.play(strike.clone(), &[18, 3, 4]),
        [
            Event::Hit {
                weapon: sword.clone(),
                reaches: ArmourClass(28)
            },
            Event::Threshold { threshold: 17 },
            Event::Critical,
            Event::Dealt { damage: 10 }
        ]
    );
    table.set_rules(|rules| rules.threshold_to_hit = false);
    assert_eq!(table.play(strike, &[18]), [missed(23)]);
}

#[test]
fn an_attack_with_no_dice_is_never_critical() {
    let rules = HouseRules::default();
    let target = Target::wearing(Some(ArmourClass(10)), Armour::None, false, &rules);
    let blow = Attack::default().blow(20, &target, &rules);
    assert!(blow.hit && !blow.critical);
}

#[test]
fn flat_bonuses_count_once_in_a_critical() {
    let critical = |effect: CriticalEffect, text, weapon| {
        effect.damage(&amount(text).unwrap(), weapon).to_string()
    };
    assert_eq!(
        critical(CriticalEffect::DoubleDice, "(1d6+1)x2", WeaponType::Blunt),
        "(1d6+1d6+1)×2"
    );
    assert_eq!(
        critical(
            CriticalEffect::PiercingAddsMaximum,
            "2d4+1",
            WeaponType::Piercing
        ),
        "2d4+8+1"
    );
    assert_eq!(
        critical(CriticalEffect::DieByWeapon, "1d8", WeaponType::Piercing),
        "1d8+1d12"
    );
}

#[test]
fn level_bonuses_step_by_class() {
    let at = |class: Progression| [1, 3, 4, 6, 11].map(|level| class.level_bonus(Level(level)));
    assert_eq!(at(Progression::Fighter), [0, 2, 3, 5, 10]);
    assert_eq!(at(Progression::Cleric), [0, 0, 2, 2, 6]);
    assert_eq!(at(Progression::Thief), [0, 1, 1, 2, 5]);
    assert_eq!(at(Progression::MagicUser), [0, 0, 0, 1, 2]);
}

#[test]
fn a_calculators_attack_with_an_absurd_bonus_is_refused() {
    let mut table = Table::default();
    let attack = Attack {
        personal_bonus: i64::MAX,
        ..Attack::default()
    };
    let (target, rules) = (Target::unknown(table.rules()), Arc::default());
    assert_eq!(
        table.refused(Command::TryAttack {
            attack,
            target,
            rules
        }),
        Fault::TooHigh { most: 999 }.into()
    );
}
