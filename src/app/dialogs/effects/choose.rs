//! What a fighter has to hand, besides weapons.

use super::wording::{offer_name, uses_left};
use crate::app::components::effects::{WithPacksOf, use_begin_use};
use crate::app::prelude::*;
use crate::app::state::dialog::{EffectDialog, SheetDialog};
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::spellbook::SpellForm;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::library::Library;

#[derive(Clone)]
enum Way {
    Use(Origin, usize),
    /// A power word or sign, which first needs a spell to carry.
    Carry(Id, SpellForm),
}

struct Row {
    title: String,
    detail: String,
    way: Way,
}

fn rows_of(origin: Origin, campaign: &Campaign, library: &Library) -> Vec<Row> {
    let Ok(offer) = campaign.offer(&origin, library) else {
        return Vec::new();
    };
    let row = |choice: usize| {
        let effect = offer.effects.get(choice);
        let summary = match origin {
            Origin::Turning { who } if !campaign.has_undead(who, library) => {
                text(&Refusal::NoUndead)
            }
            Origin::Turning { .. } => String::new(),
            _ => effect.map_or(String::new(), |it| effect_summary(it, Some(offer.level))),
        };
        Row {
            title: offer_name(&origin, &offer, effect),
            detail: listed(
                &[uses_left(&origin, &offer, effect, campaign), summary],
                " · ",
            ),
            way: Way::Use(origin.clone(), choice),
        }
    };
    // A monster's abilities are separate things, and a spell's effects are not.
    match origin {
        Origin::Ability { .. } => (0..offer.effects.len()).map(row).collect(),
        _ => vec![row(0)],
    }
}

fn power_words(character: &Character, campaign: &Campaign) -> Vec<Row> {
    let mut rows = Vec::new();
    for known in &character.spellbook.known {
        let is_ready = |form: &SpellForm| {
            known.spell.is_power_spell() && character.cannot_cast(form, &campaign.rules).is_none()
        };
        rows.extend(known.forms().into_iter().filter(is_ready).map(|form| Row {
            title: text(form.name(&known.spell)),
            detail: t!(effects.carries_another_spell),
            way: Way::Carry(character.id, form),
        }));
    }
    rows
}

fn to_hand(fighter: Fighter, campaign: &Campaign, library: &Library) -> Vec<Row> {
    let Ok(creature) = campaign.creature(fighter) else {
        return Vec::new();
    };
    let origins = campaign.origins(creature, library).into_iter();
    let mut rows = Vec::from_iter(origins.flat_map(|origin| rows_of(origin, campaign, library)));
    if let Creature::Character(character) = creature {
        rows.extend(power_words(character, campaign));
    }
    rows
}

#[component]
pub fn Choose(fighter: Fighter) -> impl IntoView {
    let (game, dialogs, begin_use) = (use_game(), use_dialogs(), use_begin_use());
    let name = game.select(move |campaign| campaign.name_of(fighter).unwrap_or_default());
    let row = move |Row { title, detail, way }| {
        let follow = move |_| match way.clone() {
            Way::Use(origin, choice) => begin_use(origin, choice),
            Way::Carry(who, power) => dialogs.open(SheetDialog::Carry { who, power }),
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=follow>
                    <Caption title detail />
                </button>
            </li>
        }
    };
    let list = move || {
        let rows = game.with(|campaign| to_hand(fighter, campaign, &game.library()));
        if rows.is_empty() {
            view! { <p class="hint">{t!(effects.no_spell_ability_item)}</p> }.into_any()
        } else {
            view! { <ul class="list">{rows.into_iter().map(row).collect_view()}</ul> }.into_any()
        }
    };
    let improvise = move |_| {
        dialogs.open(EffectDialog::Improvise {
            targets: Vec::from_iter(matches!(fighter, Fighter::Character(_)).then_some(fighter)),
        })
    };
    view! {
        <Leaf title=move || t!(effects.name_cast_use, name = name.get())>
            <WithPacksOf user=Some(fighter)>{list}</WithPacksOf>
            <Button icon=Icon::Edit on:click=improvise>{t!(common.improvise_an_effect)}</Button>
        </Leaf>
    }
}
