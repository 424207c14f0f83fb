use super::calculator;
use crate::app::prelude::*;
use six_twenties::calculators::spell_points;
use six_twenties::rules::magic;

pub fn view() -> Node {
    let inputs = fields().kid(stepper(t!("Level"), input::number("level", 1), 1..=100));
    let results = spell_points::work_out(&link()).map(|figures| (figures, levels()));
    calculator(
        t!("Spell points"),
        |character| Some(Link::parse("spell-points").with("level", &character.level.max(1))),
        inputs,
        results,
    )
}

pub fn levels() -> Node {
    let line = |level: i64| {
        let highest = magic::highest_spell_level(level);
        [level, magic::pool(level), highest, magic::cost(highest)].iter().map(|number| text(number)).collect()
    };
    card(t!("Spell points by level")).kid(table(
        &[t!("Level"), t!("Points"), t!("Highest spell level"), t!("Its cost")],
        (1..=20).map(line).collect(),
    ))
}
