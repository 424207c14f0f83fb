use crate::support::{IGOR, OTTAVIO, Table};
use six_twenties::campaign::commands::{Command, Deed, hit_points::HitPoints};
use six_twenties::campaign::log::Happening::*;
use six_twenties::refusal::Cause;
use six_twenties::rules::hit_points::{Layer, Loss};

pub fn lose(id: i64, layer: Layer, amount: i64) -> Command {
    HitPoints::Lose(Loss::new(layer, amount)).by(id)
}

#[test]
fn drain_rolls_a_save_for_each_level() {
    let mut table = Table::with_party();
    let vampire = HitPoints::Drain { levels: 2, saved: None, cause: "vampire".into() };
    assert_eq!(table.play(vampire.by(IGOR), &[11, 12]), [FailedSave, Drained, Saved, Drained]);
    assert_eq!((table.character(IGOR).hit_points.drain(), table.hp(IGOR)), (15, (18, 18)));
}

#[test]
fn a_rising_maximum_heals_nothing() {
    let mut table = Table::with_party();
    table.play(lose(IGOR, Layer::Drain, 30), &[]);
    assert_eq!(table.character(IGOR).gain_from_restoration(table.rules()), 6);
    table.set_rules(|rules| rules.restoration_clears_all = false);
    table.play(HitPoints::Restoration.by(IGOR), &[]);
    assert_eq!(table.hp(IGOR), (15, 17));
    table.play(HitPoints::Heal(50).by(IGOR), &[]);
    assert_eq!(table.hp(IGOR), (17, 17));
}

#[test]
fn a_hundred_points_of_drain_kill() {
    let mut table = Table::with_party();
    assert_eq!(table.play(lose(IGOR, Layer::Drain, 100), &[]), [Drained, Died]);
    assert_eq!(table.refused(HitPoints::Heal(1).by(IGOR)).cause, Cause::Dead);
}

#[test]
fn wasting_stops_at_one_point_a_hit_die() {
    let mut table = Table::with_party();
    assert_eq!(table.play(lose(OTTAVIO, Layer::Wasting, 10), &[]), [WastedToTheBone]);
    assert_eq!((table.hp(OTTAVIO), table.character(OTTAVIO).hit_points.total(Layer::Wasting)), ((5, 5), 8));
}

#[test]
fn the_lowest_wound_caps_and_a_high_cap_says_so() {
    let mut table = Table::with_party();
    assert_eq!(table.play(lose(IGOR, Layer::Wound, 75), &[]), [WoundChangesNothing]);
    assert_eq!(table.play(lose(IGOR, Layer::Wound, 50), &[]), [Wounded]);
    assert_eq!(table.hp(IGOR).1, 14);
    assert_eq!([0, 1].map(|place| table.character(IGOR).gain_from_curing(place, table.rules())), [0, 7]);
    table.set_rules(|rules| rules.wounds_cap_own = true);
    assert_eq!(table.hp(IGOR), (11, 11));
}

#[test]
fn curses_take_their_percentage_then_their_points_and_leave_one() {
    let mut table = Table::with_party();
    table.play(lose(IGOR, Layer::FlatCurse, 3), &[]);
    table.play(lose(IGOR, Layer::PercentCurse, 50), &[]);
    assert_eq!(table.hp(IGOR).1, 8);
    table.play(lose(IGOR, Layer::FlatCurse, 30), &[]);
    assert_eq!(table.hp(IGOR).1, 1);
}
