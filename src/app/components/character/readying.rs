//! What can be done with a weapon besides attacking.

use crate::app::prelude::*;
use six_twenties::campaign::gear::Gear;

/// Lighting one that flames, and picking up those that were thrown.
#[component]
pub fn Readying(who: Id, gear: Signal<Gear>) -> impl IntoView {
    let game = use_game();
    let alight = game.model(
        move || !gear.read().doused,
        move |alight| Command::SetAlight {
            who,
            gear: gear.get().id,
            alight,
        },
    );
    let pick_up = move |_| {
        game.dispatch_here(Command::PickUp {
            who,
            gear: gear.get().id,
        })
    };
    let thrown = move || {
        let gear = gear.get();
        t!(
            play.pick_up_thrown,
            item = gear.item.name,
            count = gear.thrown
        )
    };
    view! {
        <Show when=move || gear.read().item.can_be_doused()>
            <Toggle label=t!(play.alight) value=alight />
        </Show>
        <Show when={move || gear.read().thrown > 0}>
            <Button on:click=pick_up>{thrown}</Button>
        </Show>
    }
}
