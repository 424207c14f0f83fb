//! Reading and editing an item.

use super::prose::{Facts, Prose, only_if};
use crate::app::components::character::WeaponFields;
use crate::app::prelude::*;
use six_twenties::content::item::{Item, ItemKind};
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
            <Prose words=Signal::derive(move || item.get().text.clone()) />
            {children.map(|children| children())}
        </div>
    }
}

fn facts(item: &Item) -> Vec<(String, String)> {
    let cost = if item.lot > 1 {
        t!("{cost} for {lot}", cost = coins(item.cost), lot = item.lot)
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
        t!("AC {ac}", ac = armour_class(item.ac))
    );
    let is_armour = item.kind == ItemKind::Armour;
    vec![
        (t!("Kind"), text(&item.kind)),
        (t!("Cost"), only_if(item.cost > Copper::ZERO, cost)),
        (
            t!("Weight"),
            only_if(
                item.weight > 0,
                t!("{weight} {weight:coin|coins}", weight = item.weight),
            ),
        ),
        (t!("Damage"), only_if(item.kind == ItemKind::Weapon, damage)),
        (t!("Armour"), only_if(is_armour, armour)),
        (
            t!("Protection"),
            only_if(!is_armour && item.ac.0 != 0, signed(item.ac.0)),
        ),
        (t!("Bonus"), only_if(item.bonus != 0, signed(item.bonus))),
    ]
}

#[component]
pub fn ItemEditor(value: Model<Item>) -> impl IntoView {
    let kind = Memo::new(move |_| value.get().kind);
    let gold = value.part(
        |item| item.cost.whole_gold().0,
        |item, gold| item.cost = Gold(gold).copper() + item.cost.in_gold().1,
    );
    view! {
        <div class="fields">
            <WordsField label=t!("Name") value=part!(value.name) />
            <EnumSelect label=t!("Kind") value=part!(value.kind) />
            <Afresh key=move || text(&kind.get())>{particulars(kind.get_untracked(), value)}</Afresh>
            <NumberField label=t!("Cost (gp)") value=gold range=0..=9_999_999 units=GOLD />
            <NumberField label=t!("Pieces for that cost") value=part!(value.lot) range=1..=9_999 />
            <NumberField label=t!("Weight (coins)") value=part!(value.weight) range=0..=999_999 units=COINS />
            <Toggle label=t!("Magic") value=part!(value.magic) />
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
                <Toggle label=t!("Silver") value=part!(value.silver) />
            </WeaponFields>
        }
        .into_any(),
        ItemKind::Armour => view! {
            <div class="fields wide">
                <Stepper label=t!("Armour class") value=in_style(part!(value.ac.0)) range=MODIFIER />
                <Stepper label=t!("Magic bonus") value=part!(value.bonus) range=MODIFIER />
                <EnumSegments label=t!("Armour") value=part!(value.armour) />
            </div>
        }
        .into_any(),
        _ => view! {
            <div class="fields wide">
                <Stepper label=t!("Protection") value=part!(value.ac.0) range=MODIFIER />
                <EnumSelect label=t!("Counts as") value=part!(value.supply) />
            </div>
        }
        .into_any(),
    }
}
