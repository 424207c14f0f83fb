//! Reading and editing an item.

use super::activation::ActivationFields;
use super::prose::{Facts, Prose, only_if};
use crate::app::components::character::WeaponFields;
use crate::app::components::effects::{EffectList, ElementSelect};
use crate::app::prelude::*;
use six_twenties::content::item::{Activation, Item, ItemKind, Reach};
use six_twenties::content::pack::Entry;
use six_twenties::units::{Copper, Gold};

/// Its children go under the text.
#[component]
pub fn ItemDescription(
    #[prop(into)] item: Signal<Arc<Item>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="stack">
            <Facts facts=Signal::derive(move || facts(&item.get())) />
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
        &[text(&item.damage.0), text(&item.weapon), text(&item.reach)],
        " · ",
    );
    let armour = join!(
        "{0} · {1}",
        item.armour,
        t!(common.ac_value, ac = armour_class(item.ac))
    );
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
        (t!(common.armour), only_if(is_armour, armour)),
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

#[component]
pub fn ItemEditor(value: Model<Item>) -> impl IntoView {
    let kind = Memo::new(move |_| value.get().kind);
    let gold = value.part(
        |item| item.cost.whole_gold().0,
        |item, gold| item.cost = Gold(gold).copper() + item.cost.in_gold().1,
    );
    let price = move || match kind.get() {
        ItemKind::Valuable => t!(library.worth_gp),
        _ => t!(library.cost_gp),
    };
    view! {
        <div class="fields">
            <WordsField label=t!(common.name) value=part!(value.name) />
            <EnumSelect label=t!(common.kind) value=part!(value.kind) />
            <Afresh key=move || text(&kind.get())>{particulars(kind.get_untracked(), value)}</Afresh>
            <NumberField label=price value=gold range=0..=9_999_999 units=GOLD />
            <Show when=move || kind.get() != ItemKind::Valuable>
                <NumberField label=t!(library.pieces_cost) value=part!(value.lot) range=1..=9_999 />
                <NumberField label=t!(library.weight_coins) value=part!(value.weight) range=0..=999_999 units=COINS />
                <Toggle label=t!(common.magic) value=part!(value.magic) />
                <ActivationFields value />
            </Show>
            <DescriptionField value=part!(value.text) />
        </div>
    }
}

const COINS: Units = &["coins", "coin", "cn", "monete", "moneta"];

/// The fields that only this kind of item has.
fn particulars(kind: ItemKind, value: Model<Item>) -> AnyView {
    match kind {
        ItemKind::Weapon => view! {
            <WeaponFields value class:wide=true>
                <Toggle label=t!(common.silver) value=part!(value.silver) />
                <ElementSelect label=t!(common.element) value=part!(value.element) />
                <Show when=move || value.get().reach == Reach::Missile>
                    <AmmunitionSelect value=part!(value.ammunition) />
                </Show>
            </WeaponFields>
        }
        .into_any(),
        ItemKind::Ammunition => view! {
            <div class="fields wide">
                <Stepper label=t!(common.magic_bonus) value=part!(value.bonus) range=MODIFIER />
                <Toggle label=t!(common.silver) value=part!(value.silver) />
                <p class="hint wide">
                    {t!(library.name_tells_what_shoots)}
                </p>
            </div>
        }
        .into_any(),
        ItemKind::Valuable => ().into_any(),
        ItemKind::Armour => view! {
            <div class="fields wide">
                <Stepper label=t!(common.armour_class) value=in_style(part!(value.ac.0)) range=MODIFIER />
                <Stepper label=t!(common.magic_bonus) value=part!(value.bonus) range=MODIFIER />
                <EnumSegments label=t!(common.armour) value=part!(value.armour) />
            </div>
        }
        .into_any(),
        _ => view! {
            <div class="fields wide">
                <Stepper label=t!(library.protection) value=part!(value.ac.0) range=MODIFIER />
                <EnumSelect label=t!(library.counts_as) value=part!(value.supply) />
            </div>
        }
        .into_any(),
    }
}

/// Only plain ammunition is offered, since silver and magic of the same sort fit too.
#[component]
fn AmmunitionSelect(value: Model<String>) -> impl IntoView {
    let game = use_game();
    let chosen = Memo::new(move |_| value.get());
    let choices = Memo::new(move |_| {
        let (library, chosen) = (game.library(), chosen.get());
        let mut choices = vec![(String::new(), t!(library.no_ammunition))];
        for found in library.offered() {
            if let Entry::Item(item) = found.entry
                && item.kind == ItemKind::Ammunition
                && !item.silver
                && !item.is_enchanted()
            {
                choices.push((item.id.clone(), item_name(&item)));
            }
        }
        if choices.iter().all(|(id, _)| *id != chosen) {
            let name = library.item(&chosen).map(|item| item_name(&item));
            choices.push((chosen.clone(), name.unwrap_or(chosen)));
        }
        choices
    });
    let options =
        Signal::derive(move || Vec::from_iter(choices.get().into_iter().map(|(_, name)| name)));
    let place = value.part(
        move |chosen| {
            choices
                .read()
                .iter()
                .take_while(|(id, _)| id != chosen)
                .count()
        },
        move |chosen, place| {
            if let Some((id, _)) = choices.read().get(place) {
                chosen.clone_from(id);
            }
        },
    );
    view! {
        <WithPacks>
            <Select label=t!(library.it_shoots) options value=place />
        </WithPacks>
    }
}
