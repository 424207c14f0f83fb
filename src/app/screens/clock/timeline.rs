//! What falls due next.

use crate::app::components::table::use_advance;
use crate::app::prelude::*;
use six_twenties::engine::milestones;
use six_twenties::units::Span;

const MILESTONES_SHOWN: usize = 12;

#[derive(Clone, PartialEq)]
struct Milestone {
    /// A milestone has no id, but it keeps its date and its subject.
    key: String,
    who: String,
    what: String,
    wait: Span,
}

#[component]
pub fn Timeline() -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let coming = Memo::new(move |_| {
        let save = game.save();
        let lines = milestones(&save, MILESTONES_SHOWN, preferences.audience());
        Vec::from_iter(lines.iter().map(|line| Milestone {
            key: join!("{0} {1}", line.time.0, line.who.name),
            who: text(&line.who.name),
            what: text(line),
            wait: line.time - save.campaign.time,
        }))
    });
    let furthest = Signal::derive(move || coming.read().last().map_or(1, |last| last.wait.0));
    let nothing = || view! { <p class="hint">{t!(common.nothing_falls_due)}</p> };
    view! {
        <Card title=t!(clock.what_comes_next)>
            <Show when=move || !coming.read().is_empty() fallback=nothing>
                <ul class="list">
                    <Each each=move || coming.get() key=|milestone| milestone.key.clone() let:milestone>
                        <MilestoneRow milestone furthest />
                    </Each>
                </ul>
            </Show>
        </Card>
    }
}

/// A tap moves the clock on to it.
#[component]
fn MilestoneRow(milestone: Signal<Milestone>, furthest: Signal<i64>) -> impl IntoView {
    let advance = use_advance();
    let wait = move || milestone.read().wait;
    let title = move || {
        listed(
            &[milestone.get().who, t!(clock.in_wait, wait = wait())],
            " · ",
        )
    };
    view! {
        <li>
            <button type="button" class="whole" on:click=move |_| advance(wait().max(Span(1)))>
                <Caption title detail=move || milestone.get().what>
                    <Gauge part=move || wait().0 whole=furthest />
                </Caption>
                <Glyph icon=Icon::Forward />
            </button>
        </li>
    }
}
