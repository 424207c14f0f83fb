//! Events as the player reads them.

use crate::app::prelude::*;
use six_twenties::campaign::log::entry::LogLine;
use six_twenties::campaign::log::event::{Event, Purpose};

#[component]
pub fn Faces(kept: Vec<i64>, #[prop(optional)] dropped: Vec<i64>) -> impl IntoView {
    let kept = kept
        .iter()
        .map(|face| view! { <span class="face">{text(face)}</span> })
        .collect_view();
    let dropped = dropped
        .iter()
        .map(|face| view! { <s class="face" title=t!("Dropped")>{text(face)}</s> })
        .collect_view();
    view! { <span class="faces">{kept} {dropped}</span> }
}

#[component]
fn Line(event: Event) -> impl IntoView {
    let Event::Rolled {
        purpose,
        notation,
        total,
        kept,
        dropped,
    } = event
    else {
        let is_weighty = matches!(
            event,
            Event::Critical
                | Event::Dealt { .. }
                | Event::Died
                | Event::Slain
                | Event::Levelled { .. }
        );
        return view! { <p class:weighty=is_weighty>{text(&event)}</p> }.into_any();
    };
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
    let told = move || {
        let lines = preferences.audience().told(&lines);
        let line = |(place, line): (usize, &LogLine)| {
            let last = place.checked_sub(1).map(|place| &lines[place]);
            let is_later = last.map_or(dated, |last| last.time != line.time);
            let is_named = !line.who.name.is_empty()
                && (is_later || last.is_none_or(|last| last.who != line.who));
            view! {
                {is_later.then(|| view! { <small>{date(line.time)}</small> })}
                {is_named.then(|| view! { <span class="who">{text(&line.who.name)}</span> })}
                <Line event=line.event.clone() />
            }
        };
        lines.iter().enumerate().map(line).collect_view()
    };
    view! { <div class="events">{told}</div> }
}
