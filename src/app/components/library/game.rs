//! A game's tables: what ability scores give, and turning the undead.

use super::tables::{Column, merged, narrow_tables};
use crate::app::prelude::*;
use six_twenties::content::charts::TurningChart;
use six_twenties::content::game::{Game, SkillStep};
use six_twenties::rules::bonuses::{AbilityTable, EXCEPTIONAL_SCORE, Step, written_strength};
use six_twenties::rules::skills::Skill;
use six_twenties::units::Ability;

/// From 3 to 18, and as far beyond as the steps go.
fn scores_in<'a>(steps: impl Iterator<Item = &'a Step>) -> Vec<i64> {
    let widen =
        |(least, most): (i64, i64), Step(from, _): &Step| (least.min(*from), most.max(*from));
    let (least, most) = steps.fold((3, 18), widen);
    (least..=most).collect()
}

fn modifiers(game: &Game) -> AnyView {
    let scores = scores_in(game.modifiers.iter());
    let cells = scores
        .iter()
        .map(|score| signed(game.modifier(*score)))
        .collect();
    let headings = Vec::from_iter(scores.iter().map(InWords::in_words));
    narrow_tables(
        &t!(library.ability_score),
        &headings,
        &[(t!(library.score_modifier), cells)],
    )
}

/// None if the game has no table for that ability.
fn ability_tables(game: &Game, ability: Ability) -> Option<AnyView> {
    let is_shown =
        |table: &&AbilityTable| table.gives.ability() == ability && table.steps.len() > 1;
    let tables = Vec::from_iter(game.tables.iter().filter(is_shown));
    let is_exceptional = tables.iter().any(|table| !table.exceptional.is_empty());
    let with_percentiles = |score: i64| {
        let last = if is_exceptional && score == EXCEPTIONAL_SCORE {
            100
        } else {
            0
        };
        (0..=last).map(move |percentile| (score, percentile))
    };
    let scores = scores_in(tables.iter().flat_map(|table| &table.steps));
    let rows = Vec::from_iter(scores.into_iter().flat_map(with_percentiles));
    let column = |table: &&AbilityTable| {
        let cell = |&(score, percentile): &(i64, i64)| {
            bonus_figure(table.gives, table.at(score, percentile).unwrap_or(0))
        };
        (text(&table.gives), rows.iter().map(cell).collect())
    };
    let columns: Vec<Column> = tables.iter().map(column).collect();
    let headings = Vec::from_iter(
        rows.iter()
            .map(|&(score, percentile)| written_strength(score, percentile)),
    );
    (!columns.is_empty()).then(|| {
        let tables = narrow_tables(&t!(library.ability_score), &headings, &columns);
        view! { <Fold title=text(&ability)>{tables}</Fold> }.into_any()
    })
}

/// None if Dexterity adds nothing to a thief's table.
fn dexterity_skills(steps: &[SkillStep]) -> Option<AnyView> {
    let column = |skill: &Skill| {
        let adds = |step: &SkillStep| step.skills.get(*skill as usize).copied().unwrap_or(0);
        let cells = steps.iter().map(|step| join!("{0}%", signed(adds(step))));
        let is_used = steps.iter().any(|step| adds(step) != 0);
        is_used.then(|| (text(skill), cells.collect()))
    };
    let columns: Vec<Column> = Skill::VARIANTS.iter().filter_map(column).collect();
    let headings = Vec::from_iter(steps.iter().map(|step| text(&step.from)));
    (!columns.is_empty()).then(|| {
        let tables = narrow_tables(&t!(library.from_score), &headings, &columns);
        view! { <Fold title=t!(library.dexterity_and_thief_skills)>{tables}</Fold> }.into_any()
    })
}

#[component]
pub fn AbilityTables(game: Signal<Arc<Game>>) -> impl IntoView {
    let tables = move || {
        let game = game.get();
        let by_ability = Ability::VARIANTS
            .iter()
            .filter_map(|ability| ability_tables(&game, *ability));
        let all = (!game.tables_only)
            .then(|| modifiers(&game))
            .into_iter()
            .chain(by_ability);
        all.chain(dexterity_skills(&game.dexterity_skills))
            .collect_view()
    };
    view! { <Card title=t!(common.abilities)>{tables}</Card> }
}

/// The undead go down the side, where there is room for their names.
fn turning_grid(chart: &TurningChart) -> AnyView {
    let levels = Vec::from_iter((1..=chart.rows.len()).map(|level| text(&level)));
    let by_level = merged(&levels, &chart.rows);
    let across = |place: usize| {
        by_level
            .iter()
            .map(move |row| row.get(place).cloned().unwrap_or_default())
    };
    let head = Vec::from_iter([t!(common.level_label)].into_iter().chain(across(0)));
    let row = |(place, hit_dice): (usize, &String)| {
        let name = match chart.examples.get(place) {
            Some(example) => text(example),
            None => t!(common.hit_dice_hd, hit_dice),
        };
        Vec::from_iter([name].into_iter().chain(across(place + 1)))
    };
    let rows = Vec::from_iter(chart.columns.iter().enumerate().map(row));
    view! { <Grid head rows class:turning=true /> }.into_any()
}

#[component]
pub fn TurningTable(chart: Signal<TurningChart>) -> impl IntoView {
    let key = move || {
        let dice = chart.read().attempt().ok()?;
        Some(t!(library.turning_key, dice = dice.to_string()))
    };
    view! {
        <Card title=t!(common.turn_undead)>
            {move || chart.with(turning_grid)}
            <p class="hint">{key}</p>
        </Card>
    }
}
