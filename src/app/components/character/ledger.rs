//! Why the maximum HP is what it is.

use crate::app::prelude::*;
use six_twenties::rules::hit_points::Reckoning;

#[component]
pub fn LedgerSteps(#[prop(into)] reckoning: Signal<Reckoning>) -> impl IntoView {
    let head = vec![t!("Layer"), t!("Change"), t!("HP")];
    let rows = Memo::new(move |_| steps(reckoning.get()));
    view! { <Grid head rows class:sum=true /> }
}

fn steps(reckoning: Reckoning) -> Vec<Vec<String>> {
    let Reckoning { full, maximum, .. } = reckoning;
    let mut rows = vec![vec![
        t!("Hit dice, Constitution and flat HP"),
        String::new(),
        text(&full),
    ]];
    let mut before = full;
    for (label, after) in [
        (t!("Wasting"), reckoning.base),
        (t!("Energy drain"), reckoning.drained),
        (t!("Curses"), reckoning.cursed),
    ] {
        if after != before {
            rows.push(vec![label, signed(after - before), text(&after)]);
        }
        before = after;
    }
    if let Some(cap) = reckoning.wound_cap {
        let label = if cap < before {
            t!("Wound: capped at {cap}", cap)
        } else {
            t!("Wound: its cap of {cap} changes nothing", cap)
        };
        rows.push(vec![label, signed(maximum - before), text(&maximum)]);
    }
    rows.push(vec![
        t!(
            "Maximum (in theory {theoretical})",
            theoretical = reckoning.theoretical
        ),
        String::new(),
        text(&maximum),
    ]);
    rows
}
