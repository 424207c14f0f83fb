//! The game clock: what everyone is doing, what comes next, and moving it on.

use super::conditions;
use crate::app::prelude::*;
use six_twenties::campaign::log::entry::LogLine;
use six_twenties::engine::{forecast, milestones};
use six_twenties::rules::days::{Activity, Days, IDLE_MONTH};
use six_twenties::units::{Span, TimeUnit};

use crate::app::screens::sheet;
use crate::app::widgets::events;

const COUNTS: [i64; 6] = [1, 2, 3, 4, 6, 12];
const MILESTONES_SHOWN: usize = 12;

pub fn view() -> Node {
    let campaign = campaign();
    let count = input::number("count", 1);
    let times = (*count.value).clamp(1, 9_999);
    let units = TimeUnit::VARIANTS.iter().map(|unit| {
        let span = campaign.rules.span_of(*unit) * times;
        button(text(unit)).tap(move || propose(span))
    });
    let usual = count.part(
        COUNTS
            .iter()
            .position(|usual| *usual == times)
            .unwrap_or(usize::MAX),
        |count, place| *count = COUNTS[place],
    );
    let advance = card(date(campaign.time))
        .kid(row().class("bottom").kid(segments(
            t!("Advance by"),
            COUNTS.iter().map(|count| text(count)).collect(),
            usual,
        )))
        .kid(
            div("keys units")
                .kids(units)
                .kid(button(t!("Sleep@verb")).does(Command::Sleep)),
        )
        .kid(fold(t!("Another number")).kid(stepper(t!("How many"), count, 1..=9_999)));
    let everyone = buttons()
        .kid(button(t!("All go adventuring")).does(Command::AllTakeUp {
            activity: Activity::Adventuring,
        }))
        .kid(button(t!("All rest")).does(Command::AllTakeUp {
            activity: Activity::Resting,
        }))
        .kid(button(t!("All drill")).does(Command::AllTakeUp {
            activity: Activity::Drilling,
        }))
        .kid(button(t!("All back to town")).does(Command::AllTakeUp {
            activity: Activity::Idle,
        }));
    let living = campaign
        .characters
        .iter()
        .filter(|character| !character.dead);
    let doings = card(t!("What everyone is doing")).kid(everyone).kid(
        stack()
            .class("members")
            .kids(living.map(|character| doing(character))),
    );
    let doings = if campaign.characters.is_empty() {
        super::nobody()
    } else {
        doings
    };
    super::page(t!("Clock")).kid(
        columns()
            .kid(stack().kid(advance).kid(timeline()))
            .kid(doings),
    )
}

/// Shows what would happen before it does. A short span in which nothing falls due just passes.
pub fn propose(span: Span) {
    let command = Command::Advance { span };
    // Giving a command that cannot be foreseen says why.
    let Ok(foreseen) = forecast(&store::save(), span) else {
        return store::act(command);
    };
    if foreseen.is_empty() && span < Span::DAY {
        return store::act(command);
    }
    dialog::open(t!("Advance {0}", duration(span)), move || {
        let preview = if foreseen.is_empty() {
            hint(t!("Nothing falls due."))
        } else {
            events::dated(&foreseen[..foreseen.len().min(80)])
        };
        stack()
            .kid(preview)
            .kid(hint(t!(
                "Only those who are resting heal. The clock stops for each roll that falls due."
            )))
            .kid(
                button(t!("Go on to {0}", date(campaign().time + span)))
                    .primary()
                    .does(command.clone()),
            )
    });
}

fn timeline() -> Node {
    let now = campaign().time;
    let milestones = milestones(&store::save(), MILESTONES_SHOWN);
    let furthest = milestones.last().map_or(1, |last| (last.time - now).0);
    let line = |line: &LogLine| {
        let wait = line.time - now;
        let what = caption(
            join!("{0} · {1}", line.who.name, t!("in {0}", wait)),
            text(&line.event),
        )
        .kid(gauge(wait.0, furthest));
        el("li").kid(
            bare_button("whole")
                .kid(what)
                .kid(Icon::Forward.node())
                .tap(move || propose(wait.max(Span(1)))),
        )
    };
    card(t!("What comes next")).kid(if milestones.is_empty() {
        hint(t!("Nothing falls due."))
    } else {
        list().kids(milestones.iter().map(line))
    })
}

pub fn progress(character: &Character) -> Text {
    let life = &character.life;
    match (&life.course, character.days()) {
        (Some(course), Days::Training) => t!("{0}: {1} to go", course.way, duration(course.left)),
        (Some(course), _) => t!("{0}: paused, {1} to go", course.way, duration(course.left)),
        (None, Days::Idle) => t!(
            "idle for {0} of {1} days",
            life.counts.idle.count(Span::DAY),
            IDLE_MONTH.count(Span::DAY)
        ),
        _ => "".into(),
    }
}

pub fn activity(label: Text, character: &Character) -> Node {
    let id = character.id;
    menu(
        label,
        saving(character.life.activity, move |activity| Command::TakeUp {
            who: id,
            activity,
        }),
    )
}

fn doing(character: &Character) -> Node {
    let (id, name) = (character.id, sheet::name(character));
    let fuel = character.fuel();
    let controls = row()
        .class("bottom")
        .kid(activity(name.clone(), character).class("named"))
        .maybe(fuel.map(|fuel| {
            icon_button(Icon::Light, t!("{0} lights: {1}", name, fuel))
                .does(Command::Light { who: id, fuel })
        }))
        .when(rules().losses, || {
            icon_button(Icon::Sick, t!("Sickness or privation: {0}", name))
                .tap(move || conditions::afflict(id))
        });
    let effects = el("span").class("badges").kids(
        character
            .life
            .conditions
            .iter()
            .map(conditions::effect_badge),
    );
    stack()
        .class("ruled close")
        .kid(controls)
        .kid(hint(progress(character)))
        .kid(effects)
        .kid(conditions::affliction_list(character))
}
