//! What would happen if time passed.

use crate::app::components::events::Events;
use crate::app::prelude::*;
use six_twenties::engine::forecast;
use six_twenties::units::Span;

const LINES_SHOWN: usize = 80;

#[component]
pub fn Propose(span: Span) -> impl IntoView {
    let game = use_game();
    let preview = move || {
        // If it cannot be foreseen, going on says why.
        let mut lines = forecast(&game.save(), span).unwrap_or_default();
        let left_out = lines.len().saturating_sub(LINES_SHOWN);
        lines.truncate(LINES_SHOWN);
        if lines.is_empty() {
            return view! { <p class="hint">{t!(common.nothing_falls_due)}</p> }.into_any();
        }
        let more = (left_out > 0)
            .then(|| view! { <p class="hint">{t!(table.and_count_more, count = left_out)}</p> });
        view! { <Events lines dated=true /> {more} }.into_any()
    };
    let end = move || game.with(|campaign| date(campaign.time + span));
    view! {
        <Leaf title=t!(table.advance_duration, duration = duration(span))>
            {untrack(preview)}
            <p class="hint">
                {t!(table.only_those_who_resting)}
            </p>
            <Button primary=true on:click=move |_| game.dispatch(Command::Advance { span })>
                {move || t!(table.go_on_end, end = end())}
            </Button>
        </Leaf>
    }
}
