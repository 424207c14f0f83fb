//! Every house rule: the six most used, then the rest by section.

use super::model::offers_pack;
use super::setting::{Section, Setting, count, dice, option, switch, term};
use super::wilderness;
use crate::app::prelude::*;
use six_twenties::rules::house_rules::HouseRules;

const TWENTIES: [i64; 4] = [6, 5, 7, 1];

/// Imported rules may have another count, which is then listed last.
fn repeated_twenties(twenties: Model<i64>) -> Setting {
    let options = Signal::derive(move || {
        let mut options = vec![t!("Six"), t!("Five"), t!("Seven"), t!("Off")];
        options.extend(
            Some(twenties.get())
                .filter(|count| !TWENTIES.contains(count))
                .map(grouped),
        );
        options
    });
    let place = twenties.part(
        |count| TWENTIES.iter().take_while(|usual| *usual != count).count(),
        |count, place| *count = TWENTIES.get(place).copied().unwrap_or(*count),
    );
    option(t!("Repeated 20s"), options, place)
}

pub fn sections(rules: Model<HouseRules>) -> Vec<Section> {
    let mut sections = vec![
        (
            t!("Most used"),
            vec![
                term(t!("Armour class"), part!(rules.ac_style)),
                repeated_twenties(part!(rules.twenties)),
                term(t!("Critical range"), part!(rules.criticals)),
                term(t!("Critical effect"), part!(rules.critical_effect)),
                switch(
                    t!("Level 1 starts at the die’s maximum"),
                    part!(rules.first_die_at_top),
                ),
                switch(
                    t!("A natural 20 always hits, and a 1 always misses"),
                    part!(rules.naturals_are_automatic),
                ),
            ],
        ),
        (
            t!("Training"),
            vec![
                switch(t!("Use hit-point training"), part!(rules.training)),
                switch(
                    t!("Cost follows the current level, not the one gained"),
                    part!(rules.cost_by_current_level),
                ),
                switch(
                    t!("Re-rolls roll the level 1 die too"),
                    part!(rules.rerolls_roll_first_die),
                ),
            ],
        ),
        (
            t!("Hit-point ledger"),
            vec![
                switch(
                    t!("Use wasting, drain, wounds and curses"),
                    part!(rules.losses),
                ),
                switch(
                    t!("Restoration clears all drain, not 10 points"),
                    part!(rules.restoration_clears_all),
                ),
                switch(
                    t!("Wounds cap the character’s own HP, not the theoretical"),
                    part!(rules.wounds_cap_own),
                ),
                switch(
                    t!("Rest returns 1 HP a day lost to sickness or privation"),
                    part!(rules.rest_returns_wasting),
                ),
            ],
        ),
        (
            t!("Death, fights and time"),
            vec![
                switch(
                    t!("Roll on the death table at 0 HP"),
                    part!(rules.death_table),
                ),
                switch(
                    t!("Being raised re-rolls hit points"),
                    part!(rules.raising_rerolls),
                ),
                switch(
                    t!("Initiative is individual, not by side"),
                    part!(rules.individual_initiative),
                ),
                count(
                    t!("Seconds in a round"),
                    part!(rules.round_seconds),
                    1..=600,
                ),
                count(t!("Minutes in a turn"), part!(rules.turn_minutes), 1..=600),
                dice(t!("A day’s rest heals"), part!(rules.rest_healing)),
            ],
        ),
        (
            t!("Experience and dungeons (ours)"),
            vec![
                switch(
                    t!("One award of XP gives one level at most"),
                    part!(rules.one_level_at_a_time),
                ),
                count(
                    t!("Chance in 6 of wandering monsters"),
                    part!(rules.dungeon.chance),
                    0..=6,
                ),
                count(
                    t!("Turns between checks for them"),
                    part!(rules.dungeon.check_every),
                    1..=99,
                ),
                count(
                    t!("Rest one turn in so many (0 for never)"),
                    part!(rules.dungeon.rest_every),
                    0..=99,
                ),
            ],
        ),
        (
            t!("Attacks"),
            vec![
                switch(
                    t!("A class’s own attack table wins"),
                    part!(rules.class_table_wins),
                ),
                switch(
                    t!("The threshold gives its bonus to hit"),
                    part!(rules.threshold_to_hit),
                ),
                switch(
                    t!("The threshold gives +5 damage"),
                    part!(rules.threshold_damage),
                ),
                switch(
                    t!("The threshold disarms, with a save"),
                    part!(rules.threshold_disarms),
                ),
                switch(
                    t!("The threshold stuns for a round, with a save"),
                    part!(rules.threshold_stuns),
                ),
                switch(
                    t!("The threshold gives an extra attack"),
                    part!(rules.threshold_extra_attack),
                ),
            ],
        ),
        (
            t!("Magic"),
            vec![
                switch(t!("Use spellbooks"), part!(rules.casting)),
                switch(
                    t!("Three hours’ meditation counts as a night’s sleep"),
                    part!(rules.meditation),
                ),
                switch(
                    t!("Sorcerers recover by the hour"),
                    part!(rules.hourly_recovery),
                ),
                switch(t!("Use power words and signs"), part!(rules.power_words)),
            ],
        ),
        (
            t!("Skills"),
            vec![
                switch(t!("Use percentile skills"), part!(rules.skills)),
                switch(
                    t!("Every level gives skill points, not only the first"),
                    part!(rules.skills_grow),
                ),
                switch(
                    t!("No listed chance exceeds 95%"),
                    part!(rules.skill_ceiling),
                ),
                switch(t!("Offer Antiche Leggende"), offers_pack(rules, "leggende")),
            ],
        ),
    ];
    sections.extend(wilderness::sections(rules));
    sections
}
