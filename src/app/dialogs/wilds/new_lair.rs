//! Making a lair, or using one that was prepared.

use crate::app::components::library::{FoundCaption, Picker};
use crate::app::components::wilds::open_newest_lair;
use crate::app::prelude::*;
use six_twenties::campaign::wilds::lair::Lair;
use six_twenties::content::library::Found;
use six_twenties::content::pack::EntryKind;
use six_twenties::rules::hex::HexNumber;

#[component]
pub fn AddLair(hex: Option<HexNumber>) -> impl IntoView {
    let (game, open_it) = (use_game(), open_newest_lair());
    let place = move |lair: Id| game.dispatch(Command::MoveLair { lair, hex });
    let row = Callback::new(move |found: Found| {
        let monster = found.entry.id().to_string();
        let make = move |_| {
            game.dispatch_then(
                Command::MakeLair {
                    monster: monster.clone(),
                    hex,
                },
                open_it,
            )
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=make>
                    <FoundCaption found />
                </button>
            </li>
        }
        .into_any()
    });
    view! {
        <Leaf title=t!(wilds.whose_lair)>
            <Show when=move || hex.is_some()>
                <div class="buttons">
                    <PreparedButtons on_choose=Callback::new(place) />
                </div>
            </Show>
            <Picker kind=EntryKind::Monster typed=Model::draft(String::new()) row />
        </Leaf>
    }
}

#[component]
pub fn Stumble(group: Id) -> impl IntoView {
    let game = use_game();
    let stumble =
        move |prepared: Option<Id>| game.dispatch(Command::StumbleOnLair { group, prepared });
    view! {
        <Leaf title=t!(wilds.a_lair_here)>
            <Button primary=true on:click=move |_| stumble(None)>
                {t!(wilds.roll_these_monsters_own)}
            </Button>
            <PreparedButtons on_choose=Callback::new(move |lair| stumble(Some(lair))) />
        </Leaf>
    }
}

#[component]
fn PreparedButtons(on_choose: Callback<Id>) -> impl IntoView {
    let prepared = use_game().select(|campaign| campaign.region.prepared.clone());
    view! {
        <Each each=move || prepared.get() key={|lair: &Arc<Lair>| lair.id} let:lair>
            <Button on:click=move |_| on_choose.run(lair.get().id)>
                {move || t!(wilds.prepared_name, name = lair.get().monster.name)}
            </Button>
        </Each>
    }
}
