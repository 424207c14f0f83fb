use crate::hit_points::lose;
use crate::properties::play_at_random;
use crate::support::{BERTA, IGOR, LINCE, OTTAVIO, Table, attempt, seeded, typed};
use proptest::prelude::*;
use six_twenties::campaign::commands::clock::{Clock, forecast};
use six_twenties::campaign::commands::{
    Command, Deed, Order, hit_points::HitPoints, magic::Magic, routine::Routine, training::Train,
};
use six_twenties::campaign::life::{Activity, Affliction, Change};
use six_twenties::campaign::{log::Happening::*, play::Halt, session::Session, spellbook::Form};
use six_twenties::content::item::Supply;
use six_twenties::dice::{Answer, Asking, Cup};
use six_twenties::rules::hit_points::{Hardship, Layer, Loss};
use six_twenties::rules::time::{DAY, HOUR};
use six_twenties::rules::training::Way;

fn days(count: i64) -> Command {
    Clock::Advance(count * DAY).command()
}

fn in_days(table: &Table, days: i64) -> Option<i64> {
    Some(table.0.save.campaign.time + days * DAY)
}

fn afflict(table: &mut Table, id: i64, hardship: Hardship, days: i64) {
    table.play(
        Routine::Afflict(Affliction { hardship, until: in_days(table, days), ..Affliction::default() }).by(id),
        &[],
    );
}

/// Answers each die that is asked for from one stream, so that two runs get the same dice.
fn run_with(session: &mut Session, command: Command, stream: &mut Cup) -> bool {
    let mut attempt = attempt(command, typed(&[]));
    loop {
        match session.run(&attempt) {
            Err(Halt::Needs(request)) => attempt.cup.answer(Answer::Face(*stream.pick(&request.die.all()).unwrap())),
            outcome => return outcome.is_ok(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn many_days_at_once_equal_single_days(seed: u64, count in 1..90i64) {
        let mut table = Table::with_party();
        play_at_random(&mut table, seed, 150, |_, _| {});
        let (mut at_once, mut singly) = (Session::sharing(table.0.save.clone()), Session::sharing(table.0.save.clone()));
        prop_assume!(run_with(&mut at_once, days(count), &mut Cup::new(seed, Asking::Never)));
        let mut stream = Cup::new(seed, Asking::Never);
        for _ in 0..count {
            prop_assert!(run_with(&mut singly, days(1), &mut stream));
        }
        prop_assert!(at_once.save.campaign == singly.save.campaign);
    }
}

#[test]
fn idleness_takes_thirty_days_that_drill_resets_and_sickness_pauses() {
    let mut table = Table::with_party();
    table.play(days(29), &[]);
    table.play(Routine::TakeUp(Activity::Drilling).by(IGOR), &[]);
    afflict(&mut table, BERTA, Hardship::Disease, 2);
    table.play(days(1), &[]);
    assert_eq!([IGOR, BERTA, LINCE].map(|id| table.hp(id).1), [21, 14, 10]);
    table.play(Routine::TakeUp(Activity::Idle).by(IGOR), &[]);
    table.play(days(1), &[]);
    assert_eq!(table.hp(BERTA).1, 13);
    table.play(days(28), &[]);
    assert_eq!([IGOR, BERTA].map(|id| table.hp(id).1), [21, 12]);
}

#[test]
fn many_hardships_cost_one_point_a_day_and_rest_can_return_them() {
    let mut table = Table::with_party();
    table.set_rules(|rules| rules.rest_returns_wasting = true);
    afflict(&mut table, IGOR, Hardship::Hunger, 3);
    afflict(&mut table, IGOR, Hardship::Thirst, 4);
    table.play(days(4), &[]);
    assert_eq!(table.hp(IGOR), (17, 17));
    table.play(Routine::TakeUp(Activity::Resting).by(IGOR), &[]);
    table.play(days(2), &[3, 3]);
    assert_eq!(table.hp(IGOR), (19, 19));
}

#[test]
fn a_healing_wound_pauses_training_and_a_lasting_one_does_not() {
    let mut table = Table::with_party();
    table.play(lose(IGOR, Layer::Wound, 75), &[]);
    table.play(HitPoints::Lose(Loss { until: in_days(&table, 3), ..Loss::new(Layer::Wound, 50) }).by(IGOR), &[]);
    table.play(Train(Way::Alone).by(IGOR), &[]);
    let foreseen = forecast(&table.0.save, 10 * DAY).unwrap();
    assert_eq!(
        foreseen.iter().map(|event| (event.what, event.time / DAY)).collect::<Vec<_>>(),
        [(Cured, 3), (TrainingEnds, 7)]
    );
    assert_eq!(table.play(days(10), &[8]), [TimePassed, Cured, TrainingEnds, Levelled]);
    let changes: Vec<_> = table.character(IGOR).life.history.iter().map(|mark| (mark.change, mark.maximum)).collect();
    assert_eq!(changes, [(Change::Written, 21), (Change::Wound, 14), (Change::Cure, 21), (Change::Level, 27)]);
}

#[test]
fn torches_and_spells_run_out_and_a_night_renews_slots() {
    let mut table = Table::with_party();
    table.play(Routine::Light(Supply::Torch).by(IGOR), &[]);
    table.play(Magic::Cast(Form { spell: "classic/spell-web".into(), reversed: false }).by(OTTAVIO), &[]);
    assert_eq!(table.play(Clock::Advance(HOUR).command(), &[]), [TimePassed, LightGoesOut]);
    assert_eq!(table.play(days(1), &[]), [TimePassed, EffectEnds, Refreshed]);
}
