//! Events as the player reads them.

use crate::app::prelude::*;
use six_twenties::campaign::log::entry::LogLine;
use six_twenties::campaign::log::entry::passages;
use six_twenties::campaign::log::event::{Event, Figure, Purpose};
use six_twenties::campaign::wilds::secrets::Audience;

/// The rest wait for a tap, so that a horde does not slow the page.
const LINES_AT_FIRST: usize = 120;
/// More are written as plain numbers.
const MOST_FACES: usize = 40;
/// From so many creatures up, each gets one line.
const CROWD: usize = 3;

#[component]
pub fn Faces(kept: Vec<i64>, #[prop(optional)] dropped: Vec<i64>) -> impl IntoView {
    let kept = if kept.len() > MOST_FACES {
        listed(&Vec::from_iter(kept.iter().map(InWords::in_words)), " ").into_any()
    } else {
        let face = |face: &i64| view! { <span class="face">{text(face)}</span> };
        kept.iter().map(face).collect_view().into_any()
    };
    let dropped = dropped
        .iter()
        .map(|face| view! { <s class="face" title=t!(events.dropped)>{text(face)}</s> })
        .collect_view();
    view! { <span class="faces">{kept} {dropped}</span> }
}

fn is_weighty(event: &Event) -> bool {
    match event {
        Event::ConditionBegins { kind } => kind.is_harmful(),
        Event::Critical
        | Event::Dealt { .. }
        | Event::Falls
        | Event::Died
        | Event::Slain
        | Event::DiesIn { .. }
        | Event::DiesInRounds { .. }
        | Event::Stunned { .. }
        | Event::Disarmed
        | Event::Rises { .. }
        | Event::MoraleDue
        | Event::Routed
        | Event::Levelled { .. }
        | Event::Meets { .. }
        | Event::FallsDue { .. }
        | Event::OwesUpkeep { .. }
        | Event::DomainSecured { .. }
        | Event::Strays { .. }
        | Event::RestDue
        | Event::LightGoesOut { .. } => true,
        _ => false,
    }
}

/// Whether someone has something to do that the app has not done.
pub fn is_left_to_do(event: &Event) -> bool {
    matches!(
        event,
        Event::LeftToReferee { .. }
            | Event::NotAutomated
            | Event::UnknownTreasure { .. }
            | Event::NoTargets
            | Event::LosesLevels { .. }
            | Event::TypedMayBeStale
            | Event::Overloaded
    )
}

fn is_a_save(event: &Event) -> bool {
    matches!(event, Event::Saved { .. } | Event::FailedSave { .. })
}

/// Without what would be the same for every creature that saves.
fn briefly(event: &Event) -> String {
    match event {
        Event::Saved { total, needed, .. } => t!(events.saves_total_against_needed, total, needed),
        Event::FailedSave { total, needed, .. } => {
            t!(events.fails_total_against_needed, total, needed)
        }
        Event::Damaged { amount, left: 0 } => t!(events.takes_amount_damage[amount], amount),
        _ => text(event),
    }
}

/// The line's sentence without a monster's hit points, if this audience may not know them.
pub fn veiled(line: &LogLine, audience: Audience) -> Option<String> {
    match line.event {
        _ if audience.sees_preparations() || !line.who.characters.is_empty() => None,
        Event::Damaged { amount, .. } => Some(t!(events.takes_amount_damage[amount], amount)),
        Event::Healed { .. } | Event::Regenerates { .. } => Some(t!(events.wounds_close)),
        Event::Rises { .. } => Some(t!(events.gets_up)),
        Event::Changed {
            figure: Figure::HitPoints,
            ..
        } => Some(t!(events.hit_points_changed)),
        _ => None,
    }
}

#[component]
fn Line(event: Event, brief: bool, veiled: Option<String>) -> impl IntoView {
    match event {
        Event::Handful { purpose, faces } => view! {
            <p class="roll">
                <span class="notation">{text(&purpose) + " "}</span>
                <Faces kept=faces />
            </p>
        }
        .into_any(),
        Event::Rolled {
            purpose,
            notation,
            total,
            kept,
            dropped,
        } => {
            let is_free = purpose == Purpose::Free;
            let label = if is_free {
                notation
            } else {
                join!("{0} {1}", purpose, notation)
            };
            let says_more = !dropped.is_empty() || kept != [total];
            view! {
                <p class="roll" class:free=is_free>
                    <span class="notation">{label + " "}</span>
                    {says_more.then(|| view! { <Faces kept dropped /> })}
                    <b>{join!(" = {0}", total)}</b>
                </p>
            }
            .into_any()
        }
        Event::AsClass { .. } => view! { <p class="as-class">{text(&event)}</p> }.into_any(),
        _ => {
            let sentence =
                veiled.unwrap_or_else(|| if brief { briefly(&event) } else { text(&event) });
            view! {
                <p class:weighty=is_weighty(&event) class:ruling=is_left_to_do(&event)>
                    {sentence}
                </p>
            }
            .into_any()
        }
    }
}

/// A name is given once, until the lines turn to someone else. Secrets are left
/// out while the players are looking.
#[component]
pub fn Events(
    lines: Vec<LogLine>,
    /// Gives the date of the first line too.
    #[prop(optional)]
    dated: bool,
) -> impl IntoView {
    let preferences = use_preferences();
    let is_whole = RwSignal::new(lines.len() <= LINES_AT_FIRST);
    let told = move || {
        let most = if is_whole.get() {
            lines.len()
        } else {
            LINES_AT_FIRST
        };
        let audience = preferences.audience();
        let lines = audience.told(&lines[..most]);
        let named = passages(&lines).filter(|passage| !passage[0].who.name.is_empty());
        let is_crowd = named.count() >= CROWD;
        let brief = lines.iter().filter(|line| is_a_save(&line.event)).count() >= CROWD;
        let mut last = lines.first().filter(|_| !dated).map(|line| line.time);
        let draw = |passage: &[LogLine]| {
            let LogLine { time, who, .. } = &passage[0];
            let is_later = last.replace(*time) != Some(*time);
            let name = (!who.name.is_empty()).then(|| text(&who.name));
            let is_run_on = is_crowd && name.is_some();
            let line = |line: &LogLine| {
                let (event, veiled) = (line.event.clone(), veiled(line, audience));
                view! { " " <Line event brief veiled /> }
            };
            view! {
                {is_later.then(|| view! { <small>{date(*time)}</small> })}
                <div class="passage" class:run-on=is_run_on>
                    {name.map(|name| view! { <span class="who">{name}</span> })}
                    {passage.iter().map(line).collect_view()}
                </div>
            }
        };
        passages(&lines).map(draw).collect_view()
    };
    view! {
        <div class="events">
            {told}
            <Show when=move || !is_whole.get()>
                <Button on:click=move |_| is_whole.set(true)>{t!(common.show_it_all)}</Button>
            </Show>
        </div>
    }
}
