//! Searching the library, on its own screen or in a dialog.

use super::prose::language_of;
use crate::app::prelude::*;
use six_twenties::content::item::ItemKind;
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::search::Query;
use six_twenties::units::Copper;

/// How many rows a picker starts with before anything is typed, and adds at a time.
const BROWSING: usize = 60;
const SEARCHING: usize = 25;

/// A search among one kind of entry.
#[component]
pub fn Picker(
    kind: EntryKind,
    typed: Model<String>,
    /// What to search for, if that is not all of what is typed.
    #[prop(optional, into)]
    wanted: Option<Signal<String>>,
    /// Whether a result is offered at all.
    #[prop(optional, into)]
    admits: Option<Callback<Found, bool>>,
    /// Results with a lower rank come first.
    #[prop(optional, into)]
    rank: Option<Callback<Found, i64>>,
    /// Makes a result's `<li>`, once.
    #[prop(into)]
    row: Callback<Found, AnyView>,
) -> impl IntoView {
    let game = use_game();
    let wanted = Memo::new(move |_| wanted.map_or_else(|| typed.get(), |wanted| wanted.get()));
    let matches = Memo::new(move |_| {
        let query = Query {
            text: wanted.get(),
            kind: Some(kind),
            ..Query::default()
        };
        game.library().search(&query)
    });
    let offered = Memo::new(move |_| {
        let mut offered = matches.get();
        offered.retain(|found| admits.is_none_or(|admits| admits.run(found.clone())));
        if let Some(rank) = rank {
            offered.sort_by_cached_key(|found| rank.run(found.clone()));
        }
        offered
    });
    let extra = RwSignal::new(0);
    Effect::watch(move || wanted.track(), move |(), _, _| extra.set(0), false);
    let limit = move || {
        extra.get()
            + if wanted.read().is_empty() {
                BROWSING
            } else {
                SEARCHING
            }
    };
    let shown = move || Vec::from_iter(offered.read().iter().take(limit()).cloned());
    let left = Signal::derive(move || offered.read().len().saturating_sub(limit()));
    view! {
        <div class="stack picker">
            <SearchBox value=typed />
            <PackStatus />
            <Show when=move || offered.read().is_empty()>
                <p class="hint" role="status">{t!(common.nothing_name)}</p>
            </Show>
            <ul class="list">
                <Each each=shown key=|found: &Found| found.entry.id().to_string() let:found>
                    {row.run(found.get_untracked())}
                </Each>
            </ul>
            <ShowMore left on_more=move || *extra.write() += BROWSING />
        </div>
    }
}

#[component]
pub fn SearchBox(value: Model<String>) -> impl IntoView {
    view! {
        <Input
            value
            kind="search"
            exact=true
            live=true
            attr:placeholder=t!(library.search_by_name)
            attr:aria-label=t!(library.search_by_name)
        />
    }
}

/// Ends a list that is cut short. It is nothing once none are `left`.
#[component]
pub fn ShowMore(left: Signal<usize>, #[prop(into)] on_more: Callback<()>) -> impl IntoView {
    view! {
        <Show when=move || { left.get() > 0 }>
            <p class="hint">{move || t!(common.left_more_show, left = left.get())}</p>
            <Button on:click=move |_| on_more.run(())>{t!(common.show_more)}</Button>
        </Show>
    }
}

/// An entry's name, over its main figures and its pack.
#[component]
pub fn FoundCaption(#[prop(into)] found: Signal<Found>) -> impl IntoView {
    view! {
        <span class="caption">
            <b lang=move || language_of(found.read().entry.name())>
                {move || entry_name(&found.read().entry)}
            </b>
            <small>{move || found.with(summary)}</small>
        </span>
    }
}

fn summary(found: &Found) -> String {
    let mut parts = match &found.entry {
        Entry::Monster(monster) => vec![
            t!(common.hit_dice_hd, hit_dice = hit_dice(monster)),
            t!(common.ac_value, ac = armour_class(monster.ac)),
            only_if(monster.drains(), t!(library.drains)),
        ],
        Entry::Spell(spell) => vec![
            t!(common.spell),
            spell_level(spell.level),
            terms(&spell.lists),
        ],
        Entry::Item(item) => vec![
            text(&if item.magic {
                ItemKind::Magic
            } else {
                item.kind
            }),
            only_if(item.lot > 1, join!("×{0}", item.lot)),
            only_if(item.cost > Copper::ZERO, coins(item.cost)),
        ],
        Entry::Note(note) => vec![text(&note.kind)],
        entry => vec![text(&entry.kind())],
    };
    parts.push(text(&found.pack.name));
    listed(&parts, " · ")
}
