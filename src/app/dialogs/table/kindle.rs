//! Lighting a torch or a lantern.

use crate::app::components::table::WithParty;
use crate::app::prelude::*;
use six_twenties::campaign::fight::Fighter;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::equipment::Supply;

#[component]
pub fn Kindle() -> impl IntoView {
    let bearers = use_game().select(|campaign| {
        let mut bearers = Vec::from_iter(campaign.sharers().cloned());
        bearers.sort_by_key(|bearer| bearer.fuel().is_none());
        bearers
    });
    view! {
        <Leaf title=t!(table.who_lights_it)>
            <WithParty>
                <Show when=move || bearers.read().is_empty()>
                    <p class="hint">{t!(table.nobody_living_tonight)}</p>
                </Show>
                <ul class="list">
                    <Each each=move || bearers.get() key={|each: &Arc<Character>| each.id} let:character>
                        <Bearer character />
                    </Each>
                </ul>
            </WithParty>
        </Leaf>
    }
}

/// Not every table keeps count of torches, so someone with none can light one too.
#[component]
fn Bearer(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let detail = move || {
        let character = character.get();
        match character.fuel() {
            Some(fuel) => join!("{0} ×{1}", fuel, character.supply(fuel)),
            None => t!(table.carries_none),
        }
    };
    let light = move |_| {
        let character = character.get();
        let who = character.id;
        game.dispatch(match character.fuel() {
            Some(fuel) => Command::Light { who, fuel },
            None => Command::AddCondition {
                fighter: Fighter::Character(who),
                kind: ConditionKind::Light,
                name: text(&Supply::Torch).as_str().into(),
                lasts: Supply::Torch.burns_for(),
            },
        });
    };
    view! {
        <li>
            <button type="button" class="whole" on:click=light>
                <Caption title=move || character_name(&character.read()) detail />
                <Glyph icon=Icon::Light />
            </button>
        </li>
    }
}
