//! Saving throws and abilities, or the checks of Antiche Leggende.

use crate::app::components::character::{EdgeField, SaveButtons, legend_of};
use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::legends::Talent;
use six_twenties::units::{Ability, read_choice};

#[component]
pub fn Saves(character: Signal<Arc<Character>>) -> impl IntoView {
    let fighter = Fighter::Character(character.read_untracked().id);
    let router = use_router();
    let (modifier, dc) = (
        router.number("save-modifier", 0),
        router.optional("save-dc"),
    );
    view! {
        <Card title=t!(common.saving_throws)>
            <SaveButtons fighter modifier dc />
            <EdgeField character />
        </Card>
    }
}

#[component]
pub fn Abilities(character: Signal<Arc<Character>>) -> impl IntoView {
    let dialogs = use_dialogs();
    let who = character.read_untracked().id;
    let has_modifiers = Memo::new(move |_| !character.read().game.tables_only);
    let ability = move |&ability: &Ability| {
        let score = move || character.read().written_score(ability);
        let explain = move |_| {
            dialogs.open(if has_modifiers.get() {
                PlayDialog::Working(who, Stat::of_ability(ability))
            } else {
                PlayDialog::Ability(who, ability)
            })
        };
        view! {
            <Tile label=text(&ability) value=score on:click=explain>
                <Show when=move || has_modifiers.get()>
                    <small>{move || signed(character.read().modifier(ability))}</small>
                </Show>
            </Tile>
        }
    };
    view! {
        <Card title=t!(common.abilities)>
            <div class="tiles">{Ability::VARIANTS.iter().map(ability).collect_view()}</div>
        </Card>
    }
}

#[component]
pub fn LegendChecks(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let who = character.read_untracked().id;
    let (difficulty, modifier) = (
        router.optional("difficulty"),
        router.number("check-modifier", 0),
    );
    let chosen = router.text("ability", "").part(
        |id| read_choice(id, Ability::VARIANTS).ok(),
        |id, ability| *id = ability.map_or("", Ability::id).into(),
    );
    let check = move |talent: Option<Talent>| {
        let (ability, modifier, difficulty) = (chosen.get(), modifier.get(), difficulty.get());
        game.dispatch(Command::CheckTalent {
            who,
            ability,
            talent,
            modifier,
            difficulty,
        });
    };
    let ability = move |&ability: &Ability| {
        let pressed = move || chosen.get() == Some(ability);
        view! {
            <Chip pressed on:click=move |_| _ = chosen.set((!pressed()).then_some(ability))>
                {move || join!("{0} {1}", ability, signed(character.read().modifier(ability)))}
            </Chip>
        }
    };
    let talent = move |&talent: &Talent| {
        let value = move || signed(legend_of(&character.read()).talents[talent]);
        view! { <Tile label=text(&talent) value on:click=move |_| check(Some(talent)) /> }
    };
    view! {
        <Card title=t!(sheet.checks)>
            <p class="hint">
                {t!(sheet.pick_ability_if_one)}
            </p>
            <div class="row">{Ability::VARIANTS.iter().map(ability).collect_view()}</div>
            <div class="fields">
                <OptionalStepper label=t!(sheet.difficulty) value=difficulty range=AMOUNT start=10 />
                <Stepper label=t!(common.situational) value=modifier range=MODIFIER />
            </div>
            <div class="tiles">
                {Talent::VARIANTS.iter().map(talent).collect_view()}
                <Tile label=t!(sheet.no_skill) value="d20" on:click=move |_| check(None) />
            </div>
        </Card>
    }
}
