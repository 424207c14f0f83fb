//! What to attack with, and what to aim at.

use crate::app::components::character::{ItemNameField, WeaponFields, WeaponsEditor};
use crate::app::components::library::{FoundCaption, Picker};
use crate::app::prelude::*;
use six_twenties::content::item::Item;
use six_twenties::content::library::Found;
use six_twenties::content::pack::EntryKind;

#[component]
pub fn Weapons(character: Signal<Arc<Character>>) -> impl IntoView {
    view! {
        <Leaf title=t!(sheet.weapons)>
            <WeaponsEditor character />
        </Leaf>
    }
}

#[component]
pub fn NewWeapon(who: Id) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let item = Model::draft(Item::written_weapon());
    let choose_it = move || {
        let place = game.character(who).and_then(|character| {
            let newest = character.gear.last()?.id;
            character
                .wieldings()
                .iter()
                .position(|each| each.gear == newest)
        });
        router.put("weapon", &place.unwrap_or(0));
    };
    let add = move || {
        let item = Arc::new(item.get());
        game.dispatch_then(
            Command::WriteIn {
                who,
                count: 1,
                item,
            },
            choose_it,
        );
    };
    view! {
        <Leaf title=t!(sheet.add_a_weapon)>
            <ItemNameField label=t!(common.weapon) value=item />
            <WeaponFields value=item owner=Some(who) />
            <DoneButton on_done=add>{t!(common.done)}</DoneButton>
        </Leaf>
    }
}

#[component]
pub fn TargetPicker() -> impl IntoView {
    let (router, dialogs) = (use_router(), use_dialogs());
    let row = Callback::new(move |found: Found| {
        let id = found.entry.id().to_string();
        let aim = move |_| {
            router.put("monster", &id);
            dialogs.close();
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=aim>
                    <FoundCaption found />
                </button>
            </li>
        }
        .into_any()
    });
    view! {
        <Leaf title=t!(common.target)>
            <Picker kind=EntryKind::Monster typed=Model::draft(String::new()) row />
        </Leaf>
    }
}
