//! The ways for more to join a fight.

use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::campaign::attendance::Attendance;
use six_twenties::campaign::state::Campaign;
use six_twenties::rules::days::Activity;

#[component]
pub fn MonsterButtons(#[prop(optional)] primary: bool) -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <div class="buttons">
            <Button icon=Icon::Library primary on:click=move |_| dialogs.open(TableDialog::AddMonsters)>
                {t!(common.add_monsters)}
            </Button>
            <Button icon=Icon::Edit on:click=move |_| dialogs.open(TableDialog::TypeMonster)>
                {t!(common.type_one)}
            </Button>
            <Button icon=Icon::Dice on:click=move |_| dialogs.open(TableDialog::DungeonEncounter)>
                {t!(common.dungeon_encounter)}
            </Button>
        </div>
    }
}

/// Someone who could be brought in.
#[derive(Clone, PartialEq)]
struct Reserve {
    id: Id,
    label: String,
    command: Command,
}

/// The absent, companions, and the young of the lair.
fn reserves(campaign: &Campaign) -> Vec<Reserve> {
    let Some(fight) = &campaign.fight else {
        return Vec::new();
    };
    let mut reserves = Vec::new();
    let mut add = |id, label, command| reserves.push(Reserve { id, label, command });
    let bring_in = |name: Words| t!(fight.bring_in_name, name);
    for character in &campaign.characters {
        let (who, attendance) = (character.id, Attendance::Present);
        if campaign.attendance(who) == attendance {
            for each in character.companions.iter().filter(|each| fight.lacks(each)) {
                let (owner, companion) = (who, each.id);
                add(
                    companion,
                    bring_in(each.called()),
                    Command::Unleash { owner, companion },
                );
            }
        } else if !character.dead {
            add(
                who,
                bring_in(character.called()),
                Command::SetAttendance { who, attendance },
            );
        }
    }
    let has_young = |id: &Id| {
        campaign
            .region
            .lair(*id)
            .is_ok_and(|(_, lair)| lair.young > 0)
    };
    if let Some(lair) = fight
        .lair
        .filter(|id| has_young(id) && !fight.roused.contains(id))
    {
        add(lair, t!(common.young_join), Command::RouseYoung { lair });
    }
    reserves
}

#[component]
pub fn Reserves() -> impl IntoView {
    let game = use_game();
    let can_rally = game.select(|campaign| {
        let mut absent = campaign.fight.iter().flat_map(|fight| &fight.absent);
        let is_near = |each: &Arc<Character>| each.life.activity != Activity::Training;
        absent.any(|id| campaign.character(*id).is_ok_and(is_near))
    });
    view! {
        <div class="buttons reserves">
            <Each each=move || game.with(reserves) key=|reserve| reserve.id let:reserve>
                <Button icon=Icon::Add on:click=move |_| game.dispatch(reserve.get().command)>
                    {move || reserve.read().label.clone()}
                </Button>
            </Each>
            <Show when=move || can_rally.get()>
                <Button on:click=move |_| game.dispatch(Command::Rally)>{t!(fight.the_others_arrive)}</Button>
            </Show>
        </div>
    }
}
