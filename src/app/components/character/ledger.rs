//! Why the maximum HP is what it is.

use crate::app::prelude::*;
use six_twenties::rules::hit_points::Reckoning;

#[component]
pub fn LedgerSteps(#[prop(into)] reckoning: Signal<Reckoning>) -> impl IntoView {
    let head = vec![t!(sheet.layer), t!(sheet.change), t!(common.hp)];
    let rows = Memo::new(move |_| steps(reckoning.get()));
    view! { <Grid head rows class:sum=true /> }
}

fn steps(reckoning: Reckoning) -> Vec<Vec<String>> {
    let Reckoning { full, maximum, .. } = reckoning;
    let mut rows = vec![vec![
        t!(sheet.hit_dice_constitution_flat),
        String::new(),
        text(&full),
    ]];
    let mut before = full;
    for (label, after) in [
        (t!(common.wasting), reckoning.base),
        (t!(common.energy_drain), reckoning.drained),
        (t!(sheet.curses), reckoning.cursed),
    ] {
        if after != before {
            rows.push(vec![label, signed(after - before), text(&after)]);
        }
        before = after;
    }
    if let Some(cap) = reckoning.wound_cap {
        let label = if cap < before {
            t!(sheet.wound_capped_cap, cap)
        } else {
            t!(sheet.wound_cap_changes_nothing, cap)
        };
        rows.push(vec![label, signed(maximum - before), text(&maximum)]);
    }
    rows.push(vec![
        t!(
            sheet.maximum_in_theory_theoretical,
            theoretical = reckoning.theoretical
        ),
        String::new(),
        text(&maximum),
    ]);
    rows
}
