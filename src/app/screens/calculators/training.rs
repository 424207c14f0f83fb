//! What each way of training costs, and what it buys.

use super::layout::{Calculation, HitDiceFields, Inputs};
use crate::app::components::sheet::Courses;
use crate::app::prelude::*;
use six_twenties::analysis::hit_points::with_hit_dice;
use six_twenties::analysis::training;
use six_twenties::campaign::state::Campaign;

#[component]
pub fn TrainingCalculator() -> impl IntoView {
    let router = use_router();
    let work_out = move || training::work_out(&router.link());
    let plans = Memo::new_with_compare(move |_| work_out().unwrap_or_default(), |_, _| true);
    let has_plans = move || !plans.read().is_empty();
    // Each way shows its own figures, so the headline only says why there are none.
    let headline = move || {
        if has_plans() {
            Ok(Vec::new())
        } else {
            work_out().map(|_| Vec::new())
        }
    };
    view! {
        <Calculation title=t!(common.training) headline>
            <Inputs fill>
                <HitDiceFields />
            </Inputs>
            <Show when=has_plans>
                <Courses plans />
            </Show>
        </Calculation>
    }
}

fn fill(_: Link, character: &Character, campaign: &Campaign) -> Option<Link> {
    let rules = &campaign.rules;
    Some(with_hit_dice(
        Link::parse("training"),
        character,
        character.reckon(rules).base,
    ))
}
