//! Reading an item.

use super::knack_facts::knacks_as_facts;
use super::prose::{Facts, Prose};
use crate::app::components::character::stat_figure;
use crate::app::components::effects::EffectList;
use crate::app::prelude::*;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::item::{Activation, Item, ItemKind};
use six_twenties::units::Copper;

/// Its children go under the text.
#[component]
pub fn ItemDescription(
    #[prop(into)] item: Signal<Arc<Item>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let game = use_game();
    let facts = Signal::derive(move || {
        let item = item.get();
        let knacks = knacks_as_facts(&item.knacks, &Default::default(), &game.library());
        [facts(&item), knacks].concat()
    });
    view! {
        <div class="stack">
            <Facts facts />
            <Given value=move || item.get().activation.clone() let:activation>
                <Uses activation />
            </Given>
            <Prose words=Signal::derive(move || item.get().text.clone()) />
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn Uses(activation: Signal<Activation>) -> impl IntoView {
    let hint = move || {
        if activation.read().holds_any_spell() {
            t!(library.holds_whichever_spell_reader)
        } else {
            t!(common.what_does_left_referee)
        }
    };
    view! {
        <EffectList effects=Signal::derive(move || activation.get().effects) />
        <Show when=move || activation.read().effects.is_empty()>
            <p class="hint">{hint}</p>
        </Show>
    }
}

fn facts(item: &Item) -> Vec<(String, String)> {
    let cost = if item.lot > 1 {
        t!(
            library.cost_for_lot,
            cost = coins(item.cost),
            lot = item.lot
        )
    } else {
        coins(item.cost)
    };
    let damage = listed(
        &[
            text(&item.damage.0),
            text(&item.weapon),
            text(&item.reach),
            only_if(item.two_handed, t!(item.two_handed)),
        ],
        " · ",
    );
    let base = item
        .unarmoured
        .map(|ac| t!(item.counts_from, ac = armour_class(ac)));
    let ac = listed(
        &[
            t!(common.ac_value, ac = armour_class(item.ac)),
            base.unwrap_or_default(),
        ],
        ", ",
    );
    let armour = join!("{0} · {1}", item.armour, ac);
    let movement = item
        .most_movement
        .map(|feet| stat_figure(Stat::Movement, feet));
    let is_armour = item.kind == ItemKind::Armour;
    let price = match item.kind {
        ItemKind::Valuable => t!(library.worth),
        _ => t!(library.cost),
    };
    let element = item.element.map(|element| text(&element));
    let (usage, charges) = match &item.activation {
        Some(activation) => (text(&activation.usage), text(&activation.charges.0)),
        None => Default::default(),
    };
    vec![
        (t!(common.kind), text(&item.kind)),
        (price, only_if(item.cost > Copper::ZERO, cost)),
        (
            t!(library.weight),
            only_if(
                item.weight > 0,
                t!(library.weight_coins_count[weight], weight = item.weight),
            ),
        ),
        (
            t!(common.damage),
            only_if(item.kind == ItemKind::Weapon, damage),
        ),
        (t!(common.element), element.unwrap_or_default()),
        (
            t!(item.finesse),
            only_if(item.finesse, t!(item.finesse_meaning)),
        ),
        (t!(common.armour), only_if(is_armour, armour)),
        (
            t!(item.worn_as),
            item.worn_as.map(|armour| text(&armour)).unwrap_or_default(),
        ),
        (
            t!(item.most_dexterity),
            item.most_dexterity.map(grouped).unwrap_or_default(),
        ),
        (t!(item.most_movement), movement.unwrap_or_default()),
        (
            t!(library.protection),
            only_if(!is_armour && item.ac.0 != 0, signed(item.ac.0)),
        ),
        (
            t!(library.bonus),
            only_if(item.bonus != 0, signed(item.bonus)),
        ),
        (t!(library.how_used), usage),
        (t!(library.charges_when_found), charges),
    ]
}
