//! Editing an item.

use super::activation::ActivationFields;
use super::item_knacks::KnackFields;
use crate::app::components::character::{ItemNameField, WeaponFields};
use crate::app::components::effects::ElementSelect;
use crate::app::prelude::*;
use six_twenties::content::item::{Item, ItemKind, Reach};
use six_twenties::content::pack::Entry;
use six_twenties::units::ArmourClass;

#[component]
pub fn ItemEditor(
    value: Model<Item>,
    /// The character for whom its figures are worked out.
    #[prop(optional)]
    owner: Option<Id>,
    /// The line of their gear, if it has one yet.
    #[prop(optional)]
    line: Option<Id>,
) -> impl IntoView {
    let kind = Memo::new(move |_| value.get().kind);
    let price = move || match kind.get() {
        ItemKind::Valuable => t!(library.worth_gp),
        _ => t!(library.cost_gp),
    };
    view! {
        <div class="fields">
            <ItemNameField label=t!(common.name) value />
            <EnumSelect label=t!(common.kind) value=value.part(|item| item.kind, Item::set_kind) />
            <Afresh key=move || text(&kind.get())>{particulars(kind.get_untracked(), value, owner, line)}</Afresh>
            <PriceField label=price value=part!(value.cost) />
            <Show when=move || kind.get() != ItemKind::Valuable>
                <NumberField label=t!(library.pieces_cost) value=part!(value.lot) range=1..=9_999 />
                <NumberField label=t!(library.weight_coins) value=part!(value.weight) range=0..=999_999 units=COINS />
                <Toggle label=t!(common.magic) value=part!(value.magic) />
                <KnackFields value />
                <ActivationFields value />
            </Show>
            <DescriptionField value=part!(value.text) />
        </div>
    }
}

const COINS: Units = &["coins", "coin", "cn", "monete", "moneta"];

/// The fields that only this kind of item has.
fn particulars(kind: ItemKind, value: Model<Item>, owner: Option<Id>, line: Option<Id>) -> AnyView {
    match kind {
        ItemKind::Weapon => view! {
            <WeaponFields value owner line class:wide=true>
                <p class="hint wide">{t!(item.damage_hint)}</p>
                <Toggle label=t!(item.finesse) value=part!(value.finesse) />
                <Toggle label=t!(item.two_handed) value=part!(value.two_handed) />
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
        ItemKind::Armour => view! { <SuitFields value owner /> }.into_any(),
        ItemKind::Shield => view! {
            <div class="fields wide">
                <Stepper label=t!(library.protection) value=part!(value.ac.0) range=MODIFIER />
                <Stepper label=t!(common.magic_bonus) value=part!(value.bonus) range=MODIFIER />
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

#[component]
fn SuitFields(value: Model<Item>, owner: Option<Id>) -> impl IntoView {
    let game = use_game();
    let worn_as = value.part(
        |item| item.worn_as.unwrap_or(item.armour),
        |item, worn_as| item.worn_as = (worn_as != item.armour).then_some(worn_as),
    );
    let base = move || {
        let item = value.get();
        let wearers = owner
            .and_then(|who| game.character(who))
            .map(|wearer| wearer.game.unarmoured);
        let base = item
            .unarmoured
            .or(wearers)
            .map(|ac| t!(item.ac_counts_from, ac = armour_class(ac)));
        let worn = wearers.map(|bare| ArmourClass(bare.0 + item.protection(bare)));
        let worn = worn
            .filter(|ac| *ac != item.ac)
            .map(|ac| t!(item.gives_wearer, ac = armour_class(ac)));
        listed(&[base, worn].map(Option::unwrap_or_default), " ")
    };
    view! {
        <div class="fields wide">
            <Stepper label=t!(common.armour_class) value=in_style(part!(value.ac.0)) range=MODIFIER />
            <Stepper label=t!(common.magic_bonus) value=part!(value.bonus) range=MODIFIER />
            <p class="hint wide">{base}</p>
            <EnumSegments label=t!(common.armour) value=part!(value.armour) />
            <EnumSegments label=t!(item.worn_as) value=worn_as />
            <OptionalStepper label=t!(item.most_dexterity) value=part!(value.most_dexterity) range=0..=99 start=2 />
        </div>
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
