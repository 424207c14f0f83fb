//! A few series as lines, with the numbers a tap away.

use super::canvas::{Canvas, trace};
use crate::app::prelude::*;
use six_twenties::units::{Fraction, roughly, whole};

const STEP: i64 = 10;

/// A name, and a value for each step, where it has one.
pub type Line = (String, Vec<Option<Fraction>>);

pub fn line(name: String, values: impl IntoIterator<Item = Fraction>) -> Line {
    (name, values.into_iter().map(Some).collect())
}

/// The lines are told apart by their dashes, and the first stands out.
#[component]
pub fn LineChart(
    title: String,
    /// What the steps are, such as levels.
    along: String,
    steps: Vec<String>,
    lines: Vec<Line>,
    /// Puts a value into words.
    written: fn(&Fraction) -> String,
) -> impl IntoView {
    let values = lines.iter().flat_map(|(_, values)| values.iter().flatten());
    let peak = values.max().cloned().unwrap_or(whole(0));
    let scale = 100.0 / roughly(&peak).max(f64::MIN_POSITIVE);
    let path = |(kind, (_, values)): (usize, &Line)| {
        let mut path = String::new();
        for (step, value) in (0..).zip(values) {
            if let Some(value) = value {
                let command = if path.is_empty() { 'M' } else { 'L' };
                trace(
                    &mut path,
                    command,
                    &[step * STEP, 100 - (roughly(value) * scale).round() as i64],
                );
            }
        }
        view! { <path class=format!("series kind-{kind}") d=path /> }
    };
    let key = |(kind, (name, _)): (usize, &Line)| {
        view! {
            <span>
                <svg viewBox="0 0 28 4" aria-hidden="true">
                    <path class=format!("series kind-{kind}") d="M0 2h28" />
                </svg>
                {name.clone()}
            </span>
        }
    };
    let row = |(step, name): (usize, &String)| {
        let cell = |(_, values): &Line| values[step].as_ref().map_or("—".into(), written);
        Vec::from_iter([name.clone()].into_iter().chain(lines.iter().map(cell)))
    };
    let head = Vec::from_iter(
        [along.clone()]
            .into_iter()
            .chain(lines.iter().map(|(name, _)| name.clone())),
    );
    let rows = Vec::from_iter(steps.iter().enumerate().map(row));
    let paths = lines.iter().enumerate().rev().map(path).collect_view();
    let width = (steps.len() as i64 - 1).max(1) * STEP;
    let last = steps.len().saturating_sub(1);
    let mark = |place: usize| {
        steps
            .get(place)
            .map(|step| view! { <span>{step.clone()}</span> })
    };
    view! {
        <figure class="chart lines">
            <figcaption>
                <b>{title.clone()}</b>
                <small>{t!(impact.scale, top = written(&peak))}</small>
            </figcaption>
            <Canvas width label=title>{paths}</Canvas>
            <div class="axis">{mark(0)} <span>{along}</span> {mark(last)}</div>
            <div class="series-key">{lines.iter().enumerate().map(key).collect_view()}</div>
        </figure>
        <Fold title=t!(rules.show_the_numbers)>
            <Grid head rows />
        </Fold>
    }
}
