//! Named bars, one under another, each with its figure in words.

use crate::app::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Bar {
    pub name: String,
    pub value: f64,
    pub written: String,
    pub detail: String,
    /// How far either way the value may be off.
    pub margin: f64,
    /// It is there for comparison.
    pub is_faint: bool,
}

/// If a value could be below zero, zero is in the middle.
#[component]
pub fn BarChart(#[prop(into)] bars: Signal<Vec<Bar>>) -> impl IntoView {
    let draw = move || {
        let bars = bars.get();
        let reach = bars
            .iter()
            .map(|bar| bar.value.abs() + bar.margin)
            .fold(f64::MIN_POSITIVE, f64::max);
        let zero = if bars.iter().any(|bar| bar.value < bar.margin) {
            500
        } else {
            0
        };
        let at = |value: f64| zero + (value / reach * (1_000 - zero) as f64) as i64;
        let row = |bar: Bar| {
            let solid = format!("M{zero} 1H{}v8H{zero}", at(bar.value));
            let marks = format!(
                "M{zero} 0v10M{} 5H{}",
                at(bar.value - bar.margin),
                at(bar.value + bar.margin)
            );
            view! {
                <li>
                    <span>{bar.name}</span>
                    <b>{bar.written}</b>
                    <svg viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true">
                        <path class=if bar.is_faint { "faint" } else { "bars" } d=solid />
                        <path class="outline" d=marks />
                    </svg>
                    <small>{bar.detail}</small>
                </li>
            }
        };
        bars.iter().cloned().map(row).collect_view()
    };
    view! { <ul class="chart rows">{draw}</ul> }
}
