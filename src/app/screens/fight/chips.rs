//! The members of a band, as chips of hit points.

use crate::app::prelude::*;
use crate::app::state::dialog::FightDialog;
use six_twenties::campaign::fight::{Band, Foe};
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::encounter::Side;

/// Of a crowd, so many are drawn until all are asked for.
const AT_FIRST: usize = 60;

#[derive(Clone, PartialEq)]
struct Member {
    id: Id,
    /// None if it is the only one.
    number: Option<usize>,
    hit_points: i64,
    maximum: i64,
    side: Side,
    state: String,
    has_acted: bool,
    is_out: bool,
}

fn is_out(band: &Band, foe: &Foe) -> bool {
    !band.stands(foe) && !foe.conditions().has(ConditionKind::Rising)
}

impl Member {
    fn of(band: &Band, place: usize, foe: &Foe) -> Self {
        let is_out = is_out(band, foe);
        let state = if is_out && foe.hit_points == 0 {
            t!(fight.slain)
        } else if is_out && band.fled {
            t!(fight.routed)
        } else {
            listed(
                &Vec::from_iter(foe.conditions.iter().map(condition_name)),
                ", ",
            )
        };
        Member {
            id: foe.id,
            number: (band.members.len() > 1).then_some(place + 1),
            hit_points: foe.hit_points,
            maximum: foe.maximum,
            side: band.side(),
            state,
            has_acted: foe.stance.acted && !is_out,
            is_out,
        }
    }
}

/// One that falls shrinks where it is, so that nothing else moves. It gives up its
/// place when the next round begins.
#[component]
pub fn Chips(band: Id, name: Memo<String>) -> impl IntoView {
    let (game, shows_all) = (use_game(), RwSignal::new(false));
    let round = game.select(|campaign| campaign.fight.as_ref().map(|fight| fight.round));
    let were_out = Memo::new(move |_| {
        round.track();
        let save = untrack(|| game.save());
        let all = |band: &Band| Vec::from_iter(band.members.iter().map(|foe| is_out(band, foe)));
        save.campaign.band(band).map(all).unwrap_or_default()
    });
    let members = game.select(move |campaign| {
        let Ok(band) = campaign.band(band) else {
            return (Vec::new(), false);
        };
        let (were_out, shows_all) = (were_out.read(), shows_all.get());
        let has_a_place = |(place, foe): &(usize, &Foe)| {
            shows_all || were_out.get(*place) != Some(&true) || !is_out(band, foe)
        };
        let most = if shows_all { usize::MAX } else { AT_FIRST };
        let placed = band
            .members
            .iter()
            .enumerate()
            .filter(has_a_place)
            .take(most);
        let shown = Vec::from_iter(placed.map(|(place, foe)| Member::of(band, place, foe)));
        let is_cut = shown.len() < band.members.len();
        (shown, is_cut)
    });
    view! {
        <ul class="foes">
            <Each each=move || members.read().0.clone() key=|member| member.id let:member>
                <FoeChip member name />
            </Each>
            <Show when=move || members.read().1>
                <li>
                    <button type="button" class="foe" on:click=move |_| shows_all.set(true)>
                        {t!(fight.show_all)}
                    </button>
                </li>
            </Show>
        </ul>
    }
}

#[component]
fn FoeChip(member: Signal<Member>, name: Memo<String>) -> impl IntoView {
    let (dialogs, id) = (use_dialogs(), member.read_untracked().id);
    let preferences = use_preferences();
    let face = move || {
        let member = member.get();
        let is_known = preferences.audience().sees_hit_points(member.side);
        let health = health(member.hit_points, member.maximum, is_known);
        let (figures, state) = match member.state {
            state if is_known => (health, state),
            state if state.is_empty() => (state, health),
            state => (String::new(), state),
        };
        let number = member.number.map(|number| text(&number));
        view! {
            <span class="unseen">{name.get() + " "}</span>
            <span class="tally-line">
                {number.map(|number| view! { <b>{number}</b> " " })}
                <span>{figures}</span>
            </span>
            {is_known.then(|| view! { <Gauge part=member.hit_points whole=member.maximum /> })}
            " "
            <small>
                {member.has_acted.then(|| view! { <Glyph icon=Icon::Done /> })}
                {state}
            </small>
            {member.has_acted.then(|| view! { <span class="unseen">{join!(", {0}", t!(fight.has_acted))}</span> })}
        }
    };
    view! {
        <li>
            <button
                type="button"
                class="foe"
                class:out=move || member.read().is_out
                class:acted=move || member.read().has_acted
                on:click=move |_| dialogs.open(FightDialog::Foe(id))
            >
                {face}
            </button>
        </li>
    }
}
