//! Reading and editing a spell.

use super::prose::{Facts, Prose, only_if};
use crate::app::components::effects::{Bearer, EffectList, EffectsEditor};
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
            <FormEffects spell reversed=false />
            <Show when=move || !spell.get().reversed.is_empty()>
                <b>{move || t!("Effects of {name}", name = spell.get().reversed)}</b>
                <FormEffects spell reversed=true />
            </Show>
            <Prose words=Signal::derive(move || spell.get().text.clone()) />
            {children.map(|children| children())}
        </div>
    }
}

/// What the spell does one way round.
#[component]
fn FormEffects(spell: Signal<Arc<Spell>>, reversed: bool) -> impl IntoView {
    let effects = Memo::new(move |_| spell.get().timed_effects(reversed));
    view! {
        <EffectList effects />
        <Show when=move || effects.read().is_empty()>
            <p class="hint">{t!("What it does is left to the referee.")}</p>
        </Show>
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
            <b class="wide">{t!("Effects")}</b>
            <p class="hint wide">
                {t!("Each effect is one way to cast it. With none, it is left to the referee.")}
            </p>
            <EffectsEditor value=part!(value.effects) bearer=Bearer::Spell />
            <Show when=move || !value.get().reversed.is_empty()>
                <b class="wide">{move || t!("Effects of {name}", name = value.get().reversed)}</b>
                <EffectsEditor value=part!(value.reversed_effects) bearer=Bearer::Spell />
            </Show>
        </div>
    }
}
