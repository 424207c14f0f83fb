//! The next watch, and what the last one brought.

use crate::app::components::wilds::LairList;
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::wilds::group::{Encounter, Group};
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::secrets::Audience;

#[derive(Clone, PartialEq)]
struct Meeting {
    group: Id,
    /// The group's, counting from 1.
    number: usize,
    encounter: Encounter,
}

fn meetings(groups: &[Group]) -> Vec<Meeting> {
    let meeting = |(group, number): (&Group, usize)| {
        Some(Meeting {
            group: group.id,
            number,
            encounter: group.encounter.clone()?,
        })
    };
    groups.iter().zip(1..).filter_map(meeting).collect()
}

fn verb(groups: &[Group]) -> String {
    match groups
        .iter()
        .filter(|group| group.destination.is_some())
        .count()
    {
        0 => t!(wilds.search_watch),
        all if all == groups.len() => t!(wilds.travel_watch),
        _ => t!(wilds.next_watch),
    }
}

fn the_day_so_far(campaign: &Campaign, audience: Audience) -> String {
    let (region, allowed) = (&campaign.region, campaign.rules.wilderness.watches_a_day);
    let spent = t!(
        wilds.spent_allowed_watches_spent,
        spent = campaign.watches_today(),
        allowed
    );
    let hidden = region
        .groups
        .first()
        .and_then(|group| audience.hidden_lairs(region.hex(group.hex)));
    let left = hidden
        .map(|left| t!(wilds.left_hidden_here, left))
        .unwrap_or_default();
    listed(&[date(campaign.time), spent, left], " · ")
}

#[component]
pub fn NextWatch() -> impl IntoView {
    let is_on_the_map = use_game().select(|campaign| !campaign.region.groups.is_empty());
    let invitation = || view! { <Notice message=t!(wilds.tap_hex_put_party) /> };
    view! {
        <Show when=move || is_on_the_map.get() fallback=invitation>
            <Watch />
        </Show>
    }
}

#[component]
fn Watch() -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let meetings = game.select(|campaign| meetings(&campaign.region.groups));
    let verb = game.select(|campaign| verb(&campaign.region.groups));
    let is_travelling = game.select(|campaign| {
        campaign
            .region
            .groups
            .iter()
            .any(|group| group.destination.is_some())
    });
    let is_woken = game.select(|campaign| campaign.rest_of_the_night().is_some());
    let is_tired =
        game.select(|campaign| campaign.must_camp() || campaign.rest_of_the_night().is_some());
    let is_free = move || meetings.read().is_empty();
    let day = game.select(move |campaign| the_day_so_far(campaign, preferences.audience()));
    let icon = move || view! { <Glyph icon=if is_travelling.get() { Icon::Travel } else { Icon::Search } /> };
    view! {
        <div class="stack">
            <div class="buttons tight">
                <Button
                    primary=move || is_free() && !is_tired.get()
                    on:click=move |_| game.dispatch(Command::SpendWatch)
                >
                    {icon}
                    {verb}
                </Button>
                <Button
                    icon=Icon::Camp
                    primary=move || is_free() && is_tired.get()
                    on:click=move |_| game.dispatch(Command::Camp)
                >
                    {move || if is_woken.get() { t!(wilds.sleep_on) } else { t!(wilds.camp) }}
                </Button>
            </div>
            <p class="hint">{day}</p>
            <Each each=move || meetings.get() key={|meeting: &Meeting| meeting.group} let:meeting>
                <MeetingNotice meeting />
            </Each>
        </div>
    }
}

#[component]
fn MeetingNotice(meeting: Signal<Meeting>) -> impl IntoView {
    let (game, router, dialogs, preferences) =
        (use_game(), use_router(), use_dialogs(), use_preferences());
    let group = meeting.read_untracked().group;
    let message = move || {
        let Meeting {
            number, encounter, ..
        } = meeting.get();
        t!(
            wilds.group_meets,
            group = number,
            monster = encounter.monster.name,
            number = encounter.number
        )
    };
    let fight =
        move |_| game.dispatch_then(Command::Engage { group }, move || router.go(Route::Fight));
    let pass_by = move |_| _ = game.write(Command::PassBy { group });
    view! {
        <Notice message>
            <div class="buttons">
                <Button icon=Icon::Fight primary=true on:click=fight>{t!(common.fight_them)}</Button>
                <Show when=move || preferences.audience().sees_preparations()>
                    <Button on:click=move |_| dialogs.open(WildsDialog::Stumble(group))>
                        {t!(wilds.a_lair_here)}
                    </Button>
                </Show>
                <Button on:click=pass_by>{t!(wilds.pass_by)}</Button>
            </div>
        </Notice>
    }
}

/// Those that are known, in the hexes where the groups stand.
#[component]
pub fn LairsHere() -> impl IntoView {
    let lairs = use_game().select(|Campaign { region, .. }| {
        let mut hexes = Vec::from_iter(region.groups.iter().map(|group| group.hex));
        hexes.sort();
        hexes.dedup();
        let here = hexes.into_iter().flat_map(|hex| &region.hex(hex).lairs);
        Vec::from_iter(here.filter(|lair| lair.state == LairState::Found).cloned())
    });
    view! { <LairList lairs /> }
}
