//! The preview of a character or a monster from Foundry.

use super::stat_blocks::{Accept, in_full, use_destination};
use crate::app::components::characters::use_welcome;
use crate::app::components::reference::FigureList;
use crate::app::i18n::foundry::remark_lines;
use crate::app::prelude::*;
use six_twenties::campaign::character::Character;
use six_twenties::campaign::encounter::Troop;
use six_twenties::formats::foundry::{self, Actor, Being};

#[component]
pub fn FoundryPreview(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let game = use_game();
    let read = Memo::new(move |_| foundry::read(&text.read(), &game.library()));
    let preview = move || match read.get() {
        Ok(actor) => view! { <ActorPreview actor /> }.into_any(),
        Err(error) => view! { <Alert message=error.in_words() /> }.into_any(),
    };
    view! { <WithPacks>{redrawn(preview)}</WithPacks> }
}

#[component]
fn ActorPreview(actor: Actor) -> impl IntoView {
    let game = use_game();
    let lines = remark_lines(&actor.remarks);
    let (title, detail, rest) = match actor.being.clone() {
        Being::Character(character) => (
            character_name(&character),
            calling(&character),
            view! { <Newcomer character /> }.into_any(),
        ),
        Being::Monster(troop) => (
            text(&troop.monster.name),
            in_full(&troop),
            view! { <AcceptMonster troop /> }.into_any(),
        ),
    };
    view! {
        <div class="stack">
            <Caption title detail />
            <FigureList figures=Signal::derive(move || actor.figures(&game.rules())) />
            <Remarks lines />
            {rest}
        </div>
    }
}

#[component]
fn Remarks(lines: Vec<String>) -> impl IntoView {
    if lines.is_empty() {
        return view! { <p class="hint">{t!(foundry.all_carried_over)}</p> }.into_any();
    }
    let line = |line: String| view! { <li>{line}</li> };
    view! {
        <Card title=t!(foundry.not_carried_over)>
            <ul class="list">{lines.into_iter().map(line).collect_view()}</ul>
        </Card>
    }
    .into_any()
}

#[component]
fn AcceptMonster(troop: Troop) -> impl IntoView {
    view! { <Accept troops=Signal::stored(vec![troop]) destination=use_destination() /> }
}

#[component]
fn Newcomer(character: Box<Character>) -> impl IntoView {
    let (game, welcome) = (use_game(), use_welcome());
    let gear = character.gear.iter().map(|gear| match gear.count {
        1 => text(&gear.item.name),
        count => join!("{0} ×{1}", gear.item.name, count),
    });
    let spells = character.spellbook.known.iter();
    let belongings = [
        (t!(common.gear), Vec::from_iter(gear)),
        (
            t!(common.spells),
            spells.map(|known| text(&known.spell.name)).collect(),
        ),
    ];
    let fold = |(title, names): (String, Vec<String>)| {
        (!names.is_empty()).then(|| view! { <Fold title><p>{listed(&names, "; ")}</p></Fold> })
    };
    let name = character.name.clone();
    let has_namesake =
        game.with(|campaign| campaign.characters.iter().any(|each| each.name == name));
    let namesake = has_namesake.then(|| t!(foundry.namesake, name));
    let add = move || {
        let character = character.clone();
        welcome(Command::AddCharacter { character }, || ());
    };
    view! {
        {belongings.into_iter().map(fold).collect_view()}
        {namesake.map(|message| view! { <Notice message /> })}
        <DoneButton on_done=add>{t!(foundry.add_to_party)}</DoneButton>
    }
}
