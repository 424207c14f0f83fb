use super::calculator;
use crate::app::prelude::*;
use six_twenties::analysis::spell_points;
use six_twenties::rules::magic;
use six_twenties::units::Level;

pub fn view() -> Node {
    let inputs = fields().kid(stepper(t!("Level"), input::number("level", 1), 1..=100));
    let results = spell_points::work_out(&link()).map(|figures| (figures, levels()));
    calculator(
        t!("Spell points"),
        |character| {
            Some(Link::parse("spell-points").with("level", &character.level.max(Level::FIRST)))
        },
        inputs,
        results,
    )
}

pub fn levels() -> Node {
    let line = |level: Level| {
        let highest = magic::highest_spell_level(level);
        [level.0, magic::pool(level), highest.0, magic::cost(highest)]
            .iter()
            .map(|number| text(number))
            .collect()
    };
    card(t!("Spell points by level")).kid(table(
        &[
            t!("Level"),
            t!("Points"),
            t!("Highest spell level"),
            t!("Its cost"),
        ],
        Level(20).so_far().map(line).collect(),
    ))
}
