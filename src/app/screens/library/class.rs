//! A class's page.

use crate::app::prelude::*;
use six_twenties::content::class::Class;
use six_twenties::rules::advancement::LevelRow;
use six_twenties::rules::attack::level_bonus_of;
use six_twenties::units::Level;

use crate::app::screens::create;
use crate::app::widgets::prose::{facts, prose};

pub fn page(class: &Arc<Class>) -> Node {
    let minimums = class
        .requirements
        .iter()
        .filter(|(_, least)| **least > 0)
        .map(|(ability, least)| join!("{0} {1}", ability, least));
    let particulars = facts(&[
        (
            t!("Hit dice"),
            t!(
                "{0} to level {1}, then {2} HP a level",
                class.hit_die,
                class.last_hit_die,
                class.flat_hp
            ),
        ),
        (t!("Prime requisite"), terms(&class.prime)),
        (t!("Requires"), listed(&minimums.collect::<Vec<_>>(), ", ")),
        (t!("Heaviest armour"), text(&class.armour)),
        (t!("Casting"), text(&class.casting)),
        (t!("Focus skills"), terms(&class.focus)),
    ]);
    if class.legend {
        return stack()
            .kid(facts(&[(t!("Casting"), text(&class.casting))]))
            .kid(create::legend(
                t!("Make a character of this class"),
                class.clone(),
            ));
    }
    let make = create::in_one_tap(
        t!("Make a character of this class"),
        Some(class.clone()),
        Level::FIRST,
    );
    columns()
        .kid(stack().kid(particulars).kid(features(class)).kid(make))
        .kid(levels(class))
}

pub fn features(class: &Class) -> Node {
    stack().kids(
        class
            .features
            .iter()
            .map(|feature| fold(text(&feature.name)).kid(prose(&feature.text))),
    )
}

pub fn levels(class: &Class) -> Node {
    let written = class.levels.len() as i64;
    if written == 0 {
        return nothing();
    }
    let rows: Vec<(Text, LevelRow, i64)> = (1..=written.max(20))
        .filter_map(|level| {
            Some((
                join!("{0}{1}", level, if level > written { "†" } else { "" }),
                class.row(Level(level))?,
                level,
            ))
        })
        .collect();
    let pupil = Character {
        class: Arc::new(class.clone()),
        ..Character::default()
    };
    let numbers = |numbers: &[i64]| {
        numbers
            .iter()
            .map(|number| text(number))
            .collect::<Vec<_>>()
    };
    let line = |(level, row, number): &(Text, LevelRow, i64)| {
        vec![
            level.clone(),
            text(&pupil.xp_for(Level(*number))),
            level_bonus(level_bonus_of(row.thac0)),
            listed(&numbers(row.saves.values()), "\u{2002}"),
        ]
    };
    let spell_levels = rows
        .iter()
        .map(|(_, row, _)| row.slots.len() as i64)
        .max()
        .filter(|_| !class.casting.uses_points())
        .unwrap_or(0);
    let slots = || {
        let head = [
            vec![t!("Slots")],
            numbers(&(1..=spell_levels).collect::<Vec<_>>()),
        ]
        .concat();
        table(
            &head,
            rows.iter()
                .map(|(level, row, _)| [vec![level.clone()], numbers(&row.slots)].concat())
                .collect(),
        )
    };
    card(t!("Levels"))
        .kid(table(&[t!("Level"), t!("XP"), level_bonus_label(), t!("Saves")], rows.iter().map(line).collect()).class("dense"))
        .when(spell_levels > 0, slots)
.kid(hint(t!("Saves are against death, wands, paralysis, breath and spells. † Ours: XP rises by its last step, the attack by the class’s progression, and saves by 1 every four levels. Each level adds a slot where there are fewest, and every second one opens a new spell level.")))
}
