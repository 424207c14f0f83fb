//! Editing the simple parts of a game. Its tables come from a pack's file, and are kept.

use crate::app::components::lists::{places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::content::game::Game;
use six_twenties::content::pack::EntryKind;
use six_twenties::rules::bonuses::Step;
use six_twenties::units::SCORE;

#[component]
pub fn GameEditor(value: Model<Game>) -> impl IntoView {
    view! {
        <div class="columns filled">
            <div class="stack">
                <Basics value />
                <Switches value />
            </div>
            <Modifiers value />
        </div>
    }
}

#[component]
fn Basics(value: Model<Game>) -> impl IntoView {
    view! {
        <Card title=text(&EntryKind::Game)>
            <div class="fields">
                <WordsField label=t!(common.name) value=part!(value.name) class:wide=true />
                <Stepper label=t!(library.unarmoured_ac) value=in_style(part!(value.unarmoured.0)) range=MODIFIER />
                <DiceField label=t!(library.dice_for_scores) value=part!(value.score_roll) />
                <EnumPicks label=t!(common.saving_throws) value=part!(value.saves) />
                <DescriptionField value=part!(value.text) />
            </div>
            <p class="hint">{t!(library.characters_keep_their_game)}</p>
        </Card>
    }
}

#[component]
fn Switches(value: Model<Game>) -> impl IntoView {
    view! {
        <Card title=t!(common.rules)>
            <Toggle label=t!(library.game_multi_classing) value=part!(value.multi_classing) />
            <Toggle label=t!(library.game_specialisation) value=part!(value.specialisation) />
            <Toggle label=t!(library.game_proficiency) value=part!(value.proficiency) />
            <Toggle label=t!(library.game_uncapped_awards) value=part!(value.uncapped_awards) />
            <Toggle label=t!(library.game_percentile_listening) value=part!(value.percentile_listening) />
            <Toggle label=t!(library.game_arranges_scores) value=part!(value.arranges_scores) />
            <Toggle label=t!(library.game_free_kit) value=part!(value.free_kit) />
        </Card>
    }
}

#[component]
fn Modifiers(value: Model<Game>) -> impl IntoView {
    let steps = value.part(Game::modifier_steps, |game, steps| game.modifiers = steps);
    let add = move |_| {
        steps.update(|steps| {
            let Step(score, modifier) = steps.last().copied().unwrap_or_default();
            steps.push(Step((score + 1).min(*SCORE.end()), modifier + 1));
        });
    };
    let fields = move |place: usize| {
        let step = steps.at(place);
        view! {
            <Removable on_remove=move || remove_at(steps, place)>
                <div class="step-fields">
                    <NumberField label=t!(library.from_score) value=part!(step.0) range=SCORE />
                    <Stepper label=t!(library.score_modifier) value=part!(step.1) range=MODIFIER />
                </div>
            </Removable>
        }
    };
    view! {
        <Card title=t!(library.score_modifiers)>
            <Show when=move || !value.get().tables.is_empty()>
                <p class="hint">{t!(library.tables_come_first)}</p>
                <Toggle label=t!(library.game_tables_only) value=part!(value.tables_only) />
            </Show>
            <For each=places(steps) key=row_key(steps) children=fields />
            <Button icon=Icon::Add on:click=add>{t!(library.add_a_step)}</Button>
        </Card>
    }
}
