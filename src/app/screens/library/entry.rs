//! An entry's page.

use super::class::ClassPage;
use super::game::GamePage;
use super::lookup::{Followed, Missing};
use super::monster::MonsterPage;
use super::race::RacePage;
use super::table::TablePage;
use crate::app::components::library::{
    ForEachCharacter, ItemDescription, Prose, SpellDescription, copy_entry,
};
use crate::app::prelude::*;
use crate::app::state::packs::{Wanted, use_packs};
use six_twenties::content::item::Item;
use six_twenties::content::library::Found;
use six_twenties::content::pack::Entry;
use six_twenties::content::spell::Spell;
use six_twenties::units::Copper;

#[component]
pub fn EntryScreen(id: String) -> impl IntoView {
    let game = use_game();
    use_packs().load(Wanted::All);
    let id = StoredValue::new(id);
    let found = move || game.library().find(&id.read_value()).ok();
    view! {
        <Given value=found fallback=move || view! { <Missing id=id.get_value() /> } let:found>
            <EntryPage found />
        </Given>
    }
}

#[component]
fn EntryPage(found: Signal<Found>) -> impl IntoView {
    let entry = Signal::derive(move || found.get().entry);
    view! {
        <Screen title=move || entry_name(&entry.get())>
            <p class="subtitle">{move || join!("{0} · {1}", entry.get().kind(), found.get().pack.name)}</p>
            <Afresh key=move || entry.get().kind().id()>{body(entry)}</Afresh>
            <Tools entry />
        </Screen>
    }
}

fn body(entry: Signal<Entry>) -> AnyView {
    match Followed::of(entry) {
        Followed::Monster(monster) => view! { <MonsterPage monster /> }.into_any(),
        Followed::Spell(spell) => view! { <SpellPage spell /> }.into_any(),
        Followed::Item(item) => view! { <ItemPage item /> }.into_any(),
        Followed::Class(class) => view! { <ClassPage class /> }.into_any(),
        Followed::Race(race) => view! { <RacePage race /> }.into_any(),
        Followed::Game(game) => view! { <GamePage game /> }.into_any(),
        Followed::Table(table) => view! { <TablePage table /> }.into_any(),
        Followed::Note(note) => {
            view! { <Prose words=Signal::derive(move || note.get().text.clone()) /> }.into_any()
        }
    }
}

#[component]
fn SpellPage(spell: Signal<Arc<Spell>>) -> impl IntoView {
    let teach = move |who: Id| Command::Learn {
        cost: None,
        who,
        spell: spell.get(),
    };
    view! {
        <SpellDescription spell>
            <ForEachCharacter label=t!(library.teach_it_to) command=teach />
        </SpellDescription>
    }
}

#[component]
fn ItemPage(item: Signal<Arc<Item>>) -> impl IntoView {
    let is_sold = move || item.get().cost > Copper::ZERO;
    let buy = move |who: Id| Command::Buy {
        who,
        item: item.get(),
    };
    let give = move |who: Id| Command::Take {
        who,
        item: item.get(),
    };
    view! {
        <ItemDescription item>
            <Show when=is_sold>
                <ForEachCharacter label=t!(library.buy_it_for) command=buy />
            </Show>
            <ForEachCharacter label=t!(common.give_it_to) command=give />
        </ItemDescription>
    }
}

#[component]
fn Tools(entry: Signal<Entry>) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let id = move || entry.get().id().to_string();
    let is_homebrew = Memo::new(move |_| game.library().is_homebrew(&id()));
    let hides_shipped = Memo::new(move |_| game.library().shipped_entry(&id()).is_some());
    let restore = move |_| game.dispatch(Command::RemoveEntry { entry: id() });
    let remove = move |_| {
        game.dispatch_then(Command::RemoveEntry { entry: id() }, move || {
            router.go(Route::Library)
        })
    };
    view! {
        <div class="buttons">
            <LinkButton href=move || Route::Editor(id()).href() icon=Icon::Edit>{t!(common.edit)}</LinkButton>
            <Button icon=Icon::Copy on:click=move |_| copy_entry(entry.get())>{t!(library.copy_and_edit)}</Button>
            <Show when=move || is_homebrew.get() && hides_shipped.get()>
                <Button on:click=restore>{t!(library.back_packs_version)}</Button>
            </Show>
            <Show when=move || is_homebrew.get() && !hides_shipped.get()>
                <Button icon=Icon::Bin on:click=remove>{t!(common.remove)}</Button>
            </Show>
        </div>
    }
}
