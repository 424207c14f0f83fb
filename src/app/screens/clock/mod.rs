//! The game clock: what everyone is doing, what comes next, and moving it on.

mod appointments;
mod doings;
mod timeline;

use crate::app::components::table::{DungeonCard, TablePage, WithParty, use_advance};
use crate::app::prelude::*;
use appointments::Appointments;
use doings::Doings;
use six_twenties::units::TimeUnit;
use timeline::Timeline;

const USUAL_COUNTS: [i64; 6] = [1, 2, 3, 4, 6, 12];
const HIGHEST_COUNT: i64 = 9_999;

#[component]
pub fn ClockScreen() -> impl IntoView {
    view! {
        <TablePage title=t!(common.clock)>
            <div class="columns filled">
                <div class="stack">
                    <AdvanceCard />
                    <DungeonCard />
                    <Timeline />
                    <Appointments />
                </div>
                <WithParty>
                    <Doings />
                </WithParty>
            </div>
        </TablePage>
    }
}

#[component]
fn AdvanceCard() -> impl IntoView {
    let (game, advance) = (use_game(), use_advance());
    let now = game.select(|campaign| campaign.time);
    let season = game.select(|campaign| {
        let calendar = &campaign.rules.calendar;
        let season = calendar.month_of(calendar.date(campaign.time)).season;
        t!(clock.season_and_day, season, day = campaign.time.day())
    });
    let interrupted = game.select(|campaign| {
        campaign
            .journal
            .bound_for
            .filter(|goal| *goal > campaign.time)
    });
    let count = use_router().number("count", 1);
    let times = move || count.get().clamp(1, HIGHEST_COUNT);
    let usual = Model::new(
        move || {
            USUAL_COUNTS
                .iter()
                .position(|usual| *usual == times())
                .unwrap_or(usize::MAX)
        },
        move |place| _ = count.set(USUAL_COUNTS[place]),
    );
    let options = Vec::from_iter(USUAL_COUNTS.iter().map(InWords::in_words));
    let pass_months = move |_| advance(game.rules().calendar.months_from(now.get(), times()));
    let key = move |&unit: &TimeUnit| {
        let pass = move |_| advance(game.rules().span_of(unit) * times());
        view! { <Button on:click=pass>{text(&unit)}</Button> }
    };
    view! {
        <Card title=move || date(now.get())>
            <p class="hint">{season}</p>
            <Given value=move || interrupted.get() let:goal>
                <Button icon=Icon::Clock on:click=move |_| advance(goal.get() - now.get())>
                    {move || t!(table.go_on_end, end = date(goal.get()))}
                </Button>
            </Given>
            <div class="row bottom">
                <Segments label=t!(clock.advance_by) options value=usual />
            </div>
            <div class="keys units">
                {TimeUnit::VARIANTS.iter().map(key).collect_view()}
                <Button on:click=pass_months>{t!(clock.month)}</Button>
                <Button on:click=move |_| game.dispatch(Command::Sleep)>{t!(clock.sleep_verb)}</Button>
            </div>
            <Fold title=t!(clock.another_number)>
                <Stepper label=t!(common.how_many) value=count range=1..=HIGHEST_COUNT />
            </Fold>
        </Card>
    }
}
