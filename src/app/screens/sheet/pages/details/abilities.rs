//! Ability scores with what they give, and proficiencies.

use crate::app::components::sheet::ScoreField;
use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Class;
use six_twenties::content::game::NamedCheck;
use six_twenties::rules::bonuses::Bonus;
use six_twenties::units::Ability;

/// For the game that the character has when it is drawn.
#[component]
pub fn Abilities(character: Signal<Arc<Character>>) -> impl IntoView {
    let played = character.get_untracked().game.clone();
    let has_tables = played.tables_only;
    let score = move |&ability: &Ability| {
        let gives = if has_tables {
            view! { <TableFigures character ability /> }.into_any()
        } else {
            view! { <Modifier character ability /> }.into_any()
        };
        view! {
            <div class="score">
                <ScoreField character ability />
                {gives}
            </div>
        }
    };
    let scores = Ability::VARIANTS.iter().map(score).collect_view();
    let hint = played
        .has_exceptional_strength()
        .then(|| view! { <p class="hint">{t!(details.exceptional_hint)}</p> });
    view! {
        <Card title=t!(common.abilities)>
            <div class=if has_tables { "score-tables" } else { "fields narrow" }>{scores}</div>
            {hint}
        </Card>
    }
}

#[component]
fn Modifier(character: Signal<Arc<Character>>, ability: Ability) -> impl IntoView {
    let (dialogs, who) = (use_dialogs(), character.read_untracked().id);
    let figure = move || signed(character.read().modifier(ability));
    let label = move || t!(details.modifier_of, ability, figure = figure());
    let explain = move |_| dialogs.open(PlayDialog::Working(who, Stat::of_ability(ability)));
    view! { <button type="button" class="gives" aria-label=label on:click=explain><b>{figure}</b></button> }
}

#[component]
fn TableFigures(character: Signal<Arc<Character>>, ability: Ability) -> impl IntoView {
    let (dialogs, who) = (use_dialogs(), character.read_untracked().id);
    let bonuses = Memo::new(move |_| character.read().bonuses_of(ability));
    let figure = move |bonus: Bonus| {
        let explain = move |_| dialogs.open(PlayDialog::Working(who, Stat::of_bonus(bonus)));
        view! {
            <button type="button" class="gives" on:click=explain>
                <small>{text(&bonus)}</small>
                " "
                <b>{move || bonus_figure(bonus, character.read().bonus(bonus))}</b>
            </button>
        }
    };
    view! { <div>{move || bonuses.get().into_iter().map(figure).collect_view()}</div> }
}

/// It is nothing in a game with no checks of its own.
#[component]
pub fn Proficiencies(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, checks) = (use_game(), character.get_untracked().game.checks.clone());
    let field = move |NamedCheck { id, name, .. }: NamedCheck| {
        let check = id.clone();
        let value = game.field(
            character,
            move |character| character.proficiency(&id),
            move |proficiency| Edit::Proficiency {
                check: check.clone(),
                proficiency,
            },
        );
        view! { <EnumSelect label=text(&name) value /> }
    };
    let advice = move || {
        let character = character.get();
        choices(&character.class, &character.game.checks)
            .map(|hint| view! { <p class="hint">{hint}</p> })
    };
    (!checks.is_empty()).then(|| {
        view! {
            <Fold title=t!(details.proficiencies)>
                {advice}
                <div class="fields">{checks.into_iter().map(field).collect_view()}</div>
            </Fold>
        }
    })
}

fn choices(class: &Class, checks: &[NamedCheck]) -> Option<String> {
    let offered = checks
        .iter()
        .filter(|check| class.check_choices.contains(&check.id));
    let names = Vec::from_iter(offered.map(|check| text(&check.name)));
    (!names.is_empty()).then(|| {
        t!(
            details.class_chooses,
            class = text(&class.name),
            number = class.checks_chosen,
            checks = listed(&names, ", ")
        )
    })
}
