//! A class's page.

use super::game::GameLink;
use crate::app::components::characters::{LegendButton, RollCharacterButton};
use crate::app::components::library::{
    ClassFeatures, ClassLevels, Facts, check_names, game_named, item_names, knacks_as_facts,
    scores_in_words,
};
use crate::app::i18n::listed;
use crate::app::prelude::*;
use crate::app::state::route::Calculator;
use six_twenties::analysis::class::link_name;
use six_twenties::content::class::Class;
use six_twenties::content::game::Game;
use six_twenties::content::library::Library;

#[component]
pub fn ClassPage(class: Signal<Arc<Class>>) -> impl IntoView {
    let session = use_game();
    let game = game_named(Signal::derive(move || class.read().game.clone()));
    let facts = Signal::derive(move || facts(&class.get(), &game.get(), &session.library()));
    let figures = move || {
        let link = Route::Calculator(Calculator::Class)
            .link()
            .with("game", &game.read().id);
        let is_edited = session.library().is_homebrew(&class.read().id);
        link.with("class", &link_name(&class.read().name))
            .with("edited", &if is_edited { "yes" } else { "" })
            .to_string()
    };
    view! {
        <Show when=move || !game.read().legend fallback=move || view! { <LegendPage class game /> }>
            <div class="columns">
                <div class="stack">
                    <GameLink game />
                    <Facts facts />
                    <ClassFeatures class />
                    <RollCharacterButton
                        label=t!(library.make_character_class)
                        class=Signal::derive(move || Some(class.get()))
                    />
                    <LinkButton href=figures icon=Icon::Rules>{t!(library.figures_at_any_level)}</LinkButton>
                </div>
                <ClassLevels class />
            </div>
        </Show>
    }
}

/// For a class of Antiche Leggende, which has no levels.
#[component]
fn LegendPage(class: Signal<Arc<Class>>, game: Memo<Arc<Game>>) -> impl IntoView {
    let facts = Signal::derive(move || vec![(t!(common.casting), text(&class.get().casting))]);
    view! {
        <div class="stack">
            <GameLink game />
            <Facts facts />
            <LegendButton label=t!(library.make_character_class) class />
        </div>
    }
}

fn hit_dice(class: &Class) -> String {
    let dice = if class
        .highest_level
        .is_some_and(|highest| highest <= class.last_hit_die)
    {
        text(&class.hit_die)
    } else {
        t!(
            library.level_then_hp_level,
            hit_die = class.hit_die,
            last_hit_die = class.last_hit_die,
            flat_hp = class.flat_hp
        )
    };
    let extra = only_if(
        class.extra_dice > 0,
        t!(library.dice_at_first_level, dice = class.extra_dice + 1),
    );
    listed(&[dice, extra], "; ")
}

fn turning(class: &Class) -> String {
    match class.turning_lag {
        _ if !class.turns_undead => String::new(),
        0 => t!(library.turns_at_own_level),
        lag => t!(library.turns_levels_lower[lag], lag),
    }
}

fn facts(class: &Class, game: &Game, library: &Library) -> Vec<(String, String)> {
    let checks = only_if(
        class.checks_chosen > 0,
        t!(
            library.so_many_from,
            number = class.checks_chosen,
            choices = check_names(&class.check_choices, game)
        ),
    );
    let casting = [text(&class.casting), terms(class.spell_ability.as_slice())];
    let mut facts = vec![
        (t!(common.hit_dice), hit_dice(class)),
        (
            t!(library.highest_level),
            class
                .highest_level
                .map(|level| text(&level))
                .unwrap_or_default(),
        ),
        (t!(common.prime_requisite), terms(&class.prime)),
        (
            t!(library.requires),
            scores_in_words(&class.requirements, grouped),
        ),
        (t!(library.alignments), terms(&class.alignments)),
        (
            t!(library.warrior_class),
            only_if(
                class.warrior && game.has_exceptional_strength(),
                t!(library.warrior_means),
            ),
        ),
        (t!(library.heaviest_armour), text(&class.armour)),
        (
            t!(library.added_to_unarmoured_ac),
            terms(class.unarmoured_ability.as_slice()),
        ),
        (
            t!(library.weapons_allowed),
            item_names(&class.weapons, library),
        ),
        (t!(library.proficient_saves), terms(&class.proficient_saves)),
        (t!(common.skills), checks),
        (t!(common.casting), listed(&casting, " · ")),
        (t!(library.turns_undead), turning(class)),
        (t!(common.focus_skills), terms(&class.focus)),
        (t!(library.starting_gold), class.gold.0.clone()),
    ];
    facts.extend(knacks_as_facts(&class.knacks, game, library));
    facts
}
