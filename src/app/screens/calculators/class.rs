//! What a game, a race, classes and scores come to.

use super::class_inputs::{CareerFields, GameField, ScoreFields};
use super::layout::{Calculation, Inputs};
use super::sources::{EditedToggle, use_sources};
use crate::app::components::library::Facts;
use crate::app::components::reference::FigureList;
use crate::app::i18n::listed;
use crate::app::prelude::*;
use crate::app::state::packs::{Progress, Wanted, use_packs};
use six_twenties::analysis::class;
use six_twenties::analysis::figures::Figures;
use six_twenties::campaign::stat::Stat;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::game::CLASSIC;
use six_twenties::content::pack::EntryKind;
use six_twenties::rules::attack::level_bonus_of;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::skills::Skill;
use six_twenties::units::ArmourClass;

#[component]
pub fn ClassCalculator() -> impl IntoView {
    let (library, router, packs) = (use_sources(), use_router(), use_packs());
    let id = Memo::new(move |_| {
        router
            .link()
            .get("game")
            .unwrap_or(CLASSIC)
            .trim()
            .to_lowercase()
    });
    let base = Memo::new(move |_| match library.read().game(&id.get()) {
        Ok(game) => game.base().to_string(),
        Err(_) => id.get(),
    });
    let is_ready =
        Memo::new(move |_| packs.progress(Wanted::for_game(&base.get())) == Progress::Ready);
    let worked = Memo::new(move |_| {
        is_ready
            .get()
            .then(|| class::work_out(&router.link(), &library.get()))
    });
    let headline = move || match worked.get() {
        Some(worked) => worked.map(|(_, figures)| split(figures).1),
        None => Ok(Figures::new()),
    };
    view! {
        <Calculation title=t!(calculators.class_figures) headline>
            <Inputs fill>
                <GameField library />
                <Show when=move || is_ready.get()>
                    <CareerFields library id />
                    <ScoreFields library id />
                    <EditedToggle kind=EntryKind::Class />
                </Show>
            </Inputs>
            <div class="stack">
                <Afresh key=move || base.get()>
                    <PackStatus wanted=Wanted::for_game(&base.get_untracked()) />
                </Afresh>
                <Given value=move || worked.get()?.ok() let:worked>
                    <Results worked />
                </Given>
            </div>
        </Calculation>
    }
}

/// The saves, and the rest.
fn split(figures: Figures) -> (Figures, Figures) {
    figures
        .into_iter()
        .partition(|(name, _)| name.starts_with("save-"))
}

#[component]
fn Results(worked: Signal<(Character, Figures)>) -> impl IntoView {
    let saves = Signal::derive(move || split(worked.get().1).0);
    let facts = Signal::derive(move || consequences(&worked.read().0));
    view! {
        <Show when=move || !saves.read().is_empty()>
            <Card title=t!(common.saving_throws)>
                <FigureList figures=saves />
            </Card>
        </Show>
        <Card title=move || calling(&worked.read().0)>
            <Facts facts />
        </Card>
    }
}

fn pairs(pairs: impl Iterator<Item = (String, String)>) -> String {
    let pairs = pairs.map(|(name, figure)| join!("{0}\u{a0}{1}", name, figure));
    listed(&Vec::from_iter(pairs), ", ")
}

fn slots(character: &Character) -> String {
    let pools = character
        .pools()
        .into_iter()
        .filter(|pool| !pool.slots.is_empty());
    pairs(pools.map(|pool| {
        let slots = Vec::from_iter(pool.slots.iter().map(InWords::in_words));
        (text(&pool.list), slots.join("/"))
    }))
}

fn consequences(character: &Character) -> Vec<(String, String)> {
    let rules = HouseRules::default();
    let stat = |stat: Stat| character.stat(stat, &rules);
    let saves =
        character.game.saves.iter().filter_map(|save| {
            Some((text(save), signed(stat(Stat::AbilitySave(save.ability()?)))))
        });
    let skills = Skill::VARIANTS.iter().filter_map(|skill| {
        Some((
            text(skill),
            join!("{0}%", character.listed_chance(*skill, &rules)?),
        ))
    });
    let limits = character
        .classes()
        .filter_map(|class| Some((text(&class.name), text(&character.level_limit(class)?))));
    let uses_points = character.casting().uses_points();
    // THAC0 and the level bonus add up to 20, so each is worked out as the other is.
    let thac0 = level_bonus_of(stat(Stat::LevelBonus));
    vec![
        (
            "THAC0".into(),
            only_if(!character.game.proficiency, text(&thac0)),
        ),
        (
            t!(library.attacks_each_round),
            attack_rate(stat(Stat::ExtraAttacks)),
        ),
        (
            t!(library.unarmoured_ac),
            armour_class(ArmourClass(stat(Stat::ArmourClass))),
        ),
        (t!(common.saving_throws), pairs(saves)),
        (t!(common.slots), only_if(!uses_points, slots(character))),
        (
            t!(common.spell_points),
            only_if(uses_points, text(&stat(Stat::SpellPoints))),
        ),
        (t!(library.thief_skills), pairs(skills)),
        (t!(library.highest_level), pairs(limits)),
    ]
}

/// A class or a race that was typed in has no name for a link.
fn fill(_: Link, character: &Character, _: &Campaign) -> Option<Link> {
    if character.game.legend || character.classes().any(|class| class.is_unwritten()) {
        return None;
    }
    let link = class::link_for(character);
    let has_a_typed_race = character
        .race
        .as_ref()
        .is_some_and(|race| race.id.is_empty());
    Some(if has_a_typed_race {
        link.with("race", &"")
    } else {
        link
    })
}
