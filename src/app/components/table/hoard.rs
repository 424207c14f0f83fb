//! Editing treasure that is nobody's yet.

use super::loot::AddLoot;
use crate::app::prelude::*;
use six_twenties::campaign::hoard::{Hoard, Loot};
use six_twenties::engine::HoardEdit;
use six_twenties::rules::coins::Coin;
use six_twenties::units::Gold;

#[component]
pub fn HoardEditor(
    #[prop(into)] hoard: Signal<Hoard>,
    /// Says whether the change was accepted.
    on_edit: Callback<HoardEdit, bool>,
    /// What a tap on an item does.
    #[prop(optional)]
    on_open: Option<Callback<Loot>>,
) -> impl IntoView {
    let coins = move |&coin: &Coin| {
        let value = Model::refusable(
            move || hoard.read().purse.coins[coin],
            move |count| on_edit.run(HoardEdit::Coins { coin, count }),
        );
        let units = if coin == Coin::Gold { GOLD } else { &[] };
        view! { <NumberField label=text(&coin) value range=FORTUNE units /> }
    };
    let valuables = Model::refusable(
        move || hoard.read().valuables.0,
        move |worth| on_edit.run(HoardEdit::Valuables(Gold(worth))),
    );
    view! {
        <div class="stack">
            <div class="fields narrow">
                {Coin::VARIANTS.iter().map(coins).collect_view()}
                <NumberField label=t!(table.valuables_gp) value=valuables range=FORTUNE units=GOLD />
            </div>
            <ul class="list">
                <Each each=move || hoard.read().items.clone() key=|loot| loot.id let:loot>
                    <LootRow loot on_edit on_open />
                </Each>
            </ul>
            <AddLoot on_edit />
        </div>
    }
}

#[component]
fn LootRow(
    loot: Signal<Loot>,
    on_edit: Callback<HoardEdit, bool>,
    on_open: Option<Callback<Loot>>,
) -> impl IntoView {
    let name = move || text(&loot.read().item.name);
    let title = move || match loot.read().pieces() {
        1 => name(),
        pieces => join!("{0} ×{1}", name(), pieces),
    };
    let detail = move || loot.with(particulars);
    let caption = match on_open {
        Some(on_open) => view! {
            <button type="button" class="whole" on:click=move |_| on_open.run(loot.get())>
                <Caption title detail />
                <span class="badge">{t!(table.give)}</span>
            </button>
        }
        .into_any(),
        None => view! { <Caption title detail /> }.into_any(),
    };
    let remove = move |_| {
        _ = on_edit.run(HoardEdit::Remove {
            loot: loot.get().id,
        })
    };
    view! {
        <li>
            {caption}
            <IconButton
                icon=Icon::Bin
                word=t!(common.remove)
                label=move || t!(common.remove_name, name = name())
                on:click=remove
            />
        </li>
    }
}

fn particulars(loot: &Loot) -> String {
    let worth = || coins(loot.item.resale(loot.pieces()));
    match loot.charges {
        _ if loot.is_valuable() => t!(table.worth, worth = worth()),
        Some(charges) => t!(common.charges[charges], charges),
        None => String::new(),
    }
}
