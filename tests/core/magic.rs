//! Slots, spell points and power words.

use crate::steps::{cast_on, form, using};
use crate::steps::{name, take_class};
use crate::support::{Party, Table, attempt, library, seeded};
use proptest::prelude::*;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::sheet::slots::Slots;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Casting;
use six_twenties::content::spell::Spell;
use six_twenties::dice::Asking;
use six_twenties::engine::{Attempt, Command, Edit};
use six_twenties::rules::magic::Spent;
use six_twenties::units::{Gold, Id, Level, Span, SpellLevel};
use std::sync::Arc;

const FIREBALL: &str = "classic/spell-fire_ball";
const TELEPORT: &str = "classic/spell-teleport";
const WORD: &str = "house/lesser-power-word";
const SIGN: &str = "house/lesser-power-sign";

fn cast(who: Id, spell: &str) -> Command {
    cast_on(who, spell, &[])
}

fn memorise(who: Id, spell: &str) -> Command {
    Command::Memorise {
        who,
        form: form(spell),
    }
}

fn through(who: Id, power: &str, spell: &str) -> Command {
    using(
        Origin::Spell {
            slot: None,
            who,
            form: form(spell),
            through: Some(form(power)),
        },
        &[],
    )
}

fn points(table: &Table, who: Id) -> (i64, i64) {
    table.character(who).points(table.rules())
}

fn archmage(casting: Casting) -> (Table, Id) {
    let (mut table, Party { ottavio: who, .. }) = Table::with_party();
    table.arrange(who, |mage| {
        (mage.level, Arc::make_mut(&mut mage.class).casting) = (Level(12), casting)
    });
    let dear = Spell {
        id: "dear".into(),
        level: SpellLevel(1),
        cost: Gold(101),
        ..Spell::default()
    };
    let shipped = [WORD, SIGN, TELEPORT].map(|id| library().spell(id).unwrap());
    for spell in shipped.into_iter().chain([Arc::new(dear)]) {
        table.play(
            Command::Learn {
                who,
                cost: None,
                spell,
            },
            &[],
        );
    }
    (table, who)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn recovery_in_one_step_equals_recovery_in_many(
        points in 0..200i64,
        level in (1..30i64).prop_map(Level),
        steps in prop::collection::vec(0..5_000i64, 0..40),
    ) {
        let spent = Spent { points, carried: 0 };
        let in_many = steps.iter().fold(spent.clone(), |spent, step| spent.after(Span(*step), level));
        prop_assert!((0..=points).contains(&in_many.points));
        prop_assert_eq!(in_many, spent.after(Span(steps.iter().sum()), level));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn points_never_leave_the_pool(moves in prop::collection::vec((0..6usize, 0..14i64), 40)) {
        let (mut table, who) = archmage(Casting::Points);
        for (choice, number) in moves {
            match choice {
                0 => table.edit(who, Edit::Levels(vec![number])),
                1 => _ = table.play(Command::Sleep, &[]),
                _ => {
                    let casting = attempt(through(who, WORD, FIREBALL), table.dice(Asking::Never));
                    _ = table.session.run(&Attempt { overruled: number % 2 == 0, ..casting });
                }
            }
            let (left, pool) = points(&table, who);
            prop_assert!((0..=pool).contains(&left));
        }
    }
}

#[test]
fn a_slot_is_spent_until_rest_and_yesterdays_list_returns_in_a_tap() {
    let (mut table, Party { ottavio: who, .. }) = Table::with_party();
    assert_eq!(
        table.roll(cast(who, FIREBALL))[..1],
        [Event::Cast {
            spell: name(FIREBALL)
        }]
    );
    assert_eq!(table.refused(cast(who, FIREBALL)), Refusal::NotMemorised);
    assert_eq!(
        table.refused(memorise(who, FIREBALL)),
        Refusal::NoFreeSlot {
            level: SpellLevel(3)
        }
    );
    table.play(Command::Sleep, &[]);
    assert_eq!(
        table.play(Command::MemoriseYesterdays { who }, &[]),
        [Event::MemorisedAgain { count: 1 }]
    );
    let book = &table.character(who).spellbook;
    assert_eq!((book.ready(&form(FIREBALL)), book.memorised.len()), (1, 5));
}

#[test]
fn slots_are_counted_as_free_ready_or_cast() {
    let (mut table, Party { ottavio: who, .. }) = Table::with_party();
    let slots = |table: &Table, level| table.character(who).slots_of(0, SpellLevel(level));
    let of = |all, free, cast| Slots { all, free, cast };
    assert_eq!(
        [0, 1, 3, 4].map(|level| slots(&table, level)),
        [of(0, 0, 0), of(2, 0, 0), of(1, 0, 0), of(0, 0, 0)]
    );
    table.roll(cast(who, FIREBALL));
    assert_eq!(slots(&table, 3), of(1, 0, 1));
    table.edit(
        who,
        Edit::Slots {
            pool: 0,
            slots: vec![1, 2, 3],
        },
    );
    assert_eq!(
        [1, 3].map(|level| slots(&table, level)),
        [of(1, 0, 0), of(3, 2, 1)]
    );
    table.play(Command::Sleep, &[]);
    assert_eq!(slots(&table, 3), of(3, 3, 0));
}

#[test]
fn a_power_word_is_forgotten_and_its_spell_is_not() {
    let (mut table, who) = archmage(Casting::Slots);
    table.play(memorise(who, WORD), &[]);
    assert_eq!(
        table.roll(through(who, WORD, FIREBALL))[..1],
        [Event::CastThrough {
            spell: name(FIREBALL),
            power: name(WORD)
        }]
    );
    let book = &table.character(who).spellbook;
    assert_eq!(
        [WORD, FIREBALL].map(|spell| book.ready(&form(spell))),
        [0, 1]
    );
}

#[test]
fn power_words_keep_to_their_limits() {
    let (mut table, who) = archmage(Casting::Points);
    assert_eq!(
        table.refused(through(who, WORD, TELEPORT)),
        Refusal::CannotCarry {
            highest: SpellLevel(3)
        }
    );
    assert_eq!(
        table.refused(through(who, WORD, "dear")),
        Refusal::MaterialsTooDear {
            cost: Gold(101),
            waived: Gold(100)
        }
    );
    table.edit(who, Edit::Silenced(true));
    for casting in [through(who, WORD, FIREBALL), cast(who, FIREBALL)] {
        assert_eq!(table.refused(casting), Refusal::Silenced);
    }
    assert_eq!(
        table.roll(through(who, SIGN, FIREBALL))[..2],
        [
            Event::CastThrough {
                spell: name(FIREBALL),
                power: name(SIGN)
            },
            Event::PointsLeft { left: 67, pool: 79 }
        ]
    );
    table.edit(who, Edit::Silenced(false));
    table.edit(who, Edit::Bound(true));
    assert_eq!(table.refused(through(who, SIGN, FIREBALL)), Refusal::Bound);
    table.roll(through(who, WORD, FIREBALL));
    assert_eq!(points(&table, who), (55, 79));
}

#[test]
fn spell_points_refill_once_a_day_and_need_less_xp() {
    let (mut table, Party { ottavio: who, .. }) = Table::with_party();
    table.play(take_class(who, "ready-made/point-mage"), &[]);
    assert_eq!(
        table.character(who).stat(Stat::NextXp, table.rules()),
        36_000
    );
    table.set_rules(|rules| rules.meditation = true);
    for left in [16, 10] {
        table.roll(cast(who, FIREBALL));
        table.play(Command::Meditate, &[]);
        assert_eq!(points(&table, who), (left, 16));
    }
}

#[test]
fn a_sorcerer_types_costs_and_recovers_by_the_hour() {
    let (mut table, Party { ottavio: who, .. }) = Table::with_party();
    table.play(take_class(who, "leggende/stregone"), &[]);
    table.edit(
        who,
        Edit::Overrule {
            stat: Stat::SpellPoints,
            number: Some(20),
        },
    );
    assert_eq!(table.refused(cast(who, FIREBALL)), Refusal::NoCostTyped);
    table.play(
        Command::SetSpellCost {
            who,
            spell: FIREBALL.into(),
            cost: Some(18),
        },
        &[],
    );
    table.roll(cast(who, FIREBALL));
    assert_eq!(
        table.refused(cast(who, FIREBALL)),
        Refusal::NotEnoughPoints { cost: 18, left: 2 }
    );
    table.set_rules(|rules| rules.hourly_recovery = true);
    for left in [4, 7] {
        table.advance(Span::MINUTE * 30);
        assert_eq!(points(&table, who).0, left);
    }
}
