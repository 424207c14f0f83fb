//! The calculators, against figures that were worked out independently.

use crate::support::{library, seeded};
use proptest::prelude::*;
use six_twenties::analysis;
use six_twenties::analysis::figures::Figures;
use six_twenties::analysis::link::Link;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::dice::DiceError;
use six_twenties::units::{Fault, Invalid};
use std::collections::BTreeMap;

#[derive(serde::Deserialize)]
struct Case {
    link: String,
    figures: BTreeMap<String, String>,
}

fn figures(address: &str) -> Result<Figures, Refusal> {
    let link = Link::parse(address);
    Ok(match link.path.as_str() {
        "dice" => analysis::dice::work_out(&link)?.figures,
        "training" => analysis::training::work_out(&link)?
            .into_iter()
            .flat_map(|plan| plan.figures)
            .collect(),
        "hit-points" => analysis::hit_points::work_out(&link)?.1,
        "attack" => analysis::attack::work_out(&link, &library())?.figures,
        "spell-points" => analysis::spell_points::work_out(&link)?,
        "skills" => analysis::skills::work_out(&link)?.1,
        "class" => analysis::class::work_out(&link, &library())?.1,
        "recovery" => analysis::recovery::work_out(&link)?.1,
        "search" => analysis::search::Search::read(&link)?.figures(),
        other => panic!("no calculator at {other}"),
    })
}

pub fn figure(address: &str, name: &str) -> String {
    let figures = figures(address).unwrap();
    figures
        .iter()
        .find(|figure| figure.0 == name)
        .unwrap_or_else(|| panic!("{address} lacks {name}"))
        .1
        .to_string()
}

#[test]
fn every_reference_case_gives_its_figures() {
    let mut count = 0;
    for file in std::fs::read_dir("tests/reference")
        .unwrap()
        .map(|file| file.unwrap().path())
    {
        if file
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            for case in
                serde_json::from_str::<Vec<Case>>(&std::fs::read_to_string(file).unwrap()).unwrap()
            {
                count += 1;
                for (name, expected) in case.figures {
                    assert_eq!(
                        figure(&case.link, &name),
                        expected,
                        "{name} of {}",
                        case.link
                    );
                }
            }
        }
    }
    assert_eq!(count, 175);
}

#[test]
fn missing_inputs_take_their_defaults() {
    assert_eq!(figure("#/hit-points", "maximum"), "8");
    assert_eq!(figure("#/hit-points?hp=50", "maximum"), "50");
    assert_eq!(figure("#/training", "solo-gold"), "200");
    assert_eq!(figure("#/attack", "hit-chance"), "11/20");
    assert_eq!(figure("#/dice?roll=1d8+2", "mean"), "13/2");
}

#[test]
fn unusable_inputs_are_refused_with_their_cause() {
    let faulty = |input: &str, fault: Fault| Refusal::Invalid(Invalid::from(fault).within(input));
    let no_choice = |text: &str, choices: &str| Fault::NotAChoice {
        text: text.into(),
        choices: choices.into(),
    };
    let no_number = |text: &str| Fault::NotANumber { text: text.into() };
    for (link, refusal) in [
        (
            "#/training?die=7",
            faulty("die", no_choice("7", "4, 6, 8, 10, 12")),
        ),
        (
            "#/training?level=101",
            faulty(
                "level",
                Fault::OutOfRange {
                    number: 101,
                    least: 1,
                    most: 100,
                },
            ),
        ),
        ("#/hit-points?hp=1.5", faulty("hp", no_number("1.5"))),
        (
            "#/hit-points?hp=99999999999999999999",
            faulty("hp", no_number("99999999999999999999")),
        ),
        (
            "#/attack?damage=1d20>=4",
            Refusal::Dice(DiceError::NeedsATotal {
                text: "1d20>=4".into(),
            }),
        ),
        (
            "#/attack?helmet=maybe",
            faulty("helmet", no_choice("maybe", "no, yes")),
        ),
        (
            "#/dice?roll=1000d10000",
            Refusal::Dice(DiceError::OddsTooCostly),
        ),
    ] {
        assert_eq!(figures(link), Err(refusal), "{link}");
    }
}

#[test]
fn the_largest_allowed_inputs_still_have_odds() {
    assert_eq!(
        figure("#/training?die=12&level=100&con=-99&hp=1", "intensive-mean"),
        "100"
    );
    assert_eq!(
        figure(
            "#/training?die=12&level=100&con=-7&hp=9999",
            "intensive-chance"
        ),
        "0"
    );
}

#[test]
fn two_rolls_are_compared() {
    assert_eq!(figure("#/dice?roll=d6&versus=d6", "higher"), "5/12");
    assert_eq!(figure("#/dice?roll=d6&versus=d4", "tie"), "1/6");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_class_link_gives_figures_or_a_refusal(
        link in r"#/class\?game=(1e|5e|classic|leggende)&((class|level|race|str|con)=(fighter|thief/cleric|elf|18/00|[0-9]{1,3}(/[0-9])?|\PC{0,3})&){0,4}"
    ) {
        prop_assert!(figures(&link).map_or(true, |figures| !figures.is_empty()));
    }

    #[test]
    fn any_link_gives_figures_or_a_refusal(
        link in r"#/(dice|training|hit-points|attack|spell-points|skills|recovery|search)\?((die|level|hp|con|ac|bonus|drain|wound|roll|damage|effect|twenties|chance|focus|groups|watches|target)=(-?[0-9]{1,2}|9999|%[0-9a-fz]{2}|d[468]|\PC{0,3})&){0,4}"
    ) {
        prop_assert!(figures(&link).map_or(true, |figures| !figures.is_empty()));
    }
}
