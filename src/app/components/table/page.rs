//! What the screens of the referee's table have in common.

use crate::app::prelude::*;
use six_twenties::campaign::journal::Appointment;

/// A screen with the links to its fellows.
#[component]
pub fn TablePage(#[prop(into)] title: TextProp, children: Children) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let page = move |route: Route, icon: Icon, label: String| {
        let href = route.href();
        view! { <Tab href icon current=move || router.route.get() == route>{label}</Tab> }
    };
    view! {
        <Screen title class:untitled=true>
            <div class="tabs pages">
                {page(Route::Party, Icon::Party, t!(common.party))}
                {page(Route::Fight, Icon::Fight, t!(common.fight))}
                {page(Route::Clock, Icon::Clock, t!(common.clock))}
                <Show when=move || game.rules().exploring>
                    {page(Route::Map, Icon::Map, t!(common.map))}
                </Show>
                {page(Route::Tables, Icon::Tables, t!(common.tables))}
                {page(Route::Log, Icon::Log, t!(common.log))}
            </div>
            <DueEvents />
            {children()}
        </Screen>
    }
}

/// Scheduled events that have come, until they are dealt with.
#[component]
fn DueEvents() -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let due = game.select(move |campaign| {
        let all = campaign.journal.appointments.iter();
        Vec::from_iter(
            all.filter(|each| each.is_waiting && preferences.audience().may_read(each.public))
                .cloned(),
        )
    });
    view! {
        <Each each=move || due.get() key={|each: &Appointment| each.id} let:due>
            <Notice message=move || t!(events.falls_due, title = due.get().title) class:tools=true>
                <Button on:click=move |_| _ = game.write(Command::DismissAppointment { appointment: due.get().id })>
                    {t!(clock.dealt_with)}
                </Button>
            </Notice>
        </Each>
    }
}

/// Draws its children while the campaign has characters, and otherwise says
/// where to get some.
#[component]
pub fn WithParty(children: ChildrenFn) -> impl IntoView {
    let has_party = use_game().select(|campaign| !campaign.characters.is_empty());
    let nobody = || {
        view! {
            <Notice message=t!(common.nobody_in_party_yet)>
                <LinkButton href=Route::Characters.href() icon=Icon::Characters>
                    {t!(common.characters)}
                </LinkButton>
            </Notice>
        }
    };
    view! { <Show when=move || has_party.get() fallback=nobody>{children()}</Show> }
}

/// The part of a row that names a character or a monster. Its children are badges.
#[component]
pub fn FighterButton(
    #[prop(into)] title: TextProp,
    #[prop(optional, into)] detail: TextProp,
    /// Those left, and the maximum.
    #[prop(into)]
    hit_points: Signal<(i64, i64)>,
    children: Children,
) -> impl IntoView {
    let tally = move || {
        let (current, maximum) = hit_points.get();
        join!("{0}/{1}", current, maximum)
    };
    view! {
        <button type="button" class="whole">
            <Caption title detail>{children()}</Caption>
            <span class="tally">{tally}</span>
        </button>
    }
}
