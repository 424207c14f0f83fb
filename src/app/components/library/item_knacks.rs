//! Editing the commoner things that an item adds to a sheet.

use crate::app::components::effects::ElementSelect;
use crate::app::components::lists::{places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::content::knacks::{Against, Knacks};
use six_twenties::units::{BySave, SavingThrow};

#[component]
pub(super) fn KnackFields(value: Model<Item>) -> impl IntoView {
    let knacks = part!(value.knacks);
    let against = part!(knacks.against);
    // Only what is worn helps its bearer in other ways.
    let is_worn = move || !matches!(value.get().kind, ItemKind::Weapon | ItemKind::Ammunition);
    let add = move |_| {
        against.update(|against| {
            against.push(Against {
                large: true,
                attack: 1,
                damage: 1,
                ..Against::default()
            })
        });
    };
    view! {
        <Fold title=t!(item.powers) class:wide=true>
            <div class="stack">
                <Show when=is_worn>
                    <p class="hint">{t!(item.while_in_use)}</p>
                    <div class="fields">
                        <SaveFields knacks />
                        <OptionalStepper label=t!(item.sets_strength) value=part!(knacks.strength) range=1..=99 start=18 />
                        <ElementSelect label=t!(item.resists) value=part!(knacks.resists) />
                    </div>
                </Show>
                <For each=places(against) key=row_key(against) let:place>
                    <AgainstFields value=against.at(place) on_remove=move || remove_at(against, place) />
                </For>
                <Button icon=Icon::Add on:click=add>{t!(item.add_against)}</Button>
            </div>
        </Fold>
    }
}

/// One field for all the saves, unless they differ.
#[component]
fn SaveFields(knacks: Model<Knacks>) -> impl IntoView {
    let saves = part!(knacks.saves);
    let first = saves.get_untracked();
    if first
        .values()
        .iter()
        .all(|bonus| *bonus == first[SavingThrow::Death])
    {
        let value = saves.part(
            |saves| saves[SavingThrow::Death],
            |saves, bonus| *saves = BySave::new([bonus; 5]),
        );
        return view! { <Stepper label=t!(item.save_bonus) value range=MODIFIER /> }.into_any();
    }
    let field = |&save: &SavingThrow| {
        view! { <Stepper label=join!("{0}: {1}", t!(item.save_bonus), save) value=saves.of(save) range=MODIFIER /> }
    };
    SavingThrow::VARIANTS
        .iter()
        .map(field)
        .collect_view()
        .into_any()
}

#[component]
fn AgainstFields(value: Model<Against>, #[prop(into)] on_remove: Callback<()>) -> impl IntoView {
    // A label that came with the item would no longer be true of other foes.
    let foes = value.part(Against::clone, |old, new| {
        *old = Against {
            label: Words::default(),
            ..new
        }
    });
    let first = value.get_untracked();
    let whom = if first.named.is_empty() {
        view! {
            <Toggle label=t!(item.large_foes) value=part!(foes.large) />
            <EnumPicks label=t!(item.kinds_of_foe) value=part!(foes.kinds) />
        }
        .into_any()
    } else {
        let foes = if first.label.is_empty() {
            first.named.join(", ")
        } else {
            text(&first.label)
        };
        view! { <p>{t!(item.against, foes)}</p> }.into_any()
    };
    view! {
        <div class="stack ruled">
            <Removable on_remove>
                <Caption title=t!(item.against_some) />
            </Removable>
            {whom}
            <div class="fields">
                <Stepper label=t!(item.to_hit) value=part!(value.attack) range=MODIFIER />
                <Stepper label=t!(item.to_damage) value=part!(value.damage) range=MODIFIER />
            </div>
        </div>
    }
}
