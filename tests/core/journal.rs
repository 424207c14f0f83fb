//! The calendar, scheduled events, upkeep and notes.

use crate::steps::count;
use crate::support::{Party, Table};
use six_twenties::campaign::journal::{Appointment, Note, Repeat};
use six_twenties::campaign::log::entry::{LogLine, Subject, told_together};
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::engine::{Command, Edit, Event, EventKind, Refusal, forecast, milestones};
use six_twenties::rules::calendar::{Calendar, Date, Month, Season};
use six_twenties::rules::coins::Purse;
use six_twenties::units::{GameTime, Gold, Span};
use std::sync::Arc;

fn date(day: i64, month: i64, year: i64) -> Date {
    Date { year, month, day }
}

fn tax(date: Date, repeat: Repeat) -> Appointment {
    Appointment {
        title: "The baron's tax".into(),
        date,
        hour: 8,
        repeat,
        days: 10,
        ..Appointment::default()
    }
}

fn today(table: &Table) -> Date {
    table.rules().calendar.date(table.campaign().time)
}

#[test]
fn every_day_has_one_date_in_any_calendar() {
    let month = |days| Month {
        days,
        ..Month::default()
    };
    let mut odd = Calendar {
        months: vec![month(7), month(1), month(28)],
        start: Date::default(),
    };
    let now = GameTime::default() + Span::days(500);
    odd.set_today(now, date(3, 3, 0));
    assert_eq!(odd.date(now), date(3, 3, 0));
    for calendar in [&odd, &Calendar::usual()] {
        for time in (0..800).map(|day| GameTime::default() + Span::days(day)) {
            assert_eq!(calendar.midnight(calendar.date(time)), time);
            assert_eq!(calendar.date(calendar.next_month(time)).day, 1);
        }
    }
    let usual = Calendar::usual();
    assert_eq!(
        [1, 2, 12].map(|months| usual.months_from(GameTime::default(), months)),
        [31, 61, 365].map(Span::days)
    );
    assert_eq!(usual.month_of(usual.date(now)).season, Season::Summer);
}

#[test]
fn an_event_repeats_on_its_own_day_even_after_a_short_month() {
    let calendar = Calendar::usual();
    let first_three = |appointment: Appointment| {
        let next = |now: &GameTime| appointment.next(*now, &calendar);
        let times = std::iter::successors(next(&GameTime::default()), next).take(3);
        Vec::from_iter(times.map(|time| calendar.date(time)))
    };
    let first = date(31, 1, 2);
    assert_eq!(first_three(tax(first, Repeat::Never)), [first]);
    assert_eq!(
        first_three(tax(first, Repeat::Days)),
        [first, date(10, 2, 2), date(20, 2, 2)]
    );
    assert_eq!(
        first_three(tax(first, Repeat::Monthly)),
        [first, date(28, 2, 2), date(31, 3, 2)]
    );
    assert_eq!(
        first_three(tax(first, Repeat::Yearly)),
        [first, date(31, 1, 3), date(31, 1, 4)]
    );
}

#[test]
fn the_clock_stops_for_an_event_and_remembers_where_it_was_going() {
    let (mut table, _) = Table::with_party();
    let goal = table.campaign().time + Span::days(28);
    table.roll(Command::Schedule {
        appointment: tax(date(10, 3, 1), Repeat::Monthly),
    });
    let end = forecast(table.save(), Span::days(28), Audience::Referee)
        .unwrap()
        .end;
    assert_eq!(
        table.advance(Span::days(28)),
        [
            Event::TimePassed {
                span: Span::days(9)
            },
            Event::FallsDue {
                title: "The baron's tax".into(),
                public: false
            },
            Event::ClockStops {
                left: Span::days(19)
            }
        ]
    );
    assert_eq!(
        (table.campaign().time, table.campaign().journal.bound_for),
        (end, Some(goal))
    );
    assert!(table.campaign().journal.appointments[0].is_waiting);
    table.advance(Span::HOUR);
    assert_eq!(table.campaign().journal.bound_for, Some(goal));
    table.advance(Span::days(19) - Span::HOUR);
    assert_eq!(
        (today(&table), table.campaign().journal.bound_for),
        (date(29, 3, 1), None)
    );
}

#[test]
fn an_event_in_the_night_is_told_on_waking_and_is_the_referees_secret() {
    let (mut table, _) = Table::with_party();
    let appointment = Appointment {
        hour: 10,
        ..tax(date(1, 3, 1), Repeat::Never)
    };
    table.roll(Command::Schedule { appointment });
    let listed = |audience| milestones(table.save(), 99, audience).len();
    assert_eq!(listed(Audience::Referee), listed(Audience::Players) + 1);
    let told = table.roll(Command::Sleep);
    assert_eq!(count(&told, EventKind::FallsDue), 1);
    assert_eq!(
        told.iter()
            .filter(|event| Audience::Players.is_told(event))
            .count(),
        told.len() - 1
    );
    assert_eq!(table.campaign().time.time_of_day(), Span::hours(16));
}

#[test]
fn an_event_that_could_never_come_is_refused() {
    let (mut table, _) = Table::with_party();
    let mut refused = |date| {
        table.refused(Command::Schedule {
            appointment: tax(date, Repeat::Never),
        })
    };
    assert_eq!(refused(date(1, 3, 1)), Refusal::AlreadyPast);
    assert!(matches!(
        refused(date(31, 4, 1)),
        Refusal::NoSuchDay { days: 30, .. }
    ));
}

#[test]
fn upkeep_falls_due_with_each_month_of_the_calendar_and_can_be_paid_late() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    table.set_rules(|rules| Arc::make_mut(&mut rules.calendar).months[2].days = 10);
    table.arrange(igor, |igor| {
        igor.purse = Purse {
            banked: Gold(250),
            ..Purse::default()
        }
    });
    table.edit(igor, Edit::Upkeep(Gold(100)));
    table.advance(Span::days(9));
    assert_eq!(table.gold(igor), Gold(250));
    assert!(
        table
            .advance(Span::days(31))
            .contains(&Event::PaysUpkeep { cost: Gold(200) })
    );
    assert!(
        table
            .advance(Span::days(61))
            .contains(&Event::OwesUpkeep { owed: Gold(200) })
    );
    assert!(matches!(
        table.refused(Command::PayUpkeep { who: igor }),
        Refusal::NotEnoughGold { .. }
    ));
    table.edit(igor, Edit::Banked(Gold(500)));
    table.roll(Command::PayUpkeep { who: igor });
    assert_eq!(
        (table.gold(igor), table.character(igor).life.upkeep.owed),
        (Gold(300), Gold::ZERO)
    );
}

#[test]
fn a_note_goes_to_the_bin_whole_and_a_blank_line_is_not_written() {
    let mut table = Table::default();
    let note = Note {
        title: "Rumours".into(),
        text: "The miller lies.".into(),
        ..Note::default()
    };
    table.roll(Command::PutNote { note: note.clone() });
    table.roll(Command::RemoveNote {
        note: table.campaign().journal.notes[0].id,
    });
    table.roll(Command::Restore {
        binned: table.save().bin[0].id,
    });
    assert_eq!(table.campaign().journal.notes[0].text, note.text);
    assert_eq!(
        table.refused(Command::Write {
            text: " ".into(),
            public: true
        }),
        Refusal::NothingWritten
    );
}

#[test]
fn editing_the_calendar_neither_moves_an_event_nor_skips_it() {
    let (mut table, _) = Table::with_party();
    let now = table.campaign().time;
    table.roll(Command::Schedule {
        appointment: tax(date(5, 6, 1), Repeat::Never),
    });
    table.set_rules(|rules| {
        let months = rules.calendar.months[1..].to_vec();
        Arc::make_mut(&mut rules.calendar).set_months(now, months);
    });
    let due = table.campaign().journal.appointments[0].date;
    assert_eq!((today(&table), due), (date(1, 2, 1), date(5, 5, 1)));
    let mut rules = table.rules().clone();
    Arc::make_mut(&mut rules.calendar).set_today(now, date(1, 7, 1));
    assert_eq!(
        count(
            &table.roll(Command::ChangeRules {
                rules: rules.into()
            }),
            EventKind::FallsDue
        ),
        1
    );
}

#[test]
fn another_tables_rules_leave_the_date_alone() {
    let (mut table, _) = Table::with_party();
    let now = table.campaign().time;
    table.set_rules(|rules| Arc::make_mut(&mut rules.calendar).set_today(now, date(9, 9, 576)));
    table.roll(Command::ReplaceRules {
        rules: Arc::default(),
    });
    assert_eq!(today(&table), date(9, 9, 576));
}

#[test]
fn the_players_preview_does_not_stop_at_a_secret_event() {
    let (mut table, _) = Table::with_party();
    table.roll(Command::Schedule {
        appointment: tax(date(2, 3, 1), Repeat::Never),
    });
    let end = forecast(table.save(), Span::WEEK, Audience::Players)
        .unwrap()
        .end;
    assert_eq!(end, table.campaign().time + Span::WEEK);
}

#[test]
fn the_clock_can_go_all_the_way_past_an_event() {
    let mut table = Table::default();
    let appointment = tax(date(3, 3, 1), Repeat::Days);
    table.play(Command::Schedule { appointment }, &[]);
    let events = table.play(
        Command::AdvanceAllTheWay {
            span: Span::days(31),
        },
        &[],
    );
    assert_eq!(today(&table), date(1, 4, 1));
    assert_eq!(count(&events, EventKind::FallsDue), 3);
    assert!(table.campaign().journal.appointments[0].is_waiting);
}

#[test]
fn a_past_event_can_be_renamed_but_not_moved_to_another_past_day() {
    let mut table = Table::default();
    let appointment = tax(date(3, 3, 1), Repeat::Never);
    table.play(Command::Schedule { appointment }, &[]);
    table.advance(Span::WEEK);
    let mut appointment = table.campaign().journal.appointments[0].clone();
    appointment.title = "The tithe".into();
    table.play(
        Command::Schedule {
            appointment: appointment.clone(),
        },
        &[],
    );
    assert_eq!(table.campaign().journal.appointments[0].title, "The tithe");
    appointment.date = date(2, 3, 1);
    assert_eq!(
        table.refused(Command::Schedule { appointment }),
        Refusal::AlreadyPast
    );
}

#[test]
fn what_happens_alike_to_several_is_told_once() {
    let (
        _,
        Party {
            igor, berta, lince, ..
        },
    ) = Table::with_party();
    let line = |name: &str, id, amount| LogLine {
        time: GameTime::default(),
        who: Subject {
            name: name.into(),
            characters: vec![id],
        },
        event: Event::Damaged { amount, left: 5 },
    };
    let lines = [
        line("Igor", igor, 1),
        line("Berta", berta, 1),
        line("Lince", lince, 2),
    ];
    let names = Vec::from_iter(
        told_together(&lines)
            .into_iter()
            .map(|line| line.who.name.english),
    );
    assert_eq!(names, ["Igor, Berta", "Lince"]);
}
