//! What would happen if time passed.

use crate::app::prelude::*;
use six_twenties::engine::forecast_all_the_way;
use six_twenties::engine::{Forecast, Halt, Prospect, forecast};
use six_twenties::units::Span;

const LINES_SHOWN: usize = 80;

#[component]
pub fn Propose(span: Span) -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let (save, audience) = untrack(|| (game.save(), preferences.audience()));
    let campaign = &save.campaign;
    let appointments = campaign.journal.appointments.iter();
    let meets_an_event = appointments
        .filter(|each| audience.may_read(each.public))
        .filter_map(|each| each.next(campaign.time, &campaign.rules.calendar))
        .any(|due| due < campaign.time + span);
    let stops = Model::draft(true);
    let body = move || {
        let stops = stops.get();
        let foresee = if stops {
            forecast
        } else {
            forecast_all_the_way
        };
        match foresee(&save, span, audience) {
            Ok(forecast) => view! { <Preview span stops forecast /> }.into_any(),
            Err(Halt::Refused(refusal) | Halt::Forbidden(refusal)) => {
                view! { <Alert message=text(&refusal) /> }.into_any()
            }
            Err(Halt::Needs(_)) => ().into_any(),
        }
    };
    view! {
        <Leaf title=t!(table.advance_duration, duration = duration(span))>
            {meets_an_event.then(|| view! { <Toggle label=t!(clock.stop_for_events) value=stops /> })}
            {redrawn(body)}
        </Leaf>
    }
}

#[component]
fn Preview(span: Span, stops: bool, forecast: Forecast) -> impl IntoView {
    let game = use_game();
    let Forecast { mut prospects, end } = forecast;
    let left_out = prospects.len().saturating_sub(LINES_SHOWN);
    prospects.truncate(LINES_SHOWN);
    let line = |prospect: &Prospect| {
        view! {
            <div class="passage run-on">
                <span class="who">{text(&prospect.who.name)}</span>
                " "
                <p>{text(prospect)}</p>
            </div>
        }
    };
    let moment = |prospects: &[Prospect]| {
        view! {
            <small>{date(prospects[0].time)}</small>
            {prospects.iter().map(line).collect_view()}
        }
    };
    let moments = prospects
        .chunk_by(|one, next| one.time == next.time)
        .map(moment)
        .collect_view();
    let stops_short = untrack(|| game.with(|campaign| end < campaign.time + span));
    let is_afield = untrack(|| game.with(|campaign| !campaign.region.groups.is_empty()));
    let hints = [
        only_if(
            prospects.is_empty() && !stops_short,
            t!(common.nothing_falls_due),
        ),
        only_if(left_out > 0, t!(table.and_count_more, count = left_out)),
        only_if(stops_short, t!(clock.stops_for_an_event)),
        only_if(!stops, t!(clock.events_told_at_the_end)),
        only_if(is_afield && span >= Span::DAY, t!(clock.no_encounters)),
        t!(table.only_those_who_resting),
    ];
    let command = if stops {
        Command::Advance { span }
    } else {
        Command::AdvanceAllTheWay { span }
    };
    view! {
        <div class="events">{moments}</div>
        <p class="hint">{listed(&hints, " ")}</p>
        <Button primary=true on:click=move |_| game.dispatch(command.clone())>
            {t!(table.go_on_end, end = date(end))}
        </Button>
    }
}
