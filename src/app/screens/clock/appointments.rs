//! What is scheduled, and the way to the calendar.

use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::campaign::journal::{Appointment, Repeat};
use six_twenties::campaign::state::Campaign;

#[derive(Clone, PartialEq)]
struct Row {
    id: Id,
    title: String,
    detail: String,
}

fn row(appointment: &Appointment, campaign: &Campaign) -> Row {
    let next = appointment.next(campaign.time, &campaign.rules.calendar);
    let repeat = match appointment.repeat {
        Repeat::Never => String::new(),
        Repeat::Days => t!(clock.every_days[days], days = appointment.days.max(1)),
        other => text(&other),
    };
    Row {
        id: appointment.id,
        title: appointment.title.clone(),
        detail: listed(&[next.map_or(t!(clock.past), date), repeat], " · "),
    }
}

#[component]
pub fn Appointments() -> impl IntoView {
    let (game, dialogs, preferences) = (use_game(), use_dialogs(), use_preferences());
    let rows = game.select(move |campaign| {
        let all = campaign.journal.appointments.iter();
        let mut known =
            Vec::from_iter(all.filter(|each| preferences.audience().may_read(each.public)));
        known.sort_by_cached_key(|each| {
            let next = each.next(campaign.time, &campaign.rules.calendar);
            (next.is_none(), next)
        });
        Vec::from_iter(known.into_iter().map(|each| row(each, campaign)))
    });
    view! {
        <Card title=t!(clock.calendar)>
            <ul class="list">
                <Each each=move || rows.get() key={|row: &Row| row.id} let:row>
                    <li>
                        <button type="button" class="whole" on:click=move |_| dialogs.open(TableDialog::Schedule(row.get().id))>
                            <Caption title=move || row.get().title detail=move || row.get().detail />
                        </button>
                    </li>
                </Each>
            </ul>
            <div class="buttons">
                <Button icon=Icon::Add on:click=move |_| dialogs.open(TableDialog::Schedule(Id::default()))>
                    {t!(clock.schedule_an_event)}
                </Button>
                <Button icon=Icon::Calendar on:click=move |_| dialogs.open(TableDialog::Calendar)>
                    {t!(clock.edit_the_calendar)}
                </Button>
            </div>
        </Card>
    }
}
