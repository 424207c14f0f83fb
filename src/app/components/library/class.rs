//! A class's abilities, and its tables of levels.

use super::features::FeatureFolds;
use super::menus::game_named;
use super::tables::{Column, narrow_tables};
use crate::app::i18n::listed;
use crate::app::prelude::*;
use six_twenties::campaign::career::Career;
use six_twenties::content::class::Class;
use six_twenties::content::game::Game;
use six_twenties::rules::advancement::LevelRow;
use six_twenties::rules::attack::level_bonus_of;
use six_twenties::rules::saving_throws::SaveKind;
use six_twenties::rules::skills::Skill;
use six_twenties::units::Level;

#[component]
pub fn ClassFeatures(#[prop(into)] class: Signal<Arc<Class>>) -> impl IntoView {
    view! { <FeatureFolds features=Signal::derive(move || class.get().features.clone()) /> }
}

/// It is nothing for a class with no table.
#[component]
pub fn ClassLevels(#[prop(into)] class: Signal<Arc<Class>>) -> impl IntoView {
    let class = Memo::new(move |_| class.get());
    let game = game_named(Signal::derive(move || class.read().game.clone()));
    let tables = move || {
        let (class, game) = (class.get(), game.get());
        let lines = lines(&class);
        let headings = Vec::from_iter(lines.iter().map(|line| line.heading.clone()));
        let by_level =
            |columns: Vec<Column>| narrow_tables(&t!(common.level_label), &headings, &columns);
        view! {
            {advancement(&class, &game, &lines)}
            {by_level(gains(&lines))}
            {slots(&class, &lines)}
            {by_level(skills(&class, &game, &lines))}
            <p class="hint">{footnote(&class, &game, &lines)}</p>
        }
    };
    view! {
        <Show when=move || !class.read().levels.is_empty()>
            <Card title=t!(library.levels)>{tables}</Card>
        </Show>
    }
}

struct Line {
    level: Level,
    /// A dagger marks a level past the class's own table.
    heading: String,
    row: LevelRow,
}

/// To the class's highest level, or else to level 20 at least.
fn lines(class: &Class) -> Vec<Line> {
    let written = class.levels.len() as i64;
    let line = |level: Level| {
        let heading = join!("{0}{1}", level, if level.0 > written { "†" } else { "" });
        Some(Line {
            level,
            heading,
            row: class.row(level)?,
        })
    };
    let last = class.highest_level.unwrap_or(Level(written.max(20)));
    last.so_far().filter_map(line).collect()
}

fn numbers(numbers: &[i64]) -> Vec<String> {
    numbers.iter().map(InWords::in_words).collect()
}

/// Those that a table of levels gives.
fn tabled_saves(game: &Game) -> Vec<SaveKind> {
    let saves = game.saves.iter().copied();
    saves.filter(|save| save.ability().is_none()).collect()
}

fn advancement(class: &Arc<Class>, game: &Game, lines: &[Line]) -> AnyView {
    let (pupil, saves) = (Career::new(class.clone(), Level::FIRST), tabled_saves(game));
    let (label, bonus): (String, fn(i64) -> String) = if game.proficiency {
        (t!(library.proficiency), signed)
    } else {
        (level_bonus_label(), level_bonus)
    };
    let mut head = vec![t!(common.level_label), t!(common.xp), label];
    head.extend((!saves.is_empty()).then(|| t!(library.saves)));
    let cells = |Line {
                     level,
                     heading,
                     row,
                 }: &Line| {
        let mut cells = vec![
            heading.clone(),
            text(&pupil.xp_for(*level)),
            bonus(level_bonus_of(row.thac0)),
        ];
        let needed = Vec::from_iter(saves.iter().map(|save| row.saves[save.category()]));
        cells.extend((!saves.is_empty()).then(|| listed(&numbers(&needed), "\u{2002}")));
        cells
    };
    let rows = Vec::from_iter(lines.iter().map(cells));
    view! { <Grid head rows class:dense=true /> }.into_any()
}

fn or_dash(number: i64) -> String {
    if number == 0 {
        "—".into()
    } else {
        text(&number)
    }
}

/// Whatever else changes with level, for a class that has it.
fn gains(lines: &[Line]) -> Vec<Column> {
    let column = |name: String, figure: fn(&LevelRow) -> i64, write: fn(i64) -> String| {
        let figures = Vec::from_iter(lines.iter().map(|line| figure(&line.row)));
        let is_used = figures.iter().any(|figure| *figure != 0);
        is_used.then(|| (name, figures.into_iter().map(write).collect()))
    };
    let caster_level = |row: &LevelRow| row.caster_level.map_or(0, |level| level.0);
    let columns = [
        column(
            t!(library.attacks_each_round),
            |row| row.extra_attacks,
            attack_rate,
        ),
        column(t!(library.cantrips_known), |row| row.cantrips, or_dash),
        column(
            t!(library.spells_known_count),
            |row| row.spells_known,
            or_dash,
        ),
        column(t!(library.casts_as_level), caster_level, or_dash),
    ];
    columns.into_iter().flatten().collect()
}

/// A table for each spell list, from the level at which it begins.
fn slots(class: &Class, lines: &[Line]) -> AnyView {
    let table = |name: Option<String>, of: fn(&LevelRow) -> &[i64]| {
        let highest = lines.iter().map(|line| of(&line.row).len() as i64).max()?;
        let cells = |heading: String, cells: &[i64]| [vec![heading], numbers(cells)].concat();
        let casting = lines.iter().skip_while(|line| of(&line.row).is_empty());
        let rows = Vec::from_iter(casting.map(|line| cells(line.heading.clone(), of(&line.row))));
        let head = cells(t!(common.slots), &Vec::from_iter(1..=highest));
        (highest > 0 && !class.casting.uses_points()).then(|| {
            view! {
                {name.map(|name| view! { <b>{name}</b> })}
                <Grid head rows />
            }
        })
    };
    let first = table(class.second_list.map(|_| text(&class.spell_list)), |row| {
        &row.slots
    });
    let second = class
        .second_list
        .and_then(|list| table(Some(text(&list)), |row| &row.second_slots));
    (first, second).into_any()
}

fn skills(class: &Class, game: &Game, lines: &[Line]) -> Vec<Column> {
    let column = |skill: &Skill| {
        let chances = Vec::from_iter(
            lines
                .iter()
                .map(|line| class.table_chance(*skill, line.level)),
        );
        let cell = |chance: &Option<i64>| match *chance {
            None => "—".into(),
            Some(chance) if *skill == Skill::DetectNoise && !game.percentile_listening => {
                t!(common.chance_in_6, chance)
            }
            Some(chance) => join!("{0}%", chance),
        };
        let is_used = chances.iter().any(Option::is_some);
        is_used.then(|| (text(skill), chances.iter().map(cell).collect()))
    };
    Skill::VARIANTS.iter().filter_map(column).collect()
}

fn footnote(class: &Class, game: &Game, lines: &[Line]) -> String {
    let saves = tabled_saves(game);
    let order = (!saves.is_empty())
        .then(|| t!(library.saves_in_order, saves = terms(&saves).to_lowercase()));
    let dagger = (lines.len() > class.levels.len()).then(|| {
        if class.levels_off {
            t!(library.dagger_levels_off)
        } else {
            t!(library.dagger_continued)
        }
    });
    listed(&Vec::from_iter(order.into_iter().chain(dagger)), " ")
}
