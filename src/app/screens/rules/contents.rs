//! The way to each calculator and each section of the rules.

use super::book::{Book, Origins, Section, load_book};
use super::tables::AttackTable;
use crate::app::prelude::*;
use crate::app::state::route::Calculator;

#[component]
pub fn RulesScreen() -> impl IntoView {
    view! {
        <Screen title=t!(common.rules)>
            <div class="columns filled">
                <div class="stack">
                    <Calculators />
                    <Card title=t!(common.house_rules)>
                        <Loaded load=load_book children=|book| view! { <Sections book /> } />
                        <Origins />
                    </Card>
                </div>
                <AttackTable />
            </div>
        </Screen>
    }
}

#[component]
fn Calculators() -> impl IntoView {
    let signpost = |calculator: &Calculator| {
        let (title, detail) = match calculator {
            Calculator::Attack => (
                t!(common.attack_noun),
                t!(rules.threshold_criticals_mean_damage),
            ),
            Calculator::Class => (
                t!(calculators.class_figures),
                t!(calculators.any_game_race_level),
            ),
            Calculator::Training => (t!(common.training), t!(rules.what_each_way_costs)),
            Calculator::HitPoints => (
                t!(common.hit_points),
                t!(rules.wasting_drain_wounds_together),
            ),
            Calculator::Recovery => (t!(common.recovery), t!(rules.being_raised_either_spell)),
            Calculator::SpellPoints => (t!(common.spell_points), t!(rules.pool_each_level)),
            Calculator::Skills => (t!(common.skills), t!(rules.targets_pools_d_percent)),
            Calculator::Skirmish => (t!(danger.skirmish), t!(danger.skirmish_detail)),
            Calculator::Danger => (t!(danger.how_deadly), t!(danger.how_deadly_detail)),
            Calculator::Search => (
                t!(common.searching_a_hex),
                t!(rules.staying_together_splitting_up),
            ),
        };
        view! { <Signpost href=Route::Calculator(*calculator).href() title detail /> }
    };
    view! {
        <Card title=t!(common.calculators)>
            <ul class="list">
                {Calculator::VARIANTS.iter().map(signpost).collect_view()}
                <Signpost href=Route::Dice.href() title=t!(common.dice) detail=t!(rules.exact_odds_any_roll) />
            </ul>
        </Card>
    }
}

#[component]
fn Sections(book: Book) -> impl IntoView {
    let signpost = |section: &Section| {
        let (href, title) = (
            Route::Section(section.id.clone()).href(),
            text(&section.title),
        );
        view! { <Signpost href title /> }
    };
    view! { <ul class="list">{book.iter().map(signpost).collect_view()}</ul> }
}
