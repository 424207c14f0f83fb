//! The campaign's house rules: the six most used, then the rest by section.

use super::setting::*;
use super::wilderness;
use crate::app::later;
use crate::app::prelude::*;
use six_twenties::formats::export::Export;
use six_twenties::rules::house_rules::HouseRules;

const TWENTIES: [i64; 4] = [6, 5, 7, 1];

pub fn form() -> Form<HouseRules> {
    saving((*rules()).clone(), |rules| Command::ChangeRules {
        rules: Arc::new(rules),
    })
}

pub fn pack_switch(rules: &Form<HouseRules>, id: &str) -> Form<bool> {
    let id = id.to_string();
    let on = !rules.value.packs_off.contains(&id);
    rules.through(
        on,
        Rc::new(move |rules, on| {
            if on {
                rules.packs_off.retain(|each| *each != id)
            } else {
                rules.packs_off.push(id.clone())
            }
        }),
    )
}

pub fn view() -> Node {
    let form = form();
    let mut card = card(t!("House rules"));
    for (place, (title, settings)) in sections(&form).into_iter().enumerate() {
        let section = if place == 0 { stack() } else { fold(title) };
        card = card.kid(section.kids(settings.into_iter().map(|setting| setting.field)));
    }
    let tools = buttons()
        .kid(action(Icon::Share, t!("Share")).tap(|| later::share(Export::Rules(rules()))))
        .kid(print_button())
        .when(*form.value != HouseRules::default(), || {
            button(t!("Back to the usual rules")).does(Command::ReplaceRules {
                rules: Arc::default(),
            })
        });
    card.kid(hint(t!(
        "Changing a rule never re-rolls or rewrites the past."
    )))
    .kid(tools)
}

pub fn handout(rules: &HouseRules) -> Node {
    let section = |(title, settings): Section| {
        table(
            &[title, t!("Setting")],
            settings
                .into_iter()
                .map(|setting| vec![setting.label, setting.value])
                .collect(),
        )
    };
    stack().kids(
        sections(&Form::new(rules.clone(), drop))
            .into_iter()
            .map(section),
    )
}

fn sections(form: &Form<HouseRules>) -> Vec<Section> {
    let repeats = TWENTIES
        .iter()
        .position(|count| *count == form.value.twenties)
        .unwrap_or(usize::MAX);
    let repeats = form.part(repeats, |rules, place| rules.twenties = TWENTIES[place]);
    let mut sections = vec![
        (
            t!("Most used"),
            vec![
                term(t!("Armour class"), part!(form.ac_style)),
                option(
                    t!("Repeated 20s"),
                    vec![t!("Six"), t!("Five"), t!("Seven"), t!("Off")],
                    repeats,
                ),
                term(t!("Critical range"), part!(form.criticals)),
                term(t!("Critical effect"), part!(form.critical_effect)),
                switch(
                    t!("Level 1 starts at the die’s maximum"),
                    part!(form.first_die_at_top),
                ),
                switch(
                    t!("A natural 20 always hits, and a 1 always misses"),
                    part!(form.naturals_are_automatic),
                ),
            ],
        ),
        (
            t!("Training"),
            vec![
                switch(t!("Use hit-point training"), part!(form.training)),
                switch(
                    t!("Cost follows the current level, not the one gained"),
                    part!(form.cost_by_current_level),
                ),
                switch(
                    t!("Re-rolls roll the level 1 die too"),
                    part!(form.rerolls_roll_first_die),
                ),
            ],
        ),
        (
            t!("Hit-point ledger"),
            vec![
                switch(
                    t!("Use wasting, drain, wounds and curses"),
                    part!(form.losses),
                ),
                switch(
                    t!("Restoration clears all drain, not 10 points"),
                    part!(form.restoration_clears_all),
                ),
                switch(
                    t!("Wounds cap the character’s own HP, not the theoretical"),
                    part!(form.wounds_cap_own),
                ),
                switch(
                    t!("Rest returns 1 HP a day lost to sickness or privation"),
                    part!(form.rest_returns_wasting),
                ),
            ],
        ),
        (
            t!("Death, fights and time"),
            vec![
                switch(
                    t!("Roll on the death table at 0 HP"),
                    part!(form.death_table),
                ),
                switch(
                    t!("Being raised re-rolls hit points"),
                    part!(form.raising_rerolls),
                ),
                switch(
                    t!("Initiative is individual, not by side"),
                    part!(form.individual_initiative),
                ),
                count(t!("Seconds in a round"), part!(form.round_seconds), 1..=600),
                count(t!("Minutes in a turn"), part!(form.turn_minutes), 1..=600),
                dice(t!("A day’s rest heals"), part!(form.rest_healing)),
            ],
        ),
        (
            t!("Attacks"),
            vec![
                switch(
                    t!("A class’s own attack table wins"),
                    part!(form.class_table_wins),
                ),
                switch(
                    t!("The threshold gives its bonus to hit"),
                    part!(form.threshold_to_hit),
                ),
                switch(
                    t!("The threshold gives +5 damage"),
                    part!(form.threshold_damage),
                ),
                switch(
                    t!("The threshold disarms, with a save"),
                    part!(form.threshold_disarms),
                ),
                switch(
                    t!("The threshold stuns for a round, with a save"),
                    part!(form.threshold_stuns),
                ),
                switch(
                    t!("The threshold gives an extra attack"),
                    part!(form.threshold_extra_attack),
                ),
            ],
        ),
        (
            t!("Magic"),
            vec![
                switch(t!("Use spellbooks"), part!(form.casting)),
                switch(
                    t!("Three hours’ meditation counts as a night’s sleep"),
                    part!(form.meditation),
                ),
                switch(
                    t!("Sorcerers recover by the hour"),
                    part!(form.hourly_recovery),
                ),
                switch(t!("Use power words and signs"), part!(form.power_words)),
            ],
        ),
        (
            t!("Skills"),
            vec![
                switch(t!("Use percentile skills"), part!(form.skills)),
                switch(
                    t!("Every level gives skill points, not only the first"),
                    part!(form.skills_grow),
                ),
                switch(
                    t!("No listed chance exceeds 95%"),
                    part!(form.skill_ceiling),
                ),
                switch(t!("Offer Antiche Leggende"), pack_switch(form, "leggende")),
            ],
        ),
    ];
    sections.extend(wilderness::sections(form));
    sections
}
