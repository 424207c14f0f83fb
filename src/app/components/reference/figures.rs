//! Results, marked up with their exact values.

use crate::app::prelude::*;
use six_twenties::analysis::figures::Figures;
use six_twenties::units::Fraction;

fn label(name: &str) -> String {
    match name {
        "min" => t!("Lowest"),
        "max" => t!("Highest"),
        "at-least" => t!(
            "At least {number}",
            number = use_router().link().get("at-least").unwrap_or_default()
        ),
        "chance" => t!("Chance"),
        "versus-mean" => t!("Other mean"),
        "higher" => t!("Rolls higher"),
        "tie" => t!("Ties"),
        "lower" => t!("Rolls lower"),
        "maximum" => t!("Maximum HP"),
        "theoretical" => t!("Theoretical HP"),
        "threshold" => t!("Threshold"),
        "hit-chance" => t!("Hit@chance"),
        "critical-chance" => t!("Critical"),
        "mean-damage" => t!("Mean damage"),
        "points" => t!("Points"),
        "highest-level" => t!("Highest spell level"),
        "target" => t!("Target"),
        "success-chance" => t!("True chance"),
        "pool" => t!("Pool"),
        "cap" => t!("Cap on one"),
        "raised-mean" => t!("5th level, mean"),
        "raised-worse-chance" => t!("5th level, worse"),
        "resurrected-mean" => t!("7th level, mean"),
        "find-chance" => t!("Finds a lair"),
        "encounter-chance" => t!("Meets something"),
        "mean-encounters" => t!("Mean encounters"),
        "intensive-chance" => t!("Improves"),
        "intensive-mean" => t!("Mean HP kept"),
        "untrained-mean" | "solo-mean" | "expert-mean" => t!("Mean gain"),
        _ if name.ends_with("-days") => t!("Days"),
        _ if name.ends_with("-gold") => t!("Gold"),
        _ => t!("Mean"),
    }
}

fn is_chance(name: &str) -> bool {
    name.ends_with("chance") || ["at-least", "higher", "tie", "lower"].contains(&name)
}

/// Other programs read this markup, as `docs/links.md` describes.
#[component]
pub fn FigureList(#[prop(into)] figures: Signal<Figures>) -> impl IntoView {
    let figure = |(name, value): (String, Fraction)| {
        let term = label(&name);
        let rounded = if is_chance(&name) {
            chance(&value)
        } else {
            decimal(&value)
        };
        view! {
            <div>
                <dt>{term}</dt>
                <dd>
                    <data data-figure=name value=value.to_string()>{rounded}</data>
                </dd>
            </div>
        }
    };
    view! { <dl class="figures">{move || figures.get().into_iter().map(figure).collect_view()}</dl> }
}
