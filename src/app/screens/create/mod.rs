//! Making a character a step at a time.

mod choices;
mod finish;

use crate::app::components::characters::{WithGame, use_newcomers};
use crate::app::components::sheet::{CoinsField, NameField, ScoreFields};
use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use choices::{Chooser, Origins};
use finish::Finish;
use six_twenties::rules::coins::Coin;

#[component]
pub fn CreateScreen(id: Id) -> impl IntoView {
    let game = use_game();
    view! {
        <Given value=move || game.character(id) fallback=Nowhere let:character>
            <Screen title=t!(characters.new_character)>
                <p class="subtitle">
                    {move || join!("{0} · {1}", character.get().game.name, calling(&character.get()))}
                </p>
                <p class="hint">{t!(characters.roll_each_step_type)}</p>
                <Show when=move || character.get().game.legend>
                    <p class="hint">{t!(characters.legend_numbers)}</p>
                </Show>
                <WithGame id=Signal::derive(move || character.get().game.id.clone())>
                    <Steps character />
                </WithGame>
            </Screen>
        </Given>
    }
}

#[component]
fn Steps(character: Signal<Arc<Character>>) -> impl IntoView {
    let (chooser, first) = (Chooser::new(character), character.get_untracked());
    let who = first.id;
    let step = |number: i64, title: String| join!("{0}. {1}", number, title);
    let origins = if untrack(|| use_game().library().races_of(&first.game).is_empty()) {
        t!(common.class)
    } else {
        t!(characters.race_and_class)
    };
    view! {
        <div class="columns filled">
            <Card title=step(1, t!(common.abilities))>
                <ScoreFields character />
                <RollButton label=t!(characters.roll_abilities) command={Command::RollAbilities { who }} />
            </Card>
            <Card title=step(2, origins)>
                <Origins chooser />
            </Card>
            <Card title=step(3, t!(common.hit_points))>
                <HitPoints character />
            </Card>
            <Card title=step(4, t!(common.gold))>
                <div class="row bottom">
                    <CoinsField character coin=Coin::Gold />
                    <RollButton label=t!(characters.roll_gold) command={Command::RollGold { who }} />
                </div>
            </Card>
            <Card title=step(5, t!(common.gear))>
                <Outfit character />
            </Card>
            <Card title=step(6, t!(characters.spells_and_skills))>
                <p class="hint">{t!(characters.choose_them_later)}</p>
                <p>{move || trade(&character.get())}</p>
                <RollButton label=t!(characters.take_starting_set) command={Command::LearnTheTrade { who }} />
            </Card>
            <Card title=step(7, t!(common.name)) class:wide=true>
                <div class="row bottom">
                    <NameField character />
                    <RollButton label=t!(characters.roll_a_name) command={Command::RollName { who }} />
                </div>
            </Card>
        </div>
        <Finish chooser />
    }
}

/// The spells, skills and alignment that a character has so far.
fn trade(character: &Character) -> String {
    let spells = character
        .spellbook
        .known
        .iter()
        .map(|known| text(&known.spell.name));
    let skills = character
        .skills
        .iter()
        .map(|practice| text(&practice.skill));
    let checks = character.game.checks.iter();
    let checks = checks.filter(|check| {
        character
            .proficiencies
            .iter()
            .any(|(id, _)| *id == check.id)
    });
    let parts = [
        (t!(common.spells), Vec::from_iter(spells)),
        (
            t!(common.skills),
            skills
                .chain(checks.map(|check| text(&check.name)))
                .collect(),
        ),
        (
            t!(characters.alignment),
            character.alignment.iter().map(InWords::in_words).collect(),
        ),
    ];
    let parts = parts.iter().filter(|(_, names)| !names.is_empty());
    let parts = parts.map(|(title, names)| join!("{0}: {1}.", title, listed(names, ", ")));
    listed(&Vec::from_iter(parts), " ")
}

#[component]
fn RollButton(label: String, command: Command) -> impl IntoView {
    let game = use_game();
    view! { <Button icon=Icon::Dice on:click=move |_| game.dispatch(command.clone())>{label}</Button> }
}

/// Blank until they are rolled or typed.
#[component]
fn HitPoints(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, newcomers, who) = (use_game(), use_newcomers(), character.get_untracked().id);
    let full = game.field(
        character,
        |character| character.hit_points.full,
        Edit::FullHitPoints,
    );
    let write = move |typed: Option<i64>| {
        let is_taken = typed.is_none_or(|typed| full.set(typed));
        if is_taken && typed.is_some() {
            newcomers.note_hit_points(who);
        }
        is_taken
    };
    let value = Model::refusable(
        move || (!newcomers.lacks_hit_points(who)).then(|| full.get()),
        write,
    );
    let roll = move |_| {
        game.dispatch_then(Command::RollHitPoints { who }, move || {
            newcomers.note_hit_points(who)
        });
    };
    view! {
        <div class="fields">
            <OptionalStepper label=t!(common.full_hp) value range=1..=9_999 start=1 units=HIT_POINTS />
            <Button icon=Icon::Dice on:click=roll>{t!(characters.roll_hit_points)}</Button>
        </div>
    }
}

#[component]
fn Outfit(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs, who) = (use_game(), use_dialogs(), character.get_untracked().id);
    let carried = move || {
        let names = Vec::from_iter(
            character
                .get()
                .gear
                .iter()
                .map(|gear| item_name(&gear.item)),
        );
        listed(&names, ", ")
    };
    let has_a_kit = move || character.get().classes().any(|class| !class.kit.is_empty());
    view! {
        <p>{carried}</p>
        <div class="buttons">
            <Show when=has_a_kit>
                <Button icon=Icon::Gear on:click=move |_| game.dispatch(Command::TakeKit { who })>
                    {t!(characters.take_classs_kit)}
                </Button>
            </Show>
            <Button icon=Icon::Coins on:click=move |_| dialogs.open(SheetDialog::Shop(who))>
                {t!(common.buy)}
            </Button>
        </div>
    }
}
