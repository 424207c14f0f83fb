//! The fields of an effect that few effects need.

use super::choices::{ConditionPicks, ElementSelect};
use crate::app::prelude::*;
use six_twenties::content::effect::{Affects, Duration, Effect};
use six_twenties::rules::conditions::Modifiers;
use six_twenties::rules::equipment::UNARMOURED;
use six_twenties::units::ArmourClass;

#[component]
pub(super) fn AffectsFields(value: Model<Affects>) -> impl IntoView {
    view! {
        <div class="fields">
            <Stepper label=t!(effects.hit_dice_least) value=part!(value.least_hit_dice) range=0..=100 />
            <OptionalStepper label=t!(effects.hit_dice_most) value=part!(value.most_hit_dice) range=0..=100 start=4 />
            <Show when=move || value.get().most_hit_dice.is_some()>
                <Toggle label=t!(effects.even_plus_in_4) value=part!(value.or_plus) class:wide=true />
            </Show>
            <EnumPicks label=t!(effects.only_these_kinds) value=part!(value.only) />
            <EnumPicks label=t!(effects.never_these_kinds) value=part!(value.spares) />
            <Toggle label=t!(effects.elves_are_immune) value=part!(value.spares_elves) class:wide=true />
        </div>
    }
}

#[component]
pub(super) fn DurationFields(value: Model<Duration>, by_level: bool) -> impl IntoView {
    view! {
        <div class="fields">
            <DiceField label=t!(effects.lasts) value=part!(value.dice) />
            <EnumSelect label=t!(effects.counted_in) value=part!(value.unit) />
            <Show when=move || by_level>
                <NumberField label=t!(effects.more_each_level) value=part!(value.per_level) range=0..=9_999 />
            </Show>
        </div>
    }
}

#[component]
pub(super) fn HigherSlotFields(value: Model<Effect>) -> impl IntoView {
    view! {
        <Fold title=t!(magic.higher_slots)>
            <div class="fields">
                <DiceField label=t!(magic.higher_dice) value=part!(value.higher) />
                <Show when=move || { value.get().missiles > 0 }>
                    <Stepper label=t!(magic.higher_missiles) value=part!(value.higher_missiles) range=0..=9 />
                </Show>
                <Toggle label=t!(magic.adds_modifier) value=part!(value.adds_modifier) class:wide=true />
            </div>
        </Fold>
    }
}

#[component]
pub(super) fn ModifierFields(value: Model<Modifiers>) -> impl IntoView {
    view! {
        <div class="fields">
            <Stepper label=t!(effects.to_attacks) value=part!(value.attack) range=MODIFIER />
            <Stepper label=t!(effects.to_damage) value=part!(value.damage) range=MODIFIER />
            <Stepper label=t!(effects.to_saves) value=part!(value.saves) range=MODIFIER />
            <Stepper label=t!(effects.ac_more_better) value=part!(value.ac) range=MODIFIER />
            <Stepper label=t!(effects.to_morale) value=part!(value.morale) range=MODIFIER />
            <DiceField label=t!(common.extra_damage) value=part!(value.extra_damage) />
            <LeastArmour label=t!(effects.ac_no_worse) value=part!(value.least_ac) />
            <LeastArmour label=t!(effects.ac_against_missiles) value=part!(value.least_ac_at_range) />
            <ElementSelect label=t!(effects.resists) value=part!(value.resists) />
            <Toggle label=t!(effects.doubles_damage) value=part!(value.doubles_damage) class:wide=true />
            <Toggle label=t!(effects.its_attacks_count_as_magic) value=part!(value.enchants) class:wide=true />
            <Toggle label=t!(effects.stops_ordinary_missiles) value=part!(value.stops_missiles) class:wide=true />
        </div>
    }
}

/// Typed in the campaign's style.
#[component]
fn LeastArmour(label: String, value: Model<Option<ArmourClass>>) -> impl IntoView {
    let game = use_game();
    let style = move || game.rules().ac_style;
    let value = value.part(
        move |ac| ac.map(|ac| style().show(ac.0)),
        move |ac, shown| *ac = shown.map(|shown| ArmourClass(style().read(shown))),
    );
    let start = Signal::derive(move || style().show(UNARMOURED.0));
    view! { <OptionalStepper label value range=MODIFIER start /> }
}

#[component]
pub(super) fn CureFields(value: Model<Effect>) -> impl IntoView {
    let kills = move || match value.get().leaves() {
        Some(_) => t!(effects.kills_when_time_up),
        None => t!(common.kills),
    };
    view! {
        <div class="fields">
            <Toggle label=kills value=part!(value.kills) />
            <Stepper label=t!(common.levels_would_drain) value=part!(value.drain) range=0..=10 />
            <Toggle label=t!(effects.dispels_magic) value=part!(value.dispels) />
            <Toggle label=t!(effects.raises_the_dead) value=part!(value.raises) />
            <ConditionPicks label=t!(effects.cures) value=part!(value.cures) />
        </div>
    }
}
