//! Searching a hex together, or splitting up.

use super::layout::{Calculation, Inputs};
use crate::app::prelude::*;
use six_twenties::analysis::search::{self, Search};
use six_twenties::campaign::state::Campaign;
use six_twenties::rules::wilderness::{MOST_GROUPS, Terrain};

#[component]
pub fn SearchCalculator() -> impl IntoView {
    let router = use_router();
    let search = Memo::new_with_compare(move |_| Search::read(&router.link()), |_, _| true);
    let headline = move || {
        search
            .read()
            .as_ref()
            .map(Search::figures)
            .map_err(Refusal::clone)
    };
    let (target, encounter) = (router.optional("target"), router.optional("encounter"));
    view! {
        <Calculation title=t!(common.searching_a_hex) headline>
            <Inputs fill>
                <EnumSelect label=t!(common.terrain) value=router.choice("terrain", Terrain::Clear) />
                <Toggle label=t!(common.from_the_air) value=router.yes("aerial", false) />
                <Stepper label=t!(common.groups) value=router.number("groups", 1) range={1..=MOST_GROUPS as i64} />
                <Stepper label=t!(calculators.watches) value=router.number("watches", 3) range={1..=search::MOST_WATCHES} />
                <OptionalStepper label=t!(calculators.another_target_on_d20) value=target range=1..=21 start=17 />
                <OptionalStepper label=t!(calculators.another_encounter_in_12) value=encounter range=0..=12 start=2 />
            </Inputs>
            {move || search.read().as_ref().ok().map(comparison)}
        </Calculation>
    }
}

fn comparison(search: &Search) -> impl IntoView + use<> {
    let row = |groups: i64| {
        let figures = Search { groups, ..*search }.figures();
        vec![
            text(&groups),
            chance(&figures[0].1),
            chance(&figures[1].1),
            decimal(&figures[2].1),
        ]
    };
    let head = vec![
        t!(common.groups),
        t!(common.finds_a_lair),
        t!(common.meets_something),
        t!(common.mean),
    ];
    let rows = Vec::from_iter((1..=search.groups.max(4)).map(row));
    let procedure = t!(
        calculators.each_watch_each_group[encounter],
        target = search.target,
        encounter = search.encounter
    );
    view! {
        <Card title=t!(common.together_or_apart)>
            <Grid head rows />
            <p class="hint">{procedure}</p>
        </Card>
    }
}

fn fill(link: Link, character: &Character, campaign: &Campaign) -> Option<Link> {
    Some(search::link_for(link, character, campaign))
}
