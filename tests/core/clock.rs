//! What passing time does.

use crate::steps::cast_on;
use crate::steps::{lose, name};
use crate::support::{Party, Table};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::life::Change;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::engine::Command;
use six_twenties::engine::forecast;
use six_twenties::engine::{Coming, Edit, Halt, Refusal, milestones};
use six_twenties::rules::days::includes_nights;
use six_twenties::rules::days::{Activity, Counts, Days};
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::hit_points::{Hardship, Layer};
use six_twenties::rules::training::Way;
use six_twenties::units::Gold;
use six_twenties::units::{Id, Level, Span, Words};

fn afflict(table: &mut Table, target: Id, hardship: Hardship, days: i64) -> Vec<Event> {
    table.play(
        Command::Afflict {
            target,
            hardship,
            name: Words::default(),
            lasts: Some(Span::days(days)),
        },
        &[],
    )
}

fn take_up(table: &mut Table, who: Id, activity: Activity) {
    assert_eq!(
        table.play(Command::TakeUp { who, activity }, &[]),
        [Event::TakesUp { activity }]
    );
}

#[test]
fn idleness_takes_thirty_days_that_drill_resets_and_sickness_pauses() {
    let (
        mut table,
        Party {
            igor, berta, lince, ..
        },
    ) = Table::with_party();
    table.advance(Span::days(29));
    take_up(&mut table, igor, Activity::Drilling);
    afflict(&mut table, berta, Hardship::Disease, 2);
    let wasted = |hardship, maximum| Event::Wasted {
        lost: 1,
        hardship,
        name: Words::default(),
        maximum,
    };
    assert_eq!(
        table.advance(Span::DAY),
        [
            Event::TimePassed { span: Span::DAY },
            wasted(Hardship::Disease, 14),
            wasted(Hardship::Idleness, 12),
            wasted(Hardship::Idleness, 10)
        ]
    );
    assert_eq!([igor, berta, lince].map(|id| table.hp(id).1), [21, 14, 10]);
    take_up(&mut table, igor, Activity::Idle);
    table.advance(Span::DAY);
    assert_eq!(table.hp(berta).1, 13);
    table.advance(Span::days(28));
    assert_eq!([igor, berta].map(|id| table.hp(id).1), [21, 12]);
}

#[test]
fn rest_is_idle_and_so_is_training_that_cannot_go_on() {
    let usual = [
        Activity::Idle,
        Activity::Resting,
        Activity::Adventuring,
        Activity::Drilling,
        Activity::Training,
    ];
    assert_eq!(
        usual.map(|activity| Days::of(activity, false, true)),
        [
            Days::Idle,
            Days::Idle,
            Days::Adventure,
            Days::Drill,
            Days::Training
        ]
    );
    assert_eq!(
        usual.map(|activity| Days::of(activity, true, true)),
        [Days::Sick; 5]
    );
    assert_eq!(Days::of(Activity::Training, false, false), Days::Idle);
}

#[test]
fn only_a_whole_day_of_work_in_a_row_resets_idleness() {
    let mut counts = Counts::default();
    for (days, hours) in [
        (Days::Idle, 28 * 24),
        (Days::Drill, 23),
        (Days::Idle, 24),
        (Days::Drill, 23),
    ] {
        assert!(!counts.pass(days, Span::hours(hours)));
    }
    assert_eq!(counts.until_wasting(Days::Idle), Some(Span::DAY));
    assert_eq!(counts.until_wasting(Days::Drill), None);
    assert!(!counts.pass(Days::Drill, Span::HOUR));
    assert_eq!(counts.until_wasting(Days::Idle), Some(Span::days(30)));
    assert!(counts.pass(Days::Idle, Span::days(30)));
}

#[test]
fn a_span_short_of_a_day_includes_no_sleep() {
    assert_eq!(
        [23, 24].map(Span::hours).map(includes_nights),
        [false, true]
    );
}

#[test]
fn many_hardships_cost_one_point_a_day_and_rest_can_return_them() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    table.set_rules(|rules| rules.rest_returns_wasting = true);
    for (hardship, days) in [(Hardship::Hunger, 3), (Hardship::Thirst, 4)] {
        assert_eq!(
            afflict(&mut table, igor, hardship, days),
            [Event::AfflictedUntilRest {
                hardship,
                name: Words::default()
            }]
        );
    }
    table.advance(Span::days(4));
    assert_eq!(table.hp(igor), (17, 17));
    take_up(&mut table, igor, Activity::Resting);
    table.play(
        Command::Advance {
            span: Span::days(2),
        },
        &[3, 3],
    );
    assert_eq!(table.hp(igor), (19, 19));
}

#[test]
fn a_healing_wound_pauses_training_and_a_lasting_one_does_not() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let (way, span) = (Way::Alone, Span::days(10));
    table.play(lose(igor, Layer::Wound, 75), &[]);
    table.play(
        Command::Lose {
            target: igor,
            layer: Layer::Wound,
            amount: 50,
            hardship: Hardship::Other,
            cause: Words::default(),
            lasts: Some(Span::days(3)),
        },
        &[],
    );
    table.play(
        Command::Train {
            career: 0,
            who: igor,
            way,
        },
        &[],
    );
    let cured = Event::Cured {
        layer: Layer::Wound,
        maximum: 21,
    };
    let foreseen = forecast(table.save(), span, Audience::Referee)
        .unwrap()
        .prospects
        .into_iter();
    assert_eq!(
        Vec::from_iter(foreseen.map(|line| (line.what, line.time.day()))),
        [
            (
                Coming::Recovers {
                    layer: Layer::Wound
                },
                3
            ),
            (Coming::Certain(Event::TrainingEnds { way }), 7)
        ]
    );
    assert_eq!(
        table.play(Command::Advance { span }, &[8]),
        [
            Event::TimePassed { span },
            cured,
            Event::TrainingEnds { way },
            Event::Levelled {
                level: Level(4),
                gain: 9,
                maximum: 27
            }
        ]
    );
    let history = table.character(igor).life.history.iter();
    assert_eq!(
        Vec::from_iter(history.map(|mark| (mark.change, mark.maximum))),
        [
            (Change::Written, 21),
            (Change::Wound, 14),
            (Change::Cure, 21),
            (Change::Level, 27)
        ]
    );
}

#[test]
fn torches_and_spells_run_out_and_a_night_renews_slots() {
    let (mut table, Party { igor, ottavio, .. }) = Table::with_party();
    let (torch, spell) = ("classic/item-torch", "classic/spell-infravision");
    assert_eq!(
        table.play(
            Command::Light {
                who: igor,
                fuel: Supply::Torch
            },
            &[]
        ),
        [Event::Lit {
            item: name(torch),
            left: 5
        }]
    );
    table.ready(ottavio, spell);
    assert_eq!(
        table.play(cast_on(ottavio, spell, &[Fighter::Character(igor)]), &[])[..3],
        [
            Event::Cast { spell: name(spell) },
            Event::EffectBegins { name: name(spell) },
            Event::Lasts { span: Span::DAY }
        ]
    );
    assert_eq!(
        table.advance(Span::HOUR),
        [
            Event::TimePassed { span: Span::HOUR },
            Event::LightGoesOut { name: name(torch) }
        ]
    );
    assert_eq!(
        table.advance(Span::DAY),
        [
            Event::TimePassed { span: Span::DAY },
            Event::Refreshed,
            Event::EffectEnds { name: name(spell) }
        ]
    );
}

#[test]
fn a_forecast_names_a_fever_and_gives_no_figure_that_dice_could_change() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let (hardship, name) = (Hardship::Disease, Words::from("Marsh fever"));
    let lasts = Some(Span::days(3));
    table.roll(Command::Afflict {
        target: igor,
        hardship,
        name: name.clone(),
        lasts,
    });
    let foreseen = forecast(table.save(), Span::WEEK, Audience::Referee)
        .unwrap()
        .prospects;
    assert_eq!(
        Vec::from_iter(
            foreseen
                .into_iter()
                .map(|each| (each.time.day(), each.what, each.again))
        ),
        [
            (
                1,
                Coming::Wastes {
                    hardship,
                    name: name.clone()
                },
                Some(Span::DAY)
            ),
            (
                3,
                Coming::Certain(Event::AfflictionEnds { hardship, name }),
                None
            )
        ]
    );
}

#[test]
fn a_weekly_payment_is_foreseen_in_a_week_and_at_its_weekly_price() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    table.edit(igor, Edit::Banked(Gold(5_000)));
    table.buy_wolf(igor, false);
    let first = milestones(table.save(), 12, Audience::Referee).remove(0);
    let wolf = &table.character(igor).companions[0];
    let feeds = Coming::Feeds {
        cost: wolf.husbandry.supplies,
        companion: wolf.called(),
    };
    assert_eq!(
        (first.time.day(), first.what, first.again),
        (7, feeds, Some(Span::WEEK))
    );
}

#[test]
fn a_span_that_is_too_long_is_refused_by_the_forecast_too() {
    let (table, _) = Table::with_party();
    assert_eq!(
        forecast(table.save(), Span::WEEK * 9_999, Audience::Referee),
        Err(Halt::Refused(Refusal::TooLong {
            most: Span::days(36_500)
        }))
    );
}

#[test]
fn a_day_trip_or_a_turn_in_a_dungeon_counts_as_adventure() {
    let (mut table, Party { igor, berta, .. }) = Table::with_party();
    let idle = |table: &Table, who| table.character(who).life.counts.idle;
    table.advance(Span::days(29));
    take_up(&mut table, igor, Activity::Adventuring);
    table.advance(Span::hours(8));
    assert_eq!(idle(&table, igor), Span::ZERO);
    assert!(idle(&table, berta) > Span::days(29));
    table.roll(Command::DungeonTurn { resting: false });
    assert_eq!(idle(&table, berta), Span::ZERO);
}

#[test]
fn a_wounded_trainee_rests_with_the_others_and_then_trains_on() {
    let (mut table, Party { igor, berta, .. }) = Table::with_party();
    for who in [igor, berta] {
        table.edit(who, Edit::Banked(Gold(9_000)));
        table.overrule(Command::Train {
            who,
            way: Way::Expert,
            career: 0,
        });
    }
    table.edit(igor, Edit::CurrentHitPoints(19));
    let doings = |table: &Table| [igor, berta].map(|who| table.character(who).life.activity);
    table.roll(Command::AllTakeUp {
        activity: Activity::Resting,
    });
    assert_eq!(doings(&table), [Activity::Resting, Activity::Training]);
    table.roll(Command::Advance {
        span: Span::days(2),
    });
    assert_eq!(
        (table.hp(igor), doings(&table)),
        ((21, 21), [Activity::Training; 2])
    );
}
