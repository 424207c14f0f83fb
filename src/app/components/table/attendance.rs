//! Who is here, and so who shares.

use crate::app::prelude::*;
use six_twenties::campaign::attendance::Attendance;

#[component]
pub fn AttendanceField(who: Id) -> impl IntoView {
    let game = use_game();
    let choices = game.select(|campaign| {
        let mut choices = Attendance::VARIANTS.to_vec();
        choices.retain(|each| *each != Attendance::NotInThisFight || campaign.fight.is_some());
        choices
    });
    let attendance = game.select(move |campaign| campaign.attendance(who));
    let options =
        Signal::derive(move || Vec::from_iter(choices.read().iter().map(InWords::in_words)));
    let value = game.model(
        move || {
            let place = choices
                .read()
                .iter()
                .position(|each| *each == attendance.get());
            place.unwrap_or(0)
        },
        move |place: usize| Command::SetAttendance {
            who,
            attendance: choices.read().get(place).copied().unwrap_or_default(),
        },
    );
    view! { <Segments label=t!(table.attendance) options value /> }
}

/// Nothing, for someone who is here.
#[component]
pub fn AbsenceBadge(who: Id) -> impl IntoView {
    let attendance = use_game().select(move |campaign| campaign.attendance(who));
    view! {
        <Show when=move || attendance.get() != Attendance::Present>
            <span class="badges">
                <span class="badge">{move || text(&attendance.get())}</span>
            </span>
        </Show>
    }
}

const NAMES_SHOWN: usize = 20;

/// Says who would get a share of XP or treasure, and who would not.
#[component]
pub fn Sharers() -> impl IntoView {
    let words = use_game().select(|campaign| {
        let sharing = in_short(campaign.sharers());
        let everyone = campaign.characters.iter();
        let absent =
            in_short(everyone.filter(|each| {
                !each.dead && campaign.sharers().all(|sharer| sharer.id != each.id)
            }));
        let sentences = [
            if sharing.is_empty() {
                t!(table.nobody_living_tonight)
            } else {
                t!(table.shares_go_to, names = sharing)
            },
            if absent.is_empty() {
                absent
            } else {
                t!(table.absent_away_training, names = absent)
            },
        ];
        listed(&sentences, " ")
    });
    view! { <p class="hint">{words}</p> }
}

fn in_short<'a>(mut characters: impl Iterator<Item = &'a Arc<Character>>) -> String {
    let name = |character: &Arc<Character>| match character.retainer {
        Some(_) => t!(table.name_half_share, name = character_name(character)),
        None => character_name(character),
    };
    let mut names = Vec::from_iter(characters.by_ref().take(NAMES_SHOWN).map(name));
    let others = characters.count();
    names.extend((others > 0).then(|| t!(table.and_others_more, others)));
    listed(&names, ", ")
}
