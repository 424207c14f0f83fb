//! The exact odds of the typed roll.

use crate::app::components::reference::{FigureList, FillInFrom, OddsChart};
use crate::app::platform::page;
use crate::app::prelude::*;
use six_twenties::analysis::dice;
use six_twenties::dice::View;

#[component]
pub fn OddsCard() -> impl IntoView {
    let router = use_router();
    // Odds can be slow to work out, and these two inputs have no bearing on them.
    let inputs = Memo::new(move |_| router.link().with("view", &"").with("shown", &""));
    let worked = Memo::new_with_compare(
        move |_| dice::work_out(&inputs.read()).map(Arc::new),
        |_, _| true,
    );
    let case = move || worked.get().ok();
    // The chart takes as long to draw as the odds to work out, so the figures go first.
    let charted = RwSignal::new(untrack(case));
    let chart = move || _ = charted.try_set(worked.try_get_untracked().and_then(Result::ok));
    Effect::watch(
        move || worked.track(),
        move |(), _, _| page::after_paint(chart),
        false,
    );

    let (view, at_least, versus) = (
        router.choice("view", View::Exactly),
        router.optional("at-least"),
        router.text("versus", ""),
    );
    let name = move || dice::notation(&inputs.read()).to_string();
    let rival = MaybeProp::derive(move || Some((versus.get(), charted.get()?.rival.clone()?)));
    let marked_from = MaybeProp::derive(move || at_least.get());
    let middle = move || {
        case().and_then(|case| {
            case.odds
                .as_ref()
                .map(|odds| odds.min().midpoint(odds.max()))
        })
    };
    view! {
        <Card title=t!(dice.odds)>
            {move || worked.get().err().map(|refusal| view! { <Alert message=text(&refusal) /> })}
            <Given value=move || case().map(|case| case.figures.clone()) let:figures>
                <div class="stack">
                    <FigureList figures />
                    <Given value=move || charted.get()?.odds.clone() let:odds>
                        <OddsChart name odds rival view=move || view.get() marked_from />
                    </Given>
                </div>
            </Given>
            <div class="fields">
                <EnumSegments label=t!(dice.chart) value=view />
                <OptionalStepper
                    label=t!(dice.chance_least)
                    value=at_least
                    range={-*FORTUNE.end()..=*FORTUNE.end()}
                    start=move || middle().unwrap_or(0)
                />
                <TextField label=t!(dice.compare_with) value=versus exact=true />
            </div>
            <FillInFrom fill=|link, character, campaign| dice::link_for(link, character, &campaign.rules) />
        </Card>
    }
}
