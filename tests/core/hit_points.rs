//! The hit-point ledger.

use crate::steps::lose;
use crate::support::{Party, Table};
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::engine::Command;
use six_twenties::rules::hit_points::{Hardship, Layer};
use six_twenties::units::SavingThrow;

#[test]
fn drain_rolls_a_save_for_each_level() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let vampire = Command::Drain {
        target: igor,
        levels: 2,
        saved: None,
        cause: "vampire".into(),
    };
    let (save, needed) = (SavingThrow::Death, 12);
    assert_eq!(
        table.play(vampire, &[11, 12]),
        [
            Event::FailedSave {
                save: save.into(),
                total: 11,
                needed
            },
            Event::Drained {
                points: 10,
                total: 10,
                maximum: 19
            },
            Event::Saved {
                save: save.into(),
                total: 12,
                needed
            },
            Event::Drained {
                points: 5,
                total: 15,
                maximum: 18
            },
        ]
    );
    assert_eq!(
        (table.character(igor).hit_points.drain(), table.hp(igor)),
        (15, (18, 18))
    );
}

#[test]
fn a_rising_maximum_heals_nothing() {
    let (mut table, Party { igor: target, .. }) = Table::with_party();
    table.play(lose(target, Layer::Drain, 30), &[]);
    assert_eq!(
        table.character(target).gain_from_restoration(table.rules()),
        6
    );
    table.set_rules(|rules| rules.restoration_clears_all = false);
    assert_eq!(
        table.play(Command::Restoration { target }, &[]),
        [Event::DrainRestored {
            points: 10,
            maximum: 17
        }]
    );
    assert_eq!(table.hp(target), (15, 17));
    assert_eq!(
        table.play(Command::Heal { target, amount: 50 }, &[]),
        [Event::Healed {
            amount: 2,
            current: 17
        }]
    );
    assert_eq!(table.hp(target), (17, 17));
}

#[test]
fn a_hundred_points_of_drain_kill() {
    let (mut table, Party { igor: target, .. }) = Table::with_party();
    assert_eq!(
        table.play(lose(target, Layer::Drain, 100), &[]),
        [
            Event::Drained {
                points: 100,
                total: 100,
                maximum: 1
            },
            Event::Died
        ]
    );
    assert_eq!(
        table.refused(Command::Heal { target, amount: 1 }),
        Refusal::Dead {
            name: "Igor".into()
        }
    );
}

#[test]
fn wasting_stops_at_one_point_a_hit_die() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    assert_eq!(
        table.play(lose(ottavio, Layer::Wasting, 10), &[]),
        [Event::WastedToTheBone {
            lost: 8,
            hardship: Hardship::Other,
            name: Default::default(),
            maximum: 5
        }]
    );
    assert_eq!(table.hp(ottavio), (5, 5));
    assert_eq!(table.character(ottavio).hit_points.total(Layer::Wasting), 8);
}

#[test]
fn the_lowest_wound_caps_and_a_high_cap_says_so() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    assert_eq!(
        table.play(lose(igor, Layer::Wound, 75), &[]),
        [Event::WoundChangesNothing {
            cap: 75,
            maximum: 21
        }]
    );
    assert_eq!(
        table.play(lose(igor, Layer::Wound, 50), &[]),
        [Event::Wounded {
            cap: 50,
            maximum: 14
        }]
    );
    assert_eq!(table.hp(igor).1, 14);
    let wounded = table.character(igor);
    let gain =
        |place: usize| wounded.gain_from_curing(wounded.hit_points.losses[place].id, table.rules());
    assert_eq!([0, 1].map(gain), [0, 7]);
    table.set_rules(|rules| rules.wounds_cap_own = true);
    assert_eq!(table.hp(igor), (11, 11));
}

#[test]
fn curses_take_their_percentage_then_their_points_and_leave_one() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    assert_eq!(
        table.play(lose(igor, Layer::FlatCurse, 3), &[]),
        [Event::Cursed {
            amount: 3,
            maximum: 18
        }]
    );
    assert_eq!(
        table.play(lose(igor, Layer::PercentCurse, 50), &[]),
        [Event::CursedByPercent {
            percent: 50,
            maximum: 8
        }]
    );
    assert_eq!(table.hp(igor).1, 8);
    table.play(lose(igor, Layer::FlatCurse, 30), &[]);
    assert_eq!(table.hp(igor).1, 1);
}
