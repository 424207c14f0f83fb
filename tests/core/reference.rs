use six_twenties::calculators::{self, Figures, link::Link};
use six_twenties::refusal::{Cause, Refusal};
use std::collections::BTreeMap;

#[derive(serde::Deserialize)]
struct Case {
    link: String,
    figures: BTreeMap<String, String>,
}

pub fn figures(address: &str) -> Result<Figures, Refusal> {
    let link = Link::parse(address);
    Ok(match link.path.as_str() {
        "dice" => calculators::dice::work_out(&link)?.figures,
        "training" => calculators::training::work_out(&link)?.into_iter().flat_map(|course| course.figures).collect(),
        "hit-points" => calculators::hit_points::work_out(&link)?.1,
        "attack" => calculators::attack::work_out(&link, &crate::support::library())?.figures,
        "spell-points" => calculators::spell_points::work_out(&link)?,
        "skills" => calculators::skills::work_out(&link)?.1,
        "recovery" => calculators::recovery::work_out(&link)?.1,
        "search" => calculators::search::Search::read(&link)?.figures(),
        other => panic!("no calculator at {other}"),
    })
}

pub fn figure(address: &str, name: &str) -> String {
    let figures = figures(address).unwrap();
    figures.iter().find(|figure| figure.0 == name).unwrap_or_else(|| panic!("{address} lacks {name}")).1.to_string()
}

#[test]
fn every_reference_case_gives_its_figures() {
    let mut count = 0;
    for file in std::fs::read_dir("tests/reference").unwrap().map(|file| file.unwrap().path()) {
        if file.extension().unwrap() == "json" {
            for case in serde_json::from_str::<Vec<Case>>(&std::fs::read_to_string(file).unwrap()).unwrap() {
                count += 1;
                for (name, expected) in case.figures {
                    assert_eq!(figure(&case.link, &name), expected, "{name} of {}", case.link);
                }
            }
        }
    }
    assert_eq!(count, 143);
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
    for (link, cause) in [
        ("#/training?die=7", Cause::NotAChoice),
        ("#/training?level=101", Cause::OutOfRange),
        ("#/hit-points?hp=1.5", Cause::NotANumber),
        ("#/hit-points?hp=99999999999999999999", Cause::NotANumber),
        ("#/attack?damage=1d20>=4", Cause::NeedsATotal),
        ("#/attack?helmet=maybe", Cause::NotAChoice),
        ("#/dice?roll=1000d10000", Cause::OddsTooCostly),
    ] {
        assert_eq!(figures(link).unwrap_err().cause, cause, "{link}");
    }
}

#[test]
fn the_largest_allowed_inputs_still_have_odds() {
    assert_eq!(figure("#/training?die=12&level=100&con=-99&hp=1", "intensive-mean"), "100");
    assert_eq!(figure("#/training?die=12&level=100&con=-7&hp=9999", "intensive-chance"), "0");
}

#[test]
fn two_rolls_are_compared() {
    assert_eq!(figure("#/dice?roll=d6&versus=d6", "higher"), "5/12");
    assert_eq!(figure("#/dice?roll=d6&versus=d4", "tie"), "1/6");
}
