use crate::support::{OTTAVIO, Table, attempt, library, seeded, typed};
use proptest::prelude::*;
use six_twenties::campaign::commands::{Command, Deed, Order, clock::Clock, creation::Step, magic::Magic};
use six_twenties::campaign::{log::Happening::*, session::Attempt, spellbook::Form, stats::Stat};
use six_twenties::content::{class::Casting, pack::Entry, spell::Spell};
use six_twenties::refusal::Cause;
use six_twenties::rules::{magic::Spent, time::HOUR};
use std::rc::Rc;

const FIREBALL: &str = "classic/spell-fire_ball";
const WORD: &str = "house/lesser-power-word";
const SIGN: &str = "house/lesser-power-sign";

fn form(spell: &str) -> Form {
    Form { spell: spell.into(), reversed: false }
}

fn cast(spell: &str) -> Command {
    Magic::Cast(form(spell)).by(OTTAVIO)
}

fn through(power: &str, spell: &str) -> Command {
    Magic::CastThrough(form(power), form(spell)).by(OTTAVIO)
}

fn points(table: &Table) -> (i64, i64) {
    table.character(OTTAVIO).points(table.rules())
}

fn archmage(casting: Casting) -> Table {
    let mut table = Table::with_party();
    table.edit(OTTAVIO, |mage| (mage.level, Rc::make_mut(&mut mage.class).casting) = (12, casting));
    let dear = Spell { id: "dear".into(), level: 1, cost: 101, ..Spell::default() };
    table.play(Magic::Learn(Rc::new(dear)).by(OTTAVIO), &[]);
    for id in [WORD, SIGN, "classic/spell-teleport"] {
        let Entry::Spell(spell) = library().find(id).unwrap().entry else { panic!() };
        table.play(Magic::Learn(spell).by(OTTAVIO), &[]);
    }
    table
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn recovery_in_one_step_equals_recovery_in_many(points in 0..200i64, level in 1..30i64, steps in prop::collection::vec(0..5_000i64, 0..40)) {
        let spent = Spent { points, carried: 0 };
        let in_many = steps.iter().fold(spent.clone(), |spent, step| spent.after(*step, level));
        prop_assert!((0..=points).contains(&in_many.points));
        prop_assert_eq!(in_many, spent.after(steps.iter().sum(), level));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn points_never_leave_the_pool(moves in prop::collection::vec((0..6usize, 0..14i64), 40)) {
        let mut table = archmage(Casting::Points);
        for (choice, number) in moves {
            match choice {
                0 => table.edit(OTTAVIO, |mage| mage.level = number),
                1 => drop(table.play(Clock::Sleep.command(), &[])),
                _ => drop(table.0.run(&Attempt { overruled: number % 2 == 0, ..attempt(through(WORD, FIREBALL), typed(&[])) })),
            }
            let (left, pool) = points(&table);
            prop_assert!((0..=pool).contains(&left));
        }
    }
}

#[test]
fn a_slot_is_spent_until_rest_and_yesterdays_list_returns_in_a_tap() {
    let mut table = Table::with_party();
    assert_eq!(table.play(cast(FIREBALL), &[]), [Cast]);
    assert_eq!(table.refused(cast(FIREBALL)).cause, Cause::NotMemorised);
    assert_eq!(table.refused(Magic::Memorise(form(FIREBALL)).by(OTTAVIO)).cause, Cause::NoFreeSlot);
    table.play(Clock::Sleep.command(), &[]);
    table.play(Magic::MemoriseYesterdays.by(OTTAVIO), &[]);
    assert_eq!(
        (table.character(OTTAVIO).spellbook.ready(&form(FIREBALL)), table.character(OTTAVIO).spellbook.memorised.len()),
        (1, 5)
    );
}

#[test]
fn a_power_word_is_forgotten_and_its_spell_is_not() {
    let mut table = archmage(Casting::Slots);
    table.play(Magic::Memorise(form(WORD)).by(OTTAVIO), &[]);
    assert_eq!(table.play(through(WORD, FIREBALL), &[]), [CastThrough]);
    assert_eq!([WORD, FIREBALL].map(|spell| table.character(OTTAVIO).spellbook.ready(&form(spell))), [0, 1]);
}

#[test]
fn power_words_keep_to_their_limits() {
    let mut table = archmage(Casting::Points);
    assert_eq!(table.refused(through(WORD, "classic/spell-teleport")).cause, Cause::CannotCarry);
    assert_eq!(table.refused(through(WORD, "dear")).cause, Cause::MaterialsTooDear);
    table.edit(OTTAVIO, |mage| mage.spellbook.silenced = true);
    assert_eq!(
        [through(WORD, FIREBALL), cast(FIREBALL)].map(|casting| table.refused(casting).cause),
        [Cause::Silenced; 2]
    );
    table.play(through(SIGN, FIREBALL), &[]);
    table.edit(OTTAVIO, |mage| (mage.spellbook.silenced, mage.spellbook.bound) = (false, true));
    assert_eq!(table.refused(through(SIGN, FIREBALL)).cause, Cause::Bound);
    table.play(through(WORD, FIREBALL), &[]);
    assert_eq!(points(&table), (55, 79));
}

#[test]
fn spell_points_refill_once_a_day_and_need_less_xp() {
    let mut table = Table::with_party();
    table.play(Step::TakeClass(library().class("ready-made/point-mage").unwrap()).by(OTTAVIO), &[]);
    assert_eq!(table.character(OTTAVIO).stat(Stat::NextXp, table.rules()), 36_000);
    table.set_rules(|rules| rules.meditation = true);
    for left in [16, 10] {
        table.play(cast(FIREBALL), &[]);
        table.play(Clock::Meditate.command(), &[]);
        assert_eq!(points(&table), (left, 16));
    }
}

#[test]
fn a_sorcerer_types_costs_and_recovers_by_the_hour() {
    let mut table = Table::with_party();
    table.play(Step::TakeClass(library().class("leggende/stregone").unwrap()).by(OTTAVIO), &[]);
    table.edit(OTTAVIO, |mage| mage.overrule(Stat::SpellPoints, Some(20)));
    assert_eq!(table.refused(cast(FIREBALL)).cause, Cause::NoCostTyped);
    table.edit(OTTAVIO, |mage| mage.spellbook.known.iter_mut().for_each(|known| known.cost = Some(18)));
    table.play(cast(FIREBALL), &[]);
    table.set_rules(|rules| rules.hourly_recovery = true);
    for left in [4, 7] {
        table.play(Clock::Advance(HOUR / 2).command(), &[]);
        assert_eq!(points(&table).0, left);
    }
}
