//! The preview of pasted monsters.

use crate::app::components::library::{monster_in_full, open_newest_entry};
use crate::app::components::lists::{cached, none_or, optional_place, places};
use crate::app::components::reference::FigureList;
use crate::app::components::table::BlockFields;
use crate::app::prelude::*;
use six_twenties::campaign::encounter::{Encounter, Troop};
use six_twenties::content::pack::Entry;
use six_twenties::formats::stat_blocks::{self, StatBlock, Style};
use six_twenties::units::{Choice, read_choice};
use strum::IntoStaticStr;

/// Where pasted monsters go: the `to` of the address.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Destination {
    Fight,
    Encounter,
    Library,
}

impl Destination {
    pub fn href(self) -> String {
        Route::Paste
            .link()
            .with("as", &"monsters")
            .with("to", &self.id())
            .to_string()
    }
}

pub(super) fn use_destination() -> Signal<Option<Destination>> {
    let router = use_router();
    Signal::derive(move || read_choice(router.link().get("to")?, Destination::VARIANTS).ok())
}

/// With no destination in the address, it offers all three.
#[component]
pub fn StatBlocksPreview(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let router = use_router();
    let destination = use_destination();
    let named = Memo::new(move |_| router.link().get("style").map(Style::named).transpose());
    let style = Model::new(
        move || named.get().unwrap_or_default(),
        move |style: Option<Style>| router.put("style", &style.map_or("", Choice::id)),
    );
    let accept = Callback::new(move |troops| view! { <Accept troops destination /> }.into_any());
    view! {
        <Given
            value=move || named.get().err()
            fallback=move || view! { <PastedMonsters pasted=text style accept /> }
            let:invalid
        >
            <Alert message=move || invalid.get().within("style").in_words() />
            <StyleSelect style />
        </Given>
    }
}

/// `accept` draws the buttons that take the monsters, as they have been corrected.
#[component]
pub fn PastedMonsters(
    pasted: Signal<String>,
    style: Model<Option<Style>>,
    accept: Callback<Signal<Vec<Troop>>, AnyView>,
) -> impl IntoView {
    let game = use_game();
    let read = Memo::new(move |_| stat_blocks::read(&pasted.read(), style.get(), &game.library()));
    let preview = move || match read.get() {
        Ok(blocks) => view! { <Blocks blocks style accept /> }.into_any(),
        Err(error) => view! { <Alert message=text(&error) /> }.into_any(),
    };
    view! { <WithPacks>{preview}</WithPacks> }
}

#[component]
fn StyleSelect(style: Model<Option<Style>>) -> impl IntoView {
    let options = none_or(t!(blocks.style_guess), Style::VARIANTS);
    view! { <Select label=t!(blocks.style) options value=optional_place(style, Style::VARIANTS) /> }
}

#[component]
fn Blocks(
    blocks: Vec<StatBlock>,
    style: Model<Option<Style>>,
    accept: Callback<Signal<Vec<Troop>>, AnyView>,
) -> impl IntoView {
    let style_matters = blocks.iter().any(|block| block.style.is_some());
    let blocks = Model::draft(blocks);
    let first = cached(blocks.at(0));
    let troops =
        Signal::derive(move || blocks.get().into_iter().map(|block| block.troop).collect());
    view! {
        <div class="stack">
            <FigureList figures=Signal::derive(move || first.get().figures()) />
            {style_matters.then(|| view! { <StyleSelect style /> })}
            <For each=places(blocks) key=|place| *place let:place>
                <Block block=cached(blocks.at(place)) />
            </For>
            {redrawn(move || accept.run(troops))}
        </div>
    }
}

#[component]
fn Block(block: Model<StatBlock>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let title = move || {
        let troop = block.get().troop;
        join!("{0} ×{1}", troop.monster.name, troop.number.0)
    };
    let remark = |remark: String| view! { <p class="hint">{remark}</p> };
    let notes = move || text(&block.get().troop.monster.text);
    let note = |note: &str| view! { <li>{note.to_string()}</li> };
    view! {
        <div class="stack close ruled" role="group" aria-label=move || text(&block.get().troop.monster.name)>
            <Caption title detail=move || in_full(&block.get().troop) />
            {move || remarks(&block.get()).into_iter().map(remark).collect_view()}
            <Show when=move || !notes().is_empty()>
                <p class="hint">{t!(blocks.kept)}</p>
                <ul>{move || notes().lines().map(note).collect_view()}</ul>
            </Show>
            <div class="buttons">
                <Chip pressed=is_open on:click=move |_| is_open.set(!is_open.get())>
                    <Glyph icon=Icon::Edit />
                    {t!(blocks.correct)}
                </Chip>
            </div>
            <Show when=move || is_open.get()>
                <BlockFields block />
            </Show>
        </div>
    }
}

pub(super) fn in_full(troop: &Troop) -> String {
    let mut parts = vec![monster_in_full(&troop.monster)];
    if !troop.hit_points.is_empty() {
        let figures = Vec::from_iter(troop.hit_points.iter().map(i64::to_string));
        parts.push(join!("{0}: {1}", t!(table.printed_hp), figures.join(", ")));
    }
    if !troop.xp.is_empty() {
        parts.push(xp_of_each(&troop.xp));
    }
    listed(&parts, " · ")
}

/// What the reader had to assume.
fn remarks(block: &StatBlock) -> Vec<String> {
    let score = block.troop.monster.morale;
    let remarks = [
        block.style.map(|style| t!(blocks.read_as, style)),
        block
            .printed_morale
            .map(|printed| t!(blocks.morale_scaled, printed, score)),
        (!block.derived.is_empty()).then(|| t!(blocks.derived, figures = terms(&block.derived))),
    ];
    remarks.into_iter().flatten().collect()
}

#[component]
pub(super) fn Accept(
    troops: Signal<Vec<Troop>>,
    destination: Signal<Option<Destination>>,
) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let offers = move |place| destination.get().is_none_or(|wanted| wanted == place);
    let typed = RwSignal::new(String::new());
    let name = Model::new(
        move || match troops.read().first() {
            Some(first) if typed.read().trim().is_empty() => text(&first.monster.name),
            _ => typed.get(),
        },
        move |name| typed.set(name),
    );
    let fight = move || {
        let troops = troops.get();
        game.dispatch_then(Command::AddTroops { troops }, move || {
            router.go(Route::Fight)
        });
    };
    let prepare = move || {
        let encounter = Box::new(Encounter {
            name: name.get(),
            troops: troops.get(),
            ..Encounter::default()
        });
        game.dispatch_then(Command::PutEncounter { encounter }, move || {
            router.go(Route::Fight)
        });
    };
    let open_newest = open_newest_entry();
    let shelve = move || {
        let monsters = troops.get().into_iter().map(|troop| troop.monster);
        let entries = monsters.map(Entry::Monster).collect();
        game.dispatch_then(Command::AddEntries { entries }, open_newest);
    };
    let is_only = move || destination.get_untracked().is_some();
    view! {
        <Show when=move || offers(Destination::Fight)>
            <DoneButton on_done=fight>{t!(table.into_the_fight)}</DoneButton>
        </Show>
        <Show when=move || offers(Destination::Library)>
            <DoneButton primary=is_only() on_done=shelve>{t!(blocks.into_library)}</DoneButton>
        </Show>
        <Show when=move || offers(Destination::Encounter)>
            <TextField label=t!(blocks.encounter_name) value=name />
            <DoneButton primary=is_only() on_done=prepare>{t!(blocks.as_encounter)}</DoneButton>
        </Show>
    }
}
