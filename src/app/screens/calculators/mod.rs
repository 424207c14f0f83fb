//! Calculators work with no character, and keep all their inputs in the address.

pub mod attack;
pub mod hit_points;
pub mod recovery;
pub mod search;
pub mod skills;
pub mod spell_points;
pub mod training;

use super::sheet;
use crate::app::prelude::*;
use crate::app::widgets::figures::figures;
use six_twenties::analysis::figures::Figures;
use six_twenties::rules::hit_dice::HitDie;

pub fn signposts() -> Node {
    list()
        .kid(signpost(
            "#/attack".into(),
            t!("Attack@noun"),
            t!("Threshold, criticals and mean damage"),
        ))
        .kid(signpost(
            "#/training".into(),
            t!("Training"),
            t!("What each way costs, and what it buys"),
        ))
        .kid(signpost(
            "#/hit-points".into(),
            t!("Hit points"),
            t!("Wasting, drain and wounds together"),
        ))
        .kid(signpost(
            "#/recovery".into(),
            t!("Recovery"),
            t!("Being raised by either spell"),
        ))
        .kid(signpost(
            "#/spell-points".into(),
            t!("Spell points"),
            t!("The pool at each level"),
        ))
        .kid(signpost(
            "#/skills".into(),
            t!("Skills"),
            t!("Targets, pools, and d% against dB%"),
        ))
        .kid(signpost(
            "#/search".into(),
            t!("Searching a hex"),
            t!("Staying together, or splitting up"),
        ))
        .kid(signpost(
            "#/dice".into(),
            t!("Dice"),
            t!("Exact odds for any roll"),
        ))
}

type Filler = fn(&Character) -> Option<Link>;

/// `results` are the headline figures, which go above the inputs, and whatever goes with them.
fn calculator(
    title: Text,
    filler: Filler,
    inputs: Node,
    results: Result<(Figures, Node), Refusal>,
) -> Node {
    let fill = |character: &Arc<Character>| {
        let link = filler(character)?;
        Some(
            bare_button("chip")
                .say(sheet::name(character))
                .tap(move || address::replace(link.clone())),
        )
    };
    let chips: Vec<Node> = campaign().characters.iter().filter_map(fill).collect();
    let inputs = stack()
        .when(!chips.is_empty(), || {
            div("field")
                .kid(tag("span", t!("Fill in from")))
                .kid(row().kids(chips))
        })
        .kid(inputs);
    let (headline, more) = match results {
        Ok((results, more)) => (
            if results.is_empty() {
                nothing()
            } else {
                figures(&results).class("headline")
            },
            more,
        ),
        Err(refusal) => (alert(text(&refusal)), nothing()),
    };
    screen(title)
        .kid(headline)
        .kid(div("beside").kid(inputs).kid(more))
}

fn hit_dice_inputs() -> Node {
    let theoretical =
        six_twenties::analysis::hit_points::hit_dice(&link()).map_or(8, |(_, full)| full);
    fields()
        .kid(choice(t!("Hit die"), input::term("die", HitDie::D8)))
        .kid(stepper(t!("Level"), input::number("level", 1), 1..=100))
        .kid(stepper(
            t!("Full HP"),
            input::number("hp", theoretical),
            1..=9_999,
        ))
        .kid(stepper(
            t!("Constitution modifier"),
            input::number("con", 0),
            MODIFIER,
        ))
}
