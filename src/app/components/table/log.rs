//! Entries of the log, latest first.

use crate::app::components::events::Events;
use crate::app::prelude::*;
use six_twenties::campaign::log::entry::LogEntry;

/// So many more entries are shown at each tap.
pub const ENTRIES_AT_A_TIME: i64 = 30;

/// The campaign's entries that are `wanted`, a few at a time.
#[component]
pub fn LogEntries(wanted: Callback<Arc<LogEntry>, bool>, at_first: i64) -> impl IntoView {
    let preferences = use_preferences();
    let asked = use_router().number("shown", at_first);
    let most = move || asked.get().max(1);
    // Old pages are unpacked as they are reached, so this reads no further than it must.
    let latest = use_game().select(move |campaign| {
        let audience = preferences.audience();
        let is_shown = |entry: &&Arc<LogEntry>| {
            audience.sees_entry(entry)
                && entry.events().any(|event| audience.is_told(event))
                && wanted.run(Arc::clone(entry))
        };
        let mut entries = campaign.log.entries().rev().filter(is_shown).cloned();
        let shown = Vec::from_iter(entries.by_ref().take(most() as usize));
        (shown, entries.next().is_some())
    });
    let has_any = move || !latest.read().0.is_empty();
    let has_earlier = move || latest.read().1;
    view! {
        <Show when=has_any fallback=|| view! { <p class="hint">{t!(common.nothing_yet)}</p> }>
            <div class="stack">
                <ul class="list">
                    <Each each=move || latest.get().0 key=|entry| entry.step let:entry>
                        <Logged entry />
                    </Each>
                </ul>
                <Show when=has_earlier>
                    <Button on:click=move |_| _ = asked.set(most() + ENTRIES_AT_A_TIME)>
                        {t!(table.show_earlier)}
                    </Button>
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn Logged(entry: Signal<Arc<LogEntry>>) -> impl IntoView {
    let contents = move || {
        let entry = entry.get();
        let time = entry
            .lines
            .first()
            .map(|line| line.time)
            .unwrap_or_default();
        view! {
            <Events lines=entry.lines.clone() />
            <div class="margin">
                <small>{date(time)}</small>
                {entry.undone.then(|| view! { <span class="badge">{t!(common.undone)}</span> })}
            </div>
        }
    };
    view! { <li class="logged" class:undone=move || entry.read().undone>{contents}</li> }
}
