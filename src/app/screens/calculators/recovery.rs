//! Being raised by either spell.

use super::layout::{Calculation, HitDiceFields, Inputs};
use crate::app::components::reference::OddsChart;
use crate::app::prelude::*;
use six_twenties::analysis::hit_points::with_hit_dice;
use six_twenties::analysis::recovery;
use six_twenties::campaign::state::Campaign;
use six_twenties::dice::Odds;
use six_twenties::rules::recovery::Raising;

#[component]
pub fn RecoveryCalculator() -> impl IntoView {
    let router = use_router();
    let worked = Memo::new(move |_| recovery::work_out(&router.link()));
    view! {
        <Calculation title=t!(common.recovery) headline=move || worked.get().map(|(_, figures)| figures)>
            <Inputs fill>
                <HitDiceFields />
            </Inputs>
            <Given value=move || worked.get().ok().map(|(kept, _)| kept) let:kept>
                <Comparison kept />
            </Given>
        </Calculation>
    }
}

#[component]
fn Comparison(kept: Signal<[Odds; 2]>) -> impl IntoView {
    let odds = move || kept.read()[0].clone();
    let rival = Signal::derive(move || (text(&Raising::SeventhLevel), kept.read()[1].clone()));
    view! {
        <Card title=t!(calculators.hit_points_after_being)>
            <OddsChart name=text(&Raising::FifthLevel) odds rival />
        </Card>
    }
}

fn fill(_: Link, character: &Character, campaign: &Campaign) -> Option<Link> {
    let rules = &campaign.rules;
    Some(with_hit_dice(
        Link::parse("recovery"),
        character,
        character.reckon(rules).base,
    ))
}
