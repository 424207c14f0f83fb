//! The way to each calculator and each section of the rules.

use super::book::{Book, Origins, Section, load_book};
use super::tables::AttackTable;
use crate::app::prelude::*;
use crate::app::state::route::Calculator;

#[component]
pub fn RulesScreen() -> impl IntoView {
    view! {
        <Screen title=t!("Rules")>
            <div class="columns filled">
                <div class="stack">
                    <Calculators />
                    <Card title=t!("House rules")>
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
                t!("Attack@noun"),
                t!("Threshold, criticals and mean damage"),
            ),
            Calculator::Training => (t!("Training"), t!("What each way costs, and what it buys")),
            Calculator::HitPoints => (t!("Hit points"), t!("Wasting, drain and wounds together")),
            Calculator::Recovery => (t!("Recovery"), t!("Being raised by either spell")),
            Calculator::SpellPoints => (t!("Spell points"), t!("The pool at each level")),
            Calculator::Skills => (t!("Skills"), t!("Targets, pools, and d% against dB%")),
            Calculator::Search => (
                t!("Searching a hex"),
                t!("Staying together, or splitting up"),
            ),
        };
        view! { <Signpost href=Route::Calculator(*calculator).href() title detail /> }
    };
    view! {
        <Card title=t!("Calculators")>
            <ul class="list">
                {Calculator::VARIANTS.iter().map(signpost).collect_view()}
                <Signpost href=Route::Dice.href() title=t!("Dice") detail=t!("Exact odds for any roll") />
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
