//! Targets, pools, and d% against dB%.

use super::layout::{Calculation, Inputs};
use crate::app::components::reference::OddsChart;
use crate::app::prelude::*;
use num_traits::One;
use six_twenties::analysis::skills::{self, PERCENTILE_DICE};
use six_twenties::campaign::state::Campaign;
use six_twenties::dice::View;
use six_twenties::rules::skills::{Check, Skill, SkillDie};
use six_twenties::units::Level;

#[component]
pub fn SkillsCalculator() -> impl IntoView {
    let router = use_router();
    let worked = Memo::new(move |_| skills::work_out(&router.link()));
    let (chance, dice) = (
        router.number("chance", 15),
        by_place(router.choice("dice", SkillDie::Percent)),
    );
    let options = Vec::from_iter(PERCENTILE_DICE.iter().map(InWords::in_words));
    view! {
        <Calculation title=t!(common.skills) headline=move || worked.get().map(|(_, figures)| figures)>
            <Inputs fill>
                <Stepper label=t!(calculators.listed_chance_percent) value=chance range=-31..=100 units=PER_CENT />
                <Stepper label=t!(common.focus_skills) value=router.number("focus", 1) range=1..=50 />
                <Segments label=t!(common.dice) options value=dice />
            </Inputs>
            <Given value=move || worked.get().ok().map(|(check, _)| check) let:check>
                <Comparison check />
            </Given>
        </Calculation>
    }
}

#[component]
fn Comparison(check: Signal<Check>) -> impl IntoView {
    let odds = SkillDie::Big.roll().odds().ok()?;
    let rival = (
        text(&SkillDie::Percent),
        SkillDie::Percent.roll().odds().ok()?,
    );
    let marked_from = Signal::derive(move || check.get().target);
    let cannot_fail = move || check.get().die == SkillDie::Big && check.get().chance().is_one();
    Some(view! {
        <Card title=t!(calculators.chance_reaching_each_target)>
            <OddsChart name=text(&SkillDie::Big) odds rival view=View::AtLeast marked_from />
            <Show when=cannot_fail>
                <p class="hint">{t!(calculators.on_db_percent_listed)}</p>
            </Show>
        </Card>
    })
}

fn fill(_: Link, character: &Character, campaign: &Campaign) -> Option<Link> {
    let rules = &campaign.rules;
    let (skill, chance) = Skill::VARIANTS
        .iter()
        .find_map(|skill| Some((*skill, character.listed_chance(*skill, rules)?)))?;
    let big = character.skill_check(skill, 0, rules).die == SkillDie::Big;
    let link = Link::parse("skills")
        .with("chance", &chance.min(100))
        .with("dice", &PERCENTILE_DICE[usize::from(big)].id());
    Some(link.with("focus", &character.improvable_at(Level::FIRST).len().max(1)))
}
