use crate::hit_points::lose;
use crate::reference::figure;
use crate::support::{BERTA, IGOR, OTTAVIO, Table, typed};
use six_twenties::campaign::commands::{
    Deed,
    training::{Schooling, Train},
};
use six_twenties::campaign::log::Happening::{self, *};
use six_twenties::campaign::session::Attempt;
use six_twenties::refusal::Cause;
use six_twenties::rules::{hit_points::Layer, training::Way};

fn gold(table: &Table, id: i64) -> i64 {
    table.character(id).purse.gold_worth()
}

fn train(table: &mut Table, id: i64, way: Way, faces: &[i64]) -> Vec<Happening> {
    [table.play(Train(way).by(id), &[]), table.play(Schooling::FinishAtOnce.by(id), faces)].concat()
}

#[test]
fn training_alone_floors_the_die_and_costs_by_the_level_gained() {
    let mut table = Table::with_party();
    assert_eq!(train(&mut table, IGOR, Way::Alone, &[1]), [Paid, Levelled]);
    assert_eq!((table.character(IGOR).level, table.hp(IGOR), gold(&table, IGOR)), (4, (26, 26), 4_800));
}

#[test]
fn intensive_training_must_beat_the_base_and_then_clears_wasting() {
    let mut table = Table::with_party();
    table.edit(BERTA, |berta| berta.purse.receive(400_000));
    table.play(lose(BERTA, Layer::Wasting, 2), &[]);
    assert_eq!(train(&mut table, BERTA, Way::Intensive, &[2, 1, 1, 1]), [Paid, NotImproved]);
    assert_eq!(train(&mut table, BERTA, Way::Intensive, &[2, 2, 1, 1]), [Paid, Improved]);
    assert_eq!((table.hp(BERTA), gold(&table, BERTA)), ((13, 14), 600));
}

#[test]
fn past_the_last_hit_die_a_level_is_flat_and_training_is_not_sold() {
    let mut table = Table::with_party();
    table.edit(IGOR, |igor| igor.level = 9);
    assert_eq!(table.refused(Train(Way::Expert).by(IGOR)).cause, Cause::NoHitDieToTrain);
    table.play(Train(Way::Untrained).by(IGOR), &[]);
    assert_eq!(table.hp(IGOR), (23, 23));
}

#[test]
fn a_light_purse_is_refused_unless_the_referee_overrules() {
    let mut table = Table::with_party();
    let refusal = table.refused(Train(Way::Expert).by(OTTAVIO));
    assert!(refusal.cause == Cause::NotEnoughGold && refusal.can_overrule);
    let attempt = Attempt { overruled: true, ..Attempt::new(Train(Way::Expert).by(OTTAVIO), typed(&[3])) };
    assert_eq!(table.attempt(&attempt), [Overruled, Paid]);
}

#[test]
fn a_mage_reaches_the_maximum_once_in_59049_tries() {
    assert_eq!(figure("#/training?die=4&level=10&hp=39", "intensive-chance"), "1/59049");
}
