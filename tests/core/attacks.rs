use crate::support::{IGOR, Table, seeded};
use proptest::prelude::*;
use six_twenties::campaign::commands::{Deed, attack::Strike};
use six_twenties::campaign::gear::Wielding;
use six_twenties::campaign::log::Happening::*;
use six_twenties::dice::amount;
use six_twenties::rules::attack::{Attack, Progression, Target, classic_table};
use six_twenties::rules::critical::{Armour, CriticalEffect, WeaponType};
use six_twenties::rules::house_rules::HouseRules;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_threshold_rule_equals_the_classic_table(level_bonus in -2..20i64, personal_bonus in -4..9i64, ac in -20..11i64, twenties in 1..8i64) {
        let rules = HouseRules { twenties, ..HouseRules::default() };
        let attack = Attack { level_bonus, personal_bonus, ..Attack::default() };
        let needed = classic_table(20 - level_bonus, ac, twenties);
        for blow in attack.strip(&Target::wearing(Some(20 - ac), Armour::None, true, &rules), &rules) {
            prop_assert_eq!(blow.hit, blow.face + personal_bonus >= needed);
        }
    }
}

#[test]
fn igor_leaps_at_seventeen() {
    let table = Table::with_party();
    let attack = table.character(IGOR).attack(Wielding::default(), 0, table.rules()).unwrap();
    let strip = attack.strip(&Target::unknown(table.rules()), table.rules());
    assert_eq!(strip[14..18].iter().map(|blow| blow.total).collect::<Vec<_>>(), [20, 21, 27, 28]);
}

#[test]
fn a_hit_owed_to_the_threshold_can_be_critical() {
    let mut table = Table::with_party();
    let target = Target::wearing(Some(28), Armour::Chain, false, table.rules());
    let strike = || Strike { wielding: Wielding::default(), situational: 0, target }.by(IGOR);
    assert_eq!(table.play(strike(), &[17]), [Missed, Threshold]);
    assert_eq!(table.play(strike(), &[18, 3, 4]), [Hit, Threshold, Critical, Dealt]);
    table.set_rules(|rules| rules.threshold_to_hit = false);
    assert_eq!(table.play(strike(), &[18]), [Missed]);
}

#[test]
fn an_attack_with_no_dice_is_never_critical() {
    let rules = HouseRules::default();
    let blow = Attack::default().blow(20, &Target::wearing(Some(10), Armour::None, false, &rules), &rules);
    assert!(blow.hit && !blow.critical);
}

#[test]
fn flat_bonuses_count_once_in_a_critical() {
    let critical = |effect: CriticalEffect, text, weapon| effect.damage(&amount(text).unwrap(), weapon).to_string();
    assert_eq!(critical(CriticalEffect::DoubleDice, "(1d6+1)x2", WeaponType::Blunt), "(1d6+1d6+1)×2");
    assert_eq!(critical(CriticalEffect::PiercingAddsMaximum, "2d4+1", WeaponType::Piercing), "2d4+8+1");
    assert_eq!(critical(CriticalEffect::DieByWeapon, "1d8", WeaponType::Piercing), "1d8+1d12");
}

#[test]
fn level_bonuses_step_by_class() {
    let at = |class: Progression| [1, 3, 4, 6, 11].map(|level| class.level_bonus(level));
    assert_eq!(at(Progression::Fighter), [0, 2, 3, 5, 10]);
    assert_eq!(at(Progression::Cleric), [0, 0, 2, 2, 6]);
    assert_eq!(at(Progression::Thief), [0, 1, 1, 2, 5]);
    assert_eq!(at(Progression::MagicUser), [0, 0, 0, 1, 2]);
}
