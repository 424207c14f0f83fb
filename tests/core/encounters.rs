//! Surprise, reaction, initiative and morale.

use crate::steps::name;
use crate::support::{Party, Table};
use six_twenties::campaign::fight::Turn;
use six_twenties::campaign::log::event::Event;
use six_twenties::engine::{Command, Edit};
use six_twenties::rules::encounter::{Reaction, Side};
use six_twenties::rules::morale;

fn against_orcs() -> (Table, Party) {
    let (mut table, party) = Table::with_party();
    table.muster("classic/orc", "4");
    (table, party)
}

#[test]
fn a_side_is_surprised_on_one_or_two_for_the_first_round() {
    let (mut table, _) = against_orcs();
    assert_eq!(
        table.play(Command::RollSurprise, &[2, 3]),
        [
            Event::Surprised { side: Side::Party },
            Event::NotSurprised {
                side: Side::Monsters
            }
        ]
    );
    table.play(Command::NextRound, &[1, 1]);
    assert_eq!(table.fight().surprised, [Side::Party]);
    table.play(Command::NextRound, &[1, 1]);
    assert_eq!(table.fight().surprised, []);
}

#[test]
fn reactions_follow_the_classic_table() {
    for (totals, reaction) in [
        (0..=2, Reaction::Attacks),
        (3..=5, Reaction::Hostile),
        (6..=8, Reaction::Uncertain),
        (9..=11, Reaction::Indifferent),
        (12..=14, Reaction::Friendly),
    ] {
        totals.for_each(|total| assert_eq!(Reaction::of(total), reaction, "{total}"));
    }
    assert_eq!(
        [-3, -2, -1, 0, 1, 2, 3].map(|charisma| Reaction::roll([-3, charisma]).to_string()),
        ["2d6−2", "2d6−1", "2d6−1", "2d6", "2d6+1", "2d6+1", "2d6+2"]
    );
}

#[test]
fn the_most_charming_of_the_living_speaks_for_the_party() {
    let (mut table, Party { berta, .. }) = against_orcs();
    assert_eq!(
        table.play(Command::RollReaction, &[4, 4]),
        [Event::Reacts {
            reaction: Reaction::Indifferent
        }]
    );
    table.edit(berta, Edit::Dead(true));
    assert_eq!(
        table.play(Command::RollReaction, &[4, 4]),
        [Event::Reacts {
            reaction: Reaction::Uncertain
        }]
    );
}

#[test]
fn individual_initiative_adds_dexterity_and_leaves_out_the_fallen() {
    let (mut table, Party { berta, .. }) = against_orcs();
    table.set_rules(|rules| rules.individual_initiative = true);
    table.edit(berta, Edit::CurrentHitPoints(0));
    table.play(Command::NextRound, &[2, 2, 5, 4]);
    let turn = |name, side, roll| Turn { name, side, roll };
    assert_eq!(
        table.fight().initiative,
        [
            turn("Lince".into(), Side::Party, 6),
            turn(name("classic/orc"), Side::Monsters, 4),
            turn("Ottavio".into(), Side::Party, 3),
            turn("Igor".into(), Side::Party, 2)
        ]
    );
}

#[test]
fn morale_is_due_at_the_first_death_and_when_half_are_down() {
    let checks = |size, left| match left == size {
        true => 0,
        false => morale::checks_due(size, left),
    };
    let due = |size| {
        let brings_one = |left: &usize| checks(size, *left) > checks(size, left + 1);
        Vec::from_iter((1..size).rev().filter(brings_one))
    };
    assert_eq!(
        [1, 2, 3, 5, 10].map(due),
        [vec![], vec![1], vec![2, 1], vec![4, 2], vec![9, 5]]
    );
}

#[test]
fn a_band_holds_on_its_morale_and_flees_above_it() {
    let (mut table, _) = against_orcs();
    let band = table.fight().bands[0].id;
    assert_eq!(
        table.play(Command::CheckMorale { band }, &[3, 3]),
        [Event::HoldsFirm]
    );
    assert_eq!(table.fight().bands[0].standing(), 4);
    assert_eq!(
        table.play(Command::CheckMorale { band }, &[3, 4]),
        [Event::Routed]
    );
    assert_eq!(table.fight().bands[0].standing(), 0);
}
