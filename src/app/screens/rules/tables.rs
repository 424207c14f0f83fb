//! Rule tables, drawn from the core so that they cannot drift from it.

use crate::app::components::reference::SpellPointLevels;
use crate::app::prelude::*;
use crate::app::state::route::Calculator;
use six_twenties::content::game::Game;
use six_twenties::dice::Expression;
use six_twenties::rules::attack::{Progression, classic_table};
use six_twenties::rules::critical::{Armour, CriticalEffect, CriticalSystem, WeaponType};
use six_twenties::rules::hit_dice::{ClassDice, HitDie, Method};
use six_twenties::rules::skills::Skill;
use six_twenties::rules::taming::Breed;
use six_twenties::rules::training::Way;
use six_twenties::rules::wilderness::{Density, Terrain};
use six_twenties::units::{Level, Span};

#[component]
pub fn SectionTables(id: String) -> impl IntoView {
    match id.as_str() {
        "training" => view! { <div class="stack"><Ways /><TrainedDice /></div> }.into_any(),
        "attacks" => view! { <div class="stack"><AttackTable /><LevelBonuses /></div> }.into_any(),
        "criticals" => view! { <CriticalRanges /> }.into_any(),
        "critical-effects" => {
            view! { <div class="stack"><CriticalEffects /><OurTables /></div> }.into_any()
        }
        "death" => view! { <OurTables /> }.into_any(),
        "casting" => view! { <SpellPointLevels /> }.into_any(),
        "skills" => view! { <SkillBases /> }.into_any(),
        "games" => view! { <Games /> }.into_any(),
        "wilderness" => view! { <div class="stack"><Lands /><Breeds /></div> }.into_any(),
        _ => ().into_any(),
    }
}

/// A card that holds a table, with its children under it.
#[component]
fn TableCard(
    title: String,
    head: Vec<String>,
    #[prop(into)] rows: Signal<Vec<Vec<String>>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <Card title>
            <Grid head rows />
            {children.map(|children| children())}
        </Card>
    }
}

fn headed(first: String, rest: impl IntoIterator<Item = String>) -> Vec<String> {
    [first].into_iter().chain(rest).collect()
}

#[component]
fn Ways() -> impl IntoView {
    let row = |way: &Way| {
        let (length, fee) = way.rate();
        vec![text(way), text(&length.count(Span::DAY)), text(&fee)]
    };
    let head = vec![t!(rules.way), t!(rules.days), t!(common.gold)];
    let rows = Vec::from_iter(Way::VARIANTS.iter().map(row));
    view! { <TableCard title=t!(rules.cost_each_level) head rows /> }
}

#[component]
fn TrainedDice() -> impl IntoView {
    let row = |die: &HitDie| {
        let dice = ClassDice::new(*die, 1, 0);
        headed(
            text(die),
            [Method::Floored, Method::Trained].map(|method| dice.rolled(1, method).to_string()),
        )
    };
    let head = vec![t!(common.hit_die), text(&Way::Alone), text(&Way::Expert)];
    let rows = Vec::from_iter(HitDie::VARIANTS.iter().map(row));
    view! { <TableCard title=t!(rules.trained_dice) head rows /> }
}

#[component]
pub fn AttackTable() -> impl IntoView {
    let (game, first) = (use_game(), use_router().number("thac0", 20));
    let explanation = move || {
        t!(
            rules.number_needed_descending_ac[twenties],
            twenties = game.rules().twenties
        )
    };
    let table = move || {
        let (twenties, thac0s) = (
            game.rules().twenties,
            [0, 1, 2, 3, 4, 5].map(|step| first.get() - step),
        );
        let row = |ac: i64| {
            headed(
                text(&ac),
                thac0s.map(|thac0| text(&classic_table(thac0, ac, twenties))),
            )
        };
        let (head, rows) = (
            headed(t!(common.ac), thac0s.map(grouped)),
            Vec::from_iter((-10..=10).map(row)),
        );
        view! { <Grid head rows /> }
    };
    view! {
        <Card title=t!(rules.classic_attack_table)>
            <p class="hint">{explanation}</p>
            <Stepper label=t!(rules.first_thac0) value=first range=-20..=30 />
            {table}
        </Card>
    }
}

#[component]
fn LevelBonuses() -> impl IntoView {
    let row = |level: Level| {
        headed(
            text(&level),
            Progression::VARIANTS
                .iter()
                .map(|class| signed(class.level_bonus(level))),
        )
    };
    let head = headed(t!(common.level_label), names::<Progression>());
    let rows = Vec::from_iter(Level(20).so_far().map(row));
    view! { <TableCard title=t!(common.level_bonus) head rows /> }
}

#[component]
fn CriticalRanges() -> impl IntoView {
    let row = |armour: &Armour| {
        headed(
            text(armour),
            [true, false]
                .map(|helmet| critical_range(CriticalSystem::Helmets.range(*armour, helmet))),
        )
    };
    let head = vec![
        t!(common.armour),
        t!(rules.simple_helmet),
        t!(rules.bare_head),
    ];
    let rows = Vec::from_iter(Armour::VARIANTS.iter().map(row));
    view! { <TableCard title=t!(common.critical_range) head rows /> }
}

#[component]
fn CriticalEffects() -> impl IntoView {
    let sword = Expression::dice(1, 8);
    let row = |effect: &CriticalEffect| {
        let damage = |weapon: &WeaponType| effect.damage(&sword, *weapon).to_string();
        headed(effect.id().into(), WeaponType::VARIANTS.iter().map(damage))
    };
    let head = headed(t!(common.effect), names::<WeaponType>());
    let rows = Vec::from_iter(CriticalEffect::VARIANTS[..3].iter().map(row));
    view! { <TableCard title=t!(rules.critical_1d8) head rows /> }
}

#[component]
fn SkillBases() -> impl IntoView {
    let row = |skill: &Skill| {
        vec![
            text(skill),
            join!("{0}%", skill.base()),
            text(&skill.ability()),
        ]
    };
    let head = vec![t!(rules.skill), t!(rules.base), t!(rules.ability)];
    let rows = Vec::from_iter(Skill::VARIANTS.iter().map(row));
    view! { <TableCard title=t!(common.skills) head rows /> }
}

#[component]
fn OurTables() -> impl IntoView {
    view! { <LinkButton href=Route::Tables.href() icon=Icon::Tables>{t!(rules.our_critical_death_tables)}</LinkButton> }
}

#[component]
fn Games() -> impl IntoView {
    let game = use_game();
    let row = |each: &Arc<Game>| {
        let (unarmoured, saves) = if each.legend {
            ("—".into(), t!(rules.by_ability_checks))
        } else {
            (text(&each.unarmoured), terms(&each.saves))
        };
        vec![text(&each.name), unarmoured, saves]
    };
    let head = vec![
        t!(house_rules.game),
        t!(rules.ac_with_no_armour),
        t!(common.saving_throws),
    ];
    let rows = move || Vec::from_iter(game.library().games().iter().map(row));
    view! {
        <TableCard title=t!(rules.games_compared) head rows>
            <LinkButton href=Route::Calculator(Calculator::Class).href() icon=Icon::Rules>
                {t!(rules.work_out_a_class)}
            </LinkButton>
        </TableCard>
    }
}

#[component]
fn Lands() -> impl IntoView {
    let game = use_game();
    let row = move |density: &Density| {
        let wilderness = &game.rules().wilderness;
        let land = wilderness.land_of(*density);
        let terrains = Terrain::lands().filter(|each| wilderness.density(*each) == *density);
        vec![
            terms(&Vec::from_iter(terrains)),
            text(&land.lairs.0),
            text(&land.target),
            signed(land.from_the_air),
            text(&land.encounter),
        ]
    };
    let head = vec![
        t!(common.terrain),
        t!(common.lairs),
        "d20".into(),
        t!(rules.air),
        "d12".into(),
    ];
    let rows = move || Vec::from_iter(Density::VARIANTS.iter().map(row));
    view! {
        <TableCard title=t!(common.searching_a_hex) head rows>
            <p class="hint">
                {t!(rules.lairs_wild_hex_search)}
            </p>
        </TableCard>
    }
}

#[component]
fn Breeds() -> impl IntoView {
    let game = use_game();
    let row = |breed: &Breed| {
        vec![
            text(&breed.kind),
            signed(breed.trainability),
            text(&breed.years),
            text(&breed.price),
        ]
    };
    let head = vec![
        t!(common.kind),
        t!(common.trainability),
        t!(common.years),
        t!(common.price_hit_die),
    ];
    let rows = move || Vec::from_iter(game.rules().wilderness.breeds.iter().map(row));
    view! {
        <TableCard title=t!(common.taming) head rows>
            <LinkButton href=Route::Settings.href() icon=Icon::Settings>{t!(rules.change_these_numbers)}</LinkButton>
        </TableCard>
    }
}
