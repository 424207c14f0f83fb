//! The pool at each level.

use super::layout::{Calculation, Inputs};
use crate::app::components::reference::SpellPointLevels;
use crate::app::prelude::*;
use six_twenties::analysis::spell_points;
use six_twenties::campaign::state::Campaign;
use six_twenties::units::Level;

#[component]
pub fn SpellPointsCalculator() -> impl IntoView {
    let router = use_router();
    let headline = Memo::new(move |_| spell_points::work_out(&router.link()));
    view! {
        <Calculation title=t!(common.spell_points) headline>
            <Inputs fill>
                <Stepper label=t!(common.level_label) value=router.number("level", 1) range=1..=100 />
            </Inputs>
            <Show when=move || headline.read().is_ok()>
                <SpellPointLevels />
            </Show>
        </Calculation>
    }
}

fn fill(_: Link, character: &Character, _: &Campaign) -> Option<Link> {
    Some(Link::parse("spell-points").with("level", &character.level.max(Level::FIRST)))
}
