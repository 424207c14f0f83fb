//! What both the character's page and the party's say of someone.

use crate::app::components::character::figure_on;
use crate::app::prelude::*;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::proficiency::Proficiency;

/// Race, classes, alignment and experience.
pub fn standing(character: &Character) -> Vec<String> {
    let xp = Vec::from_iter(character.careers().iter().map(|career| text(&career.xp)));
    vec![
        calling(character),
        character
            .alignment
            .map(|each| text(&each))
            .unwrap_or_default(),
        t!(common.xp_value, xp = listed(&xp, " / ")),
    ]
}

pub fn figure(character: &Character, stat: Stat, rules: &HouseRules) -> String {
    figure_on(character, stat, character.stat(stat, rules))
}

/// Those of the game's checks in which the character is at least so proficient.
pub fn checks(character: &Character, least: Proficiency, rules: &HouseRules) -> Vec<String> {
    let all = character.game.checks.iter().enumerate();
    let lines = all.filter_map(|(place, check)| {
        let proficiency = character.proficiency(&check.id);
        let mark = match proficiency {
            Proficiency::Untrained => "",
            Proficiency::Proficient => "●\u{a0}",
            Proficiency::Expert => "●●\u{a0}",
        };
        let bonus = figure(character, Stat::Check(place), rules);
        (proficiency >= least)
            .then(|| join!("{0}{1}\u{a0}{2}", mark.to_string(), check.name, bonus))
    });
    lines.collect()
}
