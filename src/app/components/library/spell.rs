//! Reading and editing a spell.

use super::prose::{Facts, Prose, only_if};
use crate::app::prelude::*;
use six_twenties::content::spell::Spell;
use six_twenties::units::Gold;

/// Its children go under the text.
#[component]
pub fn SpellDescription(
    #[prop(into)] spell: Signal<Arc<Spell>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="stack">
            <Facts facts=Signal::derive(move || facts(&spell.get())) />
            <Prose words=Signal::derive(move || spell.get().text.clone()) />
            {children.map(|children| children())}
        </div>
    }
}

fn facts(spell: &Spell) -> Vec<(String, String)> {
    let materials = only_if(spell.cost > Gold::ZERO, t!("{gold} gp", gold = spell.cost));
    vec![
        (
            t!("Level"),
            listed(&[text(&spell.level), terms(&spell.lists)], " · "),
        ),
        (t!("Range"), text(&spell.range)),
        (t!("Duration"), text(&spell.duration)),
        (
            t!("Components"),
            listed(&[terms(&spell.components), materials], ", "),
        ),
        (t!("Reversed"), text(&spell.reversed)),
    ]
}

#[component]
pub fn SpellEditor(value: Model<Spell>) -> impl IntoView {
    view! {
        <div class="fields">
            <WordsField label=t!("Name") value=part!(value.name) class:wide=true />
            <Stepper label=t!("Spell level") value=part!(value.level.0) range=0..=9 />
            <WordsField label=t!("Reversed") value=part!(value.reversed) />
            <WordsField label=t!("Range") value=part!(value.range) />
            <WordsField label=t!("Duration") value=part!(value.duration) />
            <DiceField label=t!("On the clock it lasts") value=part!(value.lasts) />
            <EnumSelect label=t!("Unit") value=part!(value.unit) />
            <NumberField label=t!("More for each caster level") value=part!(value.lasts_per_level) range=AMOUNT />
            <NumberField label=t!("Materials (gp)") value=part!(value.cost.0) range=FORTUNE units=GOLD />
            <EnumPicks label=t!("Lists") value=part!(value.lists) />
            <EnumPicks label=t!("Components") value=part!(value.components) />
            <DescriptionField value=part!(value.text) />
        </div>
    }
}
