//! Attacks and XP that vary from one monster, or one round, to the next.

use crate::steps::full_attack;
use crate::support::{Party, Table, library};
use six_twenties::campaign::combat::Arms;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::gear::Wielding;
use six_twenties::campaign::turns::Attackers;
use six_twenties::engine::Command;
use six_twenties::formats::stat_blocks;
use six_twenties::rules::damage::DamageKind;

fn fight_with(block: &str) -> (Table, Party, Fighter) {
    let (mut table, party) = Table::with_party();
    let troop = stat_blocks::read(block, None, &library())
        .unwrap()
        .remove(0)
        .troop;
    table.roll(Command::AddMonsters { troop });
    let first = Fighter::Foe(table.foes(0)[0]);
    (table, party, first)
}

#[test]
fn a_printed_range_of_attacks_is_rolled_at_each_turn() {
    let (mut table, party, hydra) = fight_with("Hydra: AC 5, HD 8, hp 40, #AT 5-12, D 1-10");
    table.next_round();
    // A d8 and 4, and then a miss for each head.
    table.play(
        full_attack(Attackers::One(hydra)),
        &[3, 1, 1, 1, 1, 1, 1, 1],
    );
    table.next_round();
    let clash = table.clash(hydra, Fighter::Character(party.igor));
    let blow = || Command::Attack {
        clash: clash.clone(),
    };
    table.play(blow(), &[2, 1]);
    for _ in 0..5 {
        assert!(!table.campaign().stance(table.creature(hydra)).acted);
        table.play(blow(), &[1]);
    }
    assert!(table.campaign().stance(table.creature(hydra)).acted);
}

#[test]
fn three_attacks_in_two_rounds_are_two_and_then_one() {
    let (mut table, _, odo) = fight_with("Sir Odo: AC 2, HD 7, hp 30, #AT 3/2, D 1d8+2");
    let blows = [(); 3].map(|()| {
        table.next_round();
        table
            .campaign()
            .usual_routine(table.creature(odo))
            .unwrap()
            .len()
    });
    assert_eq!(blows, [2, 1, 2]);
}

#[test]
fn each_monster_is_worth_the_xp_that_is_printed_for_it() {
    let cases = [
        ("38, 30, 32", 62),
        ("38/30/32", 62),
        ("138,130,132", 262),
        ("1,380, 1,300 and 1,320", 2_620),
        ("1,400", 2_800),
        ("20+2/hp", 62),
        ("20 + 2 per hp", 62),
        ("30 each", 60),
        ("10/30 total", 20),
        ("100+12/h.p.", 332),
    ];
    for (printed, xp) in cases {
        let (mut table, ..) = fight_with(&format!(
            "3 Raiders (AC 6; HD 1+3; hp 9, 5, 6; #AT 1; D 1-6; XP {printed})"
        ));
        for foe in table.foes(0).split_off(1) {
            table.set_foe(foe, 0);
        }
        assert_eq!(table.fight().xp(), xp, "{printed}");
    }
}

#[test]
fn a_flaming_sword_that_is_put_out_is_a_plain_magic_one() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    let gear = table.give(who, "classic/magic-sword_plus_1_flaming");
    let troll = table.band_of("classic/troll", 1, 30).1[0];
    let arms = Arms::Wielded(Wielding {
        gear,
        at_range: false,
        shot: None,
    });
    let [out, lit] = [false, true].map(|alight| {
        table.play(Command::SetAlight { who, gear, alight }, &[]);
        table
            .campaign()
            .bout(Fighter::Character(who), &arms, troll, 0)
            .unwrap()
    });
    assert_eq!(out.kinds, [DamageKind::Magic]);
    assert_eq!(lit.kinds, [DamageKind::Magic, DamageKind::Fire]);
    assert_eq!(lit.attack.personal_bonus, out.attack.personal_bonus + 1);
}

#[test]
fn attacks_that_vary_survive_the_ways_they_are_printed() {
    let cases = [
        ("#AT 3/2 (long sword); D 1-8+2", "3/2 1d8+2"),
        ("#AT 3/2; D 1-8/1-12", "3/2 1d8"),
        ("#AT 1-2; D 1-8/1-8", "3/2 1d8"),
        ("#AT 1-3; D 1-4/1-4/2-12", "2 1d4, 1 2d6"),
        ("#AT 1 bite + 1-4 tentacles; D 2-12/1-4", "1 2d6, 5/2 1d4"),
        ("Att 1 to 4 × bite (1d6)", "5/2 1d6"),
    ];
    for (printed, expected) in cases {
        let (table, _, _) = fight_with(&format!("Thing: AC 5; HD 8; {printed}"));
        let attacks = table.fight().bands[0].monster.attacks.iter();
        let found = attacks.map(|each| format!("{} {}", each.mean_count().unwrap(), each.damage.0));
        assert_eq!(Vec::from_iter(found).join(", "), expected, "{printed}");
    }
}
