use super::calculator;
use crate::app::prelude::*;
use num_traits::One;
use six_twenties::analysis::skills::{self, PERCENTILE_DICE};
use six_twenties::dice::View;
use six_twenties::rules::skills::{Check, Skill, SkillDie};
use six_twenties::units::Level;

use crate::app::widgets::chart::Chart;

pub fn view() -> Node {
    let dice = by_place(input::term("dice", SkillDie::Percent));
    let inputs = fields()
        .kid(stepper(
            t!("Listed chance (%)"),
            input::number("chance", 15),
            -31..=100,
        ))
        .kid(stepper(
            t!("Focus skills"),
            input::number("focus", 1),
            1..=50,
        ))
        .kid(segments(
            t!("Dice"),
            names::<SkillDie>()[..2].to_vec(),
            dice,
        ));
    let results =
        skills::work_out(&link()).and_then(|(check, figures)| Ok((figures, comparison(check)?)));
    calculator(t!("Skills"), fill, inputs, results)
}

fn comparison(check: Check) -> Result<Node, Refusal> {
    let (big, plain) = (
        SkillDie::Big.roll().odds()?,
        SkillDie::Percent.roll().odds()?,
    );
    let chart = Chart {
        view: View::AtLeast,
        marked_from: Some(check.target),
        ..Chart::of(text(&SkillDie::Big), &big)
    };
    Ok(card(t!("The chance of reaching each target"))
        .kid(chart.against(text(&SkillDie::Percent), &plain).node())
        .when(
            check.die == SkillDie::Big && check.chance().is_one(),
            || {
                hint(t!(
                    "On dB% a listed chance of 90% or more cannot fail. That is intended."
                ))
            },
        ))
}

fn fill(character: &Character) -> Option<Link> {
    let (skill, chance) = Skill::VARIANTS
        .iter()
        .find_map(|skill| Some((*skill, character.listed_chance(*skill, &rules())?)))?;
    let big = character.skill_check(skill, 0, &rules()).die == SkillDie::Big;
    let link = Link::parse("skills")
        .with("chance", &chance.min(100))
        .with("dice", &PERCENTILE_DICE[usize::from(big)].id());
    Some(link.with("focus", &character.improvable_at(Level::FIRST).len().max(1)))
}
