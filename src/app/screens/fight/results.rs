//! What has happened in this round, latest first.

use crate::app::components::events::Events;
use crate::app::prelude::*;
use six_twenties::campaign::log::entry::LogEntry;

const MOST_ENTRIES: usize = 20;
/// Of one entry. The attacks of a horde run to thousands.
const MOST_LINES: usize = 80;

#[component]
pub fn Results() -> impl IntoView {
    let latest = use_game().select(|campaign| {
        let mut entries = campaign.round_results().cloned();
        let shown = Vec::from_iter(entries.by_ref().take(MOST_ENTRIES));
        (shown, entries.next().is_some())
    });
    view! {
        <Card title=t!(fight.this_round) class:this-round=true attr:tabindex="0">
            <Show when=move || latest.read().0.is_empty()>
                <p class="hint">{t!(common.nothing_yet)}</p>
            </Show>
            <ul class="list">
                <Each each=move || latest.read().0.clone() key=|entry| entry.step let:entry>
                    <li class="logged">{move || told(&entry.get())}</li>
                </Each>
            </ul>
            <Show when=move || latest.read().1>
                <p class="hint">{t!(fight.earlier_results_in_log)}</p>
            </Show>
        </Card>
    }
}

fn told(entry: &LogEntry) -> AnyView {
    let lines = Vec::from_iter(entry.lines.iter().take(MOST_LINES).cloned());
    let is_cut = lines.len() < entry.lines.len();
    view! {
        <div class="stack close">
            <Events lines />
            {is_cut.then(|| view! { <p class="hint">{t!(fight.rest_in_log)}</p> })}
        </div>
    }
    .into_any()
}
