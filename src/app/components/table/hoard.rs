//! Editing treasure that is nobody's yet.

use crate::app::prelude::*;
use six_twenties::campaign::hoard::{Hoard, Loot};
use six_twenties::engine::HoardEdit;
use six_twenties::rules::coins::Coin;
use six_twenties::units::Gold;

#[component]
pub fn HoardEditor(
    #[prop(into)] hoard: Signal<Hoard>,
    command: Callback<HoardEdit, Command>,
    /// What a tap on an item does.
    #[prop(optional)]
    on_open: Option<Callback<Loot>>,
) -> impl IntoView {
    let game = use_game();
    let coins = move |&coin: &Coin| {
        let value = game.model(
            move || hoard.read().purse.coins[coin],
            move |count| command.run(HoardEdit::Coins { coin, count }),
        );
        let units = if coin == Coin::Gold { GOLD } else { &[] };
        view! { <NumberField label=text(&coin) value range=FORTUNE units /> }
    };
    let valuables = game.model(
        move || hoard.read().valuables.0,
        move |worth| command.run(HoardEdit::Valuables(Gold(worth))),
    );
    view! {
        <div class="stack">
            <div class="fields narrow">
                {Coin::VARIANTS.iter().map(coins).collect_view()}
                <NumberField label=t!("Valuables (gp)") value=valuables range=FORTUNE units=GOLD />
            </div>
            <ul class="list">
                <Each each=move || hoard.read().items.clone() key=|loot| loot.id let:loot>
                    <LootRow loot command on_open />
                </Each>
            </ul>
        </div>
    }
}

#[component]
fn LootRow(
    loot: Signal<Loot>,
    command: Callback<HoardEdit, Command>,
    on_open: Option<Callback<Loot>>,
) -> impl IntoView {
    let game = use_game();
    let name = move || text(&loot.read().item.name);
    let caption = match on_open {
        Some(on_open) => view! {
            <button type="button" class="whole" on:click=move |_| on_open.run(loot.get())>
                <Caption title=name />
            </button>
        }
        .into_any(),
        None => view! { <Caption title=name /> }.into_any(),
    };
    let remove = move |_| {
        _ = game.write(command.run(HoardEdit::Remove {
            loot: loot.get().id,
        }))
    };
    view! {
        <li>
            {caption}
            <IconButton
                icon=Icon::Bin
                word=t!("Remove")
                label=move || t!("Remove {name}", name = name())
                on:click=remove
            />
        </li>
    }
}
