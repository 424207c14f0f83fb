//! Gaining levels, and intensive training.

use crate::reference::figure;
use crate::steps::lose;
use crate::support::{Party, Table};
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::engine::{Command, Edit, Halt};
use six_twenties::rules::hit_points::Layer;
use six_twenties::rules::training::{Futility, Way};
use six_twenties::units::{Gold, Id, Level, Span};

fn train(table: &mut Table, who: Id, way: Way, faces: &[i64]) -> Vec<Event> {
    [
        table.play(
            Command::Train {
                career: 0,
                who,
                way,
            },
            &[],
        ),
        table.play(Command::FinishTraining { who }, faces),
    ]
    .concat()
}

fn paid(fee: i64, way: Way, days: i64) -> Event {
    Event::Paid {
        fee: Gold(fee),
        way,
        length: Span::days(days),
    }
}

#[test]
fn training_alone_floors_the_die_and_costs_by_the_level_gained() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    assert_eq!(
        train(&mut table, igor, Way::Alone, &[1]),
        [
            paid(400, Way::Alone, 4),
            Event::Levelled {
                level: Level(4),
                gain: 5,
                maximum: 26
            }
        ]
    );
    assert_eq!(
        (
            table.character(igor).level,
            table.hp(igor),
            table.gold(igor)
        ),
        (Level(4), (26, 26), Gold(4_800))
    );
}

#[test]
fn intensive_training_must_beat_the_base_and_then_clears_wasting() {
    let (mut table, Party { berta, .. }) = Table::with_party();
    let (way, base) = (Way::Intensive, 13);
    table.arrange(berta, |berta| berta.purse.receive(Gold(4_000).copper()));
    table.play(lose(berta, Layer::Wasting, 2), &[]);
    assert_eq!(
        train(&mut table, berta, way, &[2, 1, 1, 1]),
        [paid(4_000, way, 40), Event::NotImproved { total: 13, base }]
    );
    assert_eq!(
        train(&mut table, berta, way, &[2, 2, 1, 1]),
        [paid(4_000, way, 40), Event::Improved { total: 14, base }]
    );
    assert_eq!((table.hp(berta), table.gold(berta)), ((13, 14), Gold(600)));
}

#[test]
fn past_the_last_hit_die_a_level_is_flat_and_training_is_not_sold() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    let train = |way| Command::Train {
        career: 0,
        who,
        way,
    };
    table.edit(who, Edit::Levels(vec![9]));
    assert_eq!(
        table.refused(train(Way::Expert)),
        Refusal::Futile {
            why: Futility::NoHitDie
        }
    );
    assert_eq!(
        table.play(train(Way::Untrained), &[]),
        [Event::Levelled {
            level: Level(10),
            gain: 2,
            maximum: 23
        }]
    );
    assert_eq!(table.hp(who), (23, 23));
}

#[test]
fn a_light_purse_is_refused_unless_the_referee_overrules() {
    let (mut table, Party { ottavio: who, .. }) = Table::with_party();
    let way = Way::Expert;
    assert_eq!(
        table.halted(Command::Train {
            career: 0,
            who,
            way
        }),
        Halt::Forbidden(Refusal::NotEnoughGold {
            cost: Gold(3_000).copper(),
            held: Gold(900).copper()
        })
    );
    assert_eq!(
        table.overrule(Command::Train {
            career: 0,
            who,
            way
        }),
        [Event::Overruled, paid(900, way, 30)]
    );
}

#[test]
fn a_mage_reaches_the_maximum_once_in_59049_tries() {
    assert_eq!(
        figure("#/training?die=4&level=10&hp=39", "intensive-chance"),
        "1/59049"
    );
}
