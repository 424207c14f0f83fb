//! Reading and editing a spell.

use super::prose::{Facts, Prose};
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
                <b>{move || t!(library.effects_of_name, name = spell.get().reversed)}</b>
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
            <p class="hint">{t!(common.what_does_left_referee)}</p>
        </Show>
    }
}

fn facts(spell: &Spell) -> Vec<(String, String)> {
    let materials = only_if(
        spell.cost > Gold::ZERO,
        t!(common.gold_gp, gold = spell.cost),
    );
    vec![
        (
            t!(common.level_label),
            listed(&[text(&spell.level), terms(&spell.lists)], " · "),
        ),
        (t!(magic.casting_time), text(&spell.casting_time)),
        (t!(library.range), text(&spell.range)),
        (t!(magic.area), text(&spell.area)),
        (t!(common.duration), text(&spell.duration)),
        (t!(common.saving_throw), text(&spell.save)),
        (
            t!(library.components),
            listed(&[terms(&spell.components), materials], ", "),
        ),
        (t!(common.reversed), text(&spell.reversed)),
    ]
}

#[component]
pub fn SpellEditor(value: Model<Spell>) -> impl IntoView {
    view! {
        <div class="fields">
            <WordsField label=t!(common.name) value=part!(value.name) class:wide=true />
            <Stepper label=t!(library.spell_level) value=part!(value.level.0) range=0..=9 />
            <WordsField label=t!(common.reversed) value=part!(value.reversed) />
            <WordsField label=t!(library.range) value=part!(value.range) />
            <WordsField label=t!(magic.casting_time) value=part!(value.casting_time) />
            <WordsField label=t!(magic.area) value=part!(value.area) />
            <WordsField label=t!(common.saving_throw) value=part!(value.save) />
            <WordsField label=t!(common.duration) value=part!(value.duration) />
            <DiceField label=t!(library.on_clock_lasts) value=part!(value.lasts) />
            <EnumSelect label=t!(common.unit) value=part!(value.unit) />
            <NumberField label=t!(library.more_each_caster_level) value=part!(value.lasts_per_level) range=AMOUNT />
            <NumberField label=t!(library.materials_gp) value=part!(value.cost.0) range=FORTUNE units=GOLD />
            <EnumPicks label=t!(library.lists) value=part!(value.lists) />
            <EnumPicks label=t!(library.components) value=part!(value.components) />
            <DescriptionField value=part!(value.text) />
            <b class="wide">{t!(library.effects)}</b>
            <p class="hint wide">
                {t!(library.each_effect_one_way)}
            </p>
            <EffectsEditor value=part!(value.effects) bearer=Bearer::Spell />
            <Show when=move || !value.get().reversed.is_empty()>
                <b class="wide">{move || t!(library.effects_of_name, name = value.get().reversed)}</b>
                <EffectsEditor value=part!(value.reversed_effects) bearer=Bearer::Spell />
            </Show>
        </div>
    }
}
