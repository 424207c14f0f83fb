//! The campaign's house rules: the six most used, then the rest by section.

use crate::app::prelude::*;
use six_twenties::campaign::commands::roster::Roster;
use six_twenties::rules::house_rules::HouseRules;

const TWENTIES: [i64; 4] = [6, 5, 7, 1];

pub fn view() -> Node {
    let form = Form::new((*rules()).clone(), |rules| store::write(Roster::SetRules(rules).command()));
    let reset = Roster::SetRules(HouseRules::default()).command();
    card(t!("House rules"))
        .kid(most_used(&form))
        .kids(sections(&form))
        .kid(hint(t!("Changing a rule never re-rolls or rewrites the past.")))
        .when(*form.value != HouseRules::default(), || button(t!("Back to the usual rules")).does(reset))
}

fn most_used(form: &Form<HouseRules>) -> Node {
    let repeats = TWENTIES.iter().position(|count| *count == form.value.twenties).unwrap_or(usize::MAX);
    let repeats = form.part(repeats, |rules, place| rules.twenties = TWENTIES[place]);
    stack()
        .kid(menu(t!("Armour class"), part!(form.ac_style)))
        .kid(segments(t!("Repeated 20s"), vec![t!("Six"), t!("Five"), t!("Seven"), t!("Off")], repeats))
        .kid(menu(t!("Critical range"), part!(form.criticals)))
        .kid(menu(t!("Critical effect"), part!(form.critical_effect)))
        .kid(toggle(t!("Level 1 starts at the die’s maximum"), part!(form.first_die_at_top)))
        .kid(toggle(t!("A natural 20 always hits, and a 1 always misses"), part!(form.naturals_are_automatic)))
}

fn sections(form: &Form<HouseRules>) -> Vec<Node> {
    vec![
        fold(t!("Training"))
            .kid(toggle(t!("Use hit-point training"), part!(form.training)))
            .kid(toggle(t!("Cost follows the current level, not the one gained"), part!(form.cost_by_current_level)))
            .kid(toggle(t!("Re-rolls roll the level 1 die too"), part!(form.rerolls_roll_first_die))),
        fold(t!("Hit-point ledger"))
            .kid(toggle(t!("Use wasting, drain, wounds and curses"), part!(form.losses)))
            .kid(toggle(t!("Restoration clears all drain, not 10 points"), part!(form.restoration_clears_all)))
            .kid(toggle(t!("Wounds cap the character’s own HP, not the theoretical"), part!(form.wounds_cap_own))),
        fold(t!("Attacks"))
            .kid(toggle(t!("A class’s own attack table wins"), part!(form.class_table_wins)))
            .kid(hint(t!("Reaching the threshold gives:")))
            .kid(toggle(t!("The bonus to hit"), part!(form.threshold_to_hit)))
            .kid(toggle(t!("+5 damage"), part!(form.threshold_damage)))
            .kid(toggle(t!("A disarm, with a save"), part!(form.threshold_disarms)))
            .kid(toggle(t!("A round’s stun, with a save"), part!(form.threshold_stuns)))
            .kid(toggle(t!("An extra attack"), part!(form.threshold_extra_attack))),
    ]
}
