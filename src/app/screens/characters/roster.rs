//! A card for each character, which leads to its sheet.

use crate::app::components::character::ConditionBadges;
use crate::app::prelude::*;

#[component]
pub fn Roster() -> impl IntoView {
    let game = use_game();
    let characters = move || game.with(|campaign| campaign.characters.clone());
    view! {
        <ul class="columns roster">
            <Each each=gradually(2 * SCREENFUL, characters) key={|character: &Arc<Character>| character.id} let:character>
                <Summary character />
            </Each>
        </ul>
    }
}

#[component]
fn Summary(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let current = Signal::derive(move || character.get().hit_points.current);
    let maximum = Memo::new(move |_| character.get().maximum(&game.rules()));
    let defence = move || {
        t!(
            common.ac_value,
            ac = armour_class(character.get().armour_class(&game.rules()))
        )
    };
    view! {
        <li>
            <a class="card" href=Route::Character(character.get_untracked().id).href()>
                <div class="row">
                    <Caption
                        title=move || character_name(&character.get())
                        detail=move || calling(&character.get())
                        class:titled=true
                    />
                    <Caption
                        title=move || t!(common.current_maximum_hp, current = current.get(), maximum = maximum.get())
                        detail=defence
                        class:numbers=true
                    />
                </div>
                <Gauge part=current whole=maximum />
                <ConditionBadges character />
            </a>
        </li>
    }
}
