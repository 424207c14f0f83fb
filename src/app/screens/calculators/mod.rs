//! Calculators work with no character, and keep all their inputs in the address.

mod attack;
mod class;
mod class_inputs;
mod danger;
mod hit_points;
mod layout;
mod recovery;
mod search;
mod skills;
mod skirmish;
mod sources;
mod spell_points;
mod training;

use crate::app::prelude::*;
use crate::app::state::route::Calculator;
use attack::AttackCalculator;
use class::ClassCalculator;
use danger::DangerScreen;
use hit_points::HitPointsCalculator;
use recovery::RecoveryCalculator;
use search::SearchCalculator;
use skills::SkillsCalculator;
use skirmish::SkirmishCalculator;
use spell_points::SpellPointsCalculator;
use training::TrainingCalculator;

#[component]
pub fn CalculatorScreen(calculator: Calculator) -> impl IntoView {
    match calculator {
        Calculator::Attack => view! { <AttackCalculator /> }.into_any(),
        Calculator::Class => view! { <ClassCalculator /> }.into_any(),
        Calculator::Training => view! { <TrainingCalculator /> }.into_any(),
        Calculator::HitPoints => view! { <HitPointsCalculator /> }.into_any(),
        Calculator::Recovery => view! { <RecoveryCalculator /> }.into_any(),
        Calculator::SpellPoints => view! { <SpellPointsCalculator /> }.into_any(),
        Calculator::Skills => view! { <SkillsCalculator /> }.into_any(),
        Calculator::Skirmish => view! { <SkirmishCalculator /> }.into_any(),
        Calculator::Danger => view! { <DangerScreen /> }.into_any(),
        Calculator::Search => view! { <SearchCalculator /> }.into_any(),
    }
}
