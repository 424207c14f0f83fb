//! Wasting, drain and wounds together.

use super::layout::{Calculation, HitDiceFields, Inputs};
use crate::app::components::character::LedgerSteps;
use crate::app::prelude::*;
use six_twenties::analysis::hit_points;

#[component]
pub fn HitPointsCalculator() -> impl IntoView {
    let router = use_router();
    let worked = Memo::new(move |_| hit_points::work_out(&router.link()));
    let (wasting, drain, wound) = (
        router.number("wasting", 0),
        router.number("drain", 0),
        router.number("wound", 100),
    );
    view! {
        <Calculation title=t!(common.hit_points) headline=move || worked.get().map(|(_, figures)| figures)>
            <Inputs fill=|_, character, _| Some(hit_points::link_for(character))>
                <HitDiceFields />
                <Stepper label=t!(common.wasting) value=wasting range=AMOUNT units=HIT_POINTS />
                <NumberField label=t!(calculators.drain_percent) value=drain range=0..=100 units=PER_CENT />
                <NumberField label=t!(common.wound_cap_percent) value=wound range=1..=100 units=PER_CENT />
            </Inputs>
            <Given value=move || worked.get().ok().map(|(reckoning, _)| reckoning) let:reckoning>
                <LedgerSteps reckoning />
            </Given>
        </Calculation>
    }
}
