//! Editing the calendar, and scheduling an event in it.

use crate::app::components::lists::{places, remove_at, row_key};
use crate::app::prelude::*;
use crate::app::state::drafts::UnscheduledEvent;
use six_twenties::campaign::journal::{Appointment, Repeat};
use six_twenties::engine::Refusal;
use six_twenties::rules::calendar::{Calendar, Date, LAST_YEAR, LONGEST_MONTH, MOST_MONTHS, Month};
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::wilderness::MORNING;
use six_twenties::units::{self, Span};

#[component]
fn DateFields(value: Model<Date>) -> impl IntoView {
    let game = use_game();
    let months = Signal::derive(move || {
        let calendar = game.rules().calendar.clone();
        Vec::from_iter(
            calendar
                .months
                .iter()
                .zip(1..)
                .map(|(month, number)| month_name(month, number)),
        )
    });
    let month = value.part(
        move |date| (date.month as usize).min(months.read().len()) - 1,
        |date, place| date.month = place as i64 + 1,
    );
    view! {
        <NumberField label=t!(clock.day) value=part!(value.day) range=1..=LONGEST_MONTH />
        <Select label=t!(clock.month) options=months value=month />
        <NumberField label=t!(clock.year) value=part!(value.year) range=0..=LAST_YEAR />
    }
}

#[component]
pub fn Schedule(id: Id) -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let (saved, tomorrow) = untrack(|| {
        game.with(|campaign| {
            let saved = units::find(&campaign.journal.appointments, id).cloned();
            (
                saved,
                campaign.rules.calendar.date(campaign.time + Span::DAY),
            )
        })
    });
    let (is_saved, is_referee) = (
        saved.is_some(),
        untrack(|| preferences.audience().sees_preparations()),
    );
    let (UnscheduledEvent(left), here) = (
        expect_context(),
        untrack(|| game.with(|campaign| campaign.id)),
    );
    let resumed = left
        .get_value()
        .filter(|(campaign, typed)| *campaign == here && (is_referee || typed.public));
    let typed = RwSignal::new(
        saved
            .or(resumed.map(|(_, typed)| typed))
            .unwrap_or(Appointment {
                date: tomorrow,
                hour: MORNING.count(Span::HOUR),
                days: Span::WEEK.count(Span::DAY),
                public: !is_referee,
                ..Appointment::default()
            }),
    );
    let keep = move |draft: Option<Appointment>| {
        if !is_saved {
            left.set_value(draft.map(|draft| (here, draft)));
        }
    };
    let draft = Model::new(
        move || typed.get(),
        move |changed: Appointment| {
            keep(Some(changed.clone()).filter(|changed| !changed.title.is_empty()));
            typed.set(changed);
        },
    );
    let save = move || {
        let appointment = draft.get();
        game.dispatch_then(Command::Schedule { appointment }, move || keep(None))
    };
    let remove = move |_| game.dispatch(Command::RemoveAppointment { appointment: id });
    view! {
        <Leaf title=t!(clock.schedule_an_event)>
            <TextField label=t!(clock.what_happens) value=part!(draft.title) />
            <div class="fields">
                <DateFields value=part!(draft.date) />
                <NumberField label=t!(clock.hour) value=part!(draft.hour) range=0..=23 />
                <EnumSelect label=t!(clock.how_often) value=part!(draft.repeat) />
                <Show when=move || draft.get().repeat == Repeat::Days>
                    <NumberField label=t!(clock.days_apart) value=part!(draft.days) range=1..=9_999 />
                </Show>
            </div>
            <Show when=move || is_referee>
                <Toggle label=t!(log.players_may_see_it) value=part!(draft.public) />
            </Show>
            <DoneButton on_done=save>{t!(common.done)}</DoneButton>
            <Show when=move || is_saved>
                <Button icon=Icon::Bin on:click=remove>{t!(common.move_bin)}</Button>
            </Show>
        </Leaf>
    }
}

#[component]
pub fn EditCalendar() -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    let now = untrack(|| game.with(|campaign| campaign.time));
    let calendar = game.model(
        move || Calendar::clone(&game.rules().calendar),
        move |calendar| Command::ChangeRules {
            rules: Arc::new(HouseRules {
                calendar: Arc::new(calendar),
                ..HouseRules::clone(&game.rules())
            }),
        },
    );
    let set_today = move |today: Date| {
        let month = calendar.get().month_of(today).clone();
        let is_typed = today.day != calendar.get().date(now).day;
        if is_typed && today.day > month.days {
            toasts.refuse(&Refusal::NoSuchDay {
                month: month.name,
                days: month.days,
            });
            return false;
        }
        calendar.update(|calendar| calendar.set_today(now, today))
    };
    let today = Model::refusable(move || calendar.get().date(now), set_today);

    let months = calendar.part(
        |calendar| calendar.months.clone(),
        move |calendar, months: Vec<Month>| {
            if !months.is_empty() {
                calendar.set_months(now, months);
            }
        },
    );
    let add = move |_| _ = months.update(|months| months.push(Month::default()));
    let reset = move |_| _ = months.set(Calendar::usual().months.clone());
    view! {
        <Leaf title=t!(clock.calendar)>
            <h3>{t!(clock.today)}</h3>
            <div class="fields narrow">
                <DateFields value=today />
            </div>
            <p class="hint">{move || t!(clock.calendar_hint, days = calendar.get().days_in_a_year())}</p>
            <div>
                <For each=places(months) key=row_key(months) let:place>
                    <MonthFields months place />
                </For>
            </div>
            <div class="buttons">
                <Show when=move || months.get().len() < MOST_MONTHS>
                    <Button icon=Icon::Add on:click=add>{t!(clock.add_a_month)}</Button>
                </Show>
                <Show when=move || months.get() != Calendar::usual().months>
                    <Button on:click=reset>{t!(clock.usual_months)}</Button>
                </Show>
            </div>
        </Leaf>
    }
}

#[component]
fn MonthFields(months: Model<Vec<Month>>, place: usize) -> impl IntoView {
    let (month, number) = (months.at(place), place + 1);
    let is_the_only_one = months.get_untracked().len() == 1;
    let summary = move || {
        let month = month.get();
        let days = t!(common.days[days], days = month.days);
        listed(
            &[month_name(&month, number as i64), days, text(&month.season)],
            " · ",
        )
    };
    view! {
        <details class="fold table-row" open=month.get_untracked().name.is_empty()>
            <summary>{summary}</summary>
            <div class="fields">
                <WordsField label=t!(clock.month_number, number) value=part!(month.name) />
                <NumberField label=t!(clock.days_label) value=part!(month.days) range=1..=LONGEST_MONTH />
                <EnumSelect label=t!(clock.season) value=part!(month.season) />
                <Button
                    icon=Icon::Bin
                    attr:aria-label=t!(common.remove_name, name = t!(clock.month_number, number))
                    attr:disabled=is_the_only_one
                    on:click=move |_| remove_at(months, place)
                >
                    {t!(common.remove)}
                </Button>
            </div>
        </details>
    }
}
