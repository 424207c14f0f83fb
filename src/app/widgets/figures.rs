//! Results, marked up with their exact values.

use crate::app::prelude::*;
use six_twenties::analysis::figures::Figures;
use six_twenties::units::Fraction;

fn label(name: &str) -> Text {
    match name {
        "min" => t!("Lowest"),
        "max" => t!("Highest"),
        "at-least" => t!("At least {0}", link().get("at-least").unwrap_or_default()),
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

fn figure(name: &str, value: &Fraction) -> Node {
    let is_chance =
        name.ends_with("chance") || ["at-least", "higher", "tie", "lower"].contains(&name);
    let data = tag(
        "data",
        if is_chance {
            chance(value)
        } else {
            decimal(value)
        },
    );
    let data = data
        .attr("data-figure", text(&name))
        .attr("value", value.to_string().into());
    el("div")
        .kid(tag("dt", label(name)))
        .kid(el("dd").kid(data))
}

pub fn figures(figures: &Figures) -> Node {
    el("dl")
        .class("figures")
        .kids(figures.iter().map(|(name, value)| figure(name, value)))
}
