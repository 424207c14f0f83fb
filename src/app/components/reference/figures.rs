//! Results, marked up with their exact values.

use crate::app::prelude::*;
use six_twenties::analysis::figures::Figures;
use six_twenties::rules::saving_throws::SaveKind;
use six_twenties::units::{Fraction, read_choice};

pub fn figure_label(name: &str) -> String {
    match name {
        "rows" => t!(common.rows),
        "number" => t!(common.how_many),
        "ac" => t!(blocks.ac_ascending),
        "attacks" => t!(common.attacks),
        "hp" => t!(common.hit_points),
        "morale" => t!(common.morale),
        "xp" => t!(common.xp),
        "min" => t!(rules.lowest),
        "max" => t!(rules.highest),
        "at-least" => t!(
            rules.at_least_number,
            number = use_router().link().get("at-least").unwrap_or_default()
        ),
        "chance" => t!(rules.chance),
        "versus-mean" => t!(rules.other_mean),
        "higher" => t!(rules.rolls_higher),
        "tie" => t!(rules.ties),
        "lower" => t!(rules.rolls_lower),
        "level" => t!(common.level_label),
        "gold" => t!(common.gold),
        "maximum" => t!(common.maximum_hp),
        "theoretical" => t!(rules.theoretical_hp),
        "threshold" => t!(rules.threshold),
        "hit-chance" => t!(rules.hit_chance),
        "critical-chance" => t!(rules.critical),
        "mean-damage" => t!(rules.mean_damage),
        "win-chance" => t!(danger.a_wins),
        "book-win-chance" => t!(danger.a_wins_by_the_book),
        "mean-fallen" => t!(danger.a_fallen),
        "mean-rounds" => t!(danger.rounds),
        "points" => t!(rules.points),
        "highest-level" => t!(common.highest_spell_level),
        "target" => t!(common.target),
        "success-chance" => t!(rules.true_chance),
        "pool" => t!(rules.pool),
        "cap" => t!(common.cap_on_one),
        "raised-mean" => t!(rules.fifth_level_mean),
        "raised-worse-chance" => t!(rules.fifth_level_worse),
        "resurrected-mean" => t!(rules.seventh_level_mean),
        "find-chance" => t!(common.finds_a_lair),
        "encounter-chance" => t!(common.meets_something),
        "mean-encounters" => t!(rules.mean_encounters),
        "intensive-chance" => t!(rules.improves),
        "intensive-mean" => t!(rules.mean_hp_kept),
        "untrained-mean" | "solo-mean" | "expert-mean" => t!(rules.mean_gain),
        "level-bonus" => t!(common.level_bonus),
        "hit-bonus" => t!(calculators.strength_to_hit),
        "damage-bonus" => t!(calculators.strength_to_damage),
        "next-xp" => t!(calculators.next_level_xp),
        _ if name.ends_with("-days") => t!(rules.days),
        _ if name.ends_with("-gold") => t!(common.gold),
        _ => save_named(name).map_or_else(|| t!(common.mean), |save| text(&save)),
    }
}

fn save_named(name: &str) -> Option<SaveKind> {
    read_choice(name.strip_prefix("save-")?, SaveKind::VARIANTS).ok()
}

fn is_chance(name: &str) -> bool {
    name.ends_with("chance") || ["at-least", "higher", "tie", "lower"].contains(&name)
}

/// Other programs read this markup, as `docs/links.md` describes.
#[component]
pub fn FigureValue(
    name: String,
    value: Fraction,
    /// It is not final, or is marked elsewhere on the page.
    #[prop(optional)]
    is_unmarked: bool,
) -> impl IntoView {
    let rounded = if is_chance(&name) {
        chance(&value)
    } else {
        decimal(&value)
    };
    let name = (!is_unmarked).then_some(name);
    view! { <data data-figure=name value=value.to_string()>{rounded}</data> }
}

#[component]
pub fn FigureList(
    #[prop(into)] figures: Signal<Figures>,
    /// They are estimates that will still change.
    #[prop(optional, into)]
    is_provisional: Signal<bool>,
) -> impl IntoView {
    let figure = move |(name, value): (String, Fraction)| {
        let term = figure_label(&name);
        view! {
            <div>
                <dt>{term}</dt>
                <dd><FigureValue name value is_unmarked=is_provisional.get() /></dd>
            </div>
        }
    };
    view! { <dl class="figures">{move || figures.get().into_iter().map(figure).collect_view()}</dl> }
}
