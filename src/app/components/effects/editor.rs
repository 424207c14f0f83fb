//! Editing an effect, or a list of them.

use super::choices::{ConditionSelect, ElementSelect};
use super::rarities::{
    AffectsFields, CureFields, DurationFields, HigherSlotFields, ModifierFields,
};
use crate::app::components::lists::{cached, none_or, optional_place, places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::content::effect::{Aim, Effect, EffectSave, Scale};
use six_twenties::units::{Ability, SavingThrow};

/// What an effect belongs to, which decides the fields that apply.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bearer {
    /// An item or a monster, whose uses are counted by the day.
    #[default]
    Thing,
    Spell,
    /// An attack, which has already found its target.
    Hit,
    /// The referee makes it up, so it has no level and no hit points.
    Nobody,
}

impl Bearer {
    fn aims(self) -> bool {
        matches!(self, Self::Thing | Self::Spell)
    }

    fn has_a_user(self) -> bool {
        self != Self::Nobody
    }
}

#[component]
pub fn EffectsEditor(value: Model<Vec<Effect>>, #[prop(optional)] bearer: Bearer) -> impl IntoView {
    let value = cached(value);
    // Only an effect that was just added starts unfolded.
    let added = StoredValue::new(None);
    let add = move |_| {
        added.set_value(Some(value.get_untracked().len()));
        value.update(|effects| effects.push(Effect::default()));
    };
    let row = move |place: usize| {
        let effect = value.at(place);
        let title = move || match effect.get() {
            effect if effect.name.is_empty() && !effect.is_automated() => t!(common.effect),
            effect => effect_name(&effect),
        };
        let remove = move |_| {
            added.set_value(None);
            remove_at(value, place);
        };
        view! {
            <details class="fold effect" open={added.get_value() == Some(place)}>
                <summary>{title}</summary>
                <div class="stack">
                    <EffectEditor value=effect bearer />
                    <Button icon=Icon::Bin on:click=remove>{t!(effects.remove_this_effect)}</Button>
                </div>
            </details>
        }
    };
    view! {
        <div class="stack wide">
            <For each=places(value) key=row_key(value) children=row />
            <Button icon=Icon::Add on:click=add>
                {if bearer == Bearer::Hit { t!(effects.add_effect_on_hit) } else { t!(effects.add_an_effect) }}
            </Button>
        </div>
    }
}

/// No field comes or goes because of typed text, which is saved only as the
/// finger lands on the next thing.
#[component]
pub fn EffectEditor(
    value: Model<Effect>,
    /// For improvising at the table.
    #[prop(optional)]
    brief: bool,
    #[prop(optional)] bearer: Bearer,
) -> impl IntoView {
    let value = cached(value);
    let fields = if brief {
        view! { <BriefFields value /> }.into_any()
    } else {
        view! { <AllFields value bearer /> }.into_any()
    };
    let summary = move || match value.get() {
        effect if effect.is_automated() || !effect.note.is_empty() => effect_summary(&effect, None),
        _ => t!(effects.give_dice_save_condition),
    };
    view! {
        <div class="stack effect-editor">
            <p class="effect-summary" aria-live="polite">
                {summary}
            </p>
            {fields}
        </div>
    }
}

#[component]
fn BriefFields(value: Model<Effect>) -> impl IntoView {
    view! {
        <div class="fields">
            <DiceField label=t!(common.damage) value=part!(value.damage) />
            <DiceField label=t!(common.healing) value=part!(value.healing) />
        </div>
        <SaveFields value=part!(value.save) />
        <ConditionFields value bearer=Bearer::Nobody />
        <Fold title=t!(effects.more_about_effect)>
            <div class="stack">
                <div class="fields">
                    <WordsField label=t!(effects.name_effect) value=part!(value.name) />
                    <ElementSelect label=t!(common.element) value=part!(value.element) />
                    <Toggle label=t!(effects.can_be_caught) value=part!(value.thrown) />
                </div>
                <Fold title=t!(effects.who_can_affected)>
                    <AffectsFields value=part!(value.affects) />
                </Fold>
                <RareOutcomes value bearer=Bearer::Nobody />
                <NoteField value />
            </div>
        </Fold>
    }
}

#[component]
fn AllFields(value: Model<Effect>, bearer: Bearer) -> impl IntoView {
    view! {
        <WordsField label=t!(effects.name_effect) value=part!(value.name) />
        <Group title=t!(common.targets)>
            <Show when=move || bearer.aims()>
                <AimFields value />
            </Show>
            <Fold title=t!(effects.who_can_affected)>
                <AffectsFields value=part!(value.affects) />
            </Fold>
        </Group>
        <Group title=t!(common.amount)>
            <AmountFields value />
            <Show when=move || bearer.aims()>
                <DeliveryFields value />
            </Show>
            <Show when=move || bearer == Bearer::Spell>
                <HigherSlotFields value />
            </Show>
        </Group>
        <Group title=t!(common.saving_throw)>
            <SaveFields value=part!(value.save) />
        </Group>
        <Group title=t!(effects.outcome)>
            <ConditionFields value bearer />
            <RareOutcomes value bearer />
        </Group>
        <Show when=move || bearer == Bearer::Thing>
            <div class="fields">
                <Stepper label=t!(effects.uses_day_0) value=part!(value.per_day) range=0..=99 />
            </div>
        </Show>
        <NoteField value />
    }
}

#[component]
fn Group(title: String, children: Children) -> impl IntoView {
    view! {
        <fieldset class="effect-group">
            <legend>{title}</legend>
            <div class="stack">{children()}</div>
        </fieldset>
    }
}

#[component]
fn AimFields(value: Model<Effect>) -> impl IntoView {
    let aim = part!(value.aim);
    let number = move || match aim.get() {
        Aim::HitDice => t!(effects.hit_dice_in_all),
        _ => t!(effects.how_many_blank_all),
    };
    view! {
        <div class="fields">
            <EnumSelect label=t!(effects.aimed_at) value=aim />
            <Show when=move || matches!(aim.get(), Aim::Several | Aim::HitDice)>
                <DiceField label=number value=part!(value.number) />
            </Show>
        </div>
    }
}

#[component]
fn AmountFields(value: Model<Effect>) -> impl IntoView {
    view! {
        <div class="fields">
            <EnumSelect label=t!(effects.worked_out) value=part!(value.scale) />
            <ElementSelect label=t!(common.element) value=part!(value.element) />
            <Show when=move || value.get().scale != Scale::HitPoints>
                <DiceField label=t!(common.damage) value=part!(value.damage) />
            </Show>
            <DiceField label=t!(common.healing) value=part!(value.healing) />
            <Show when=move || matches!(value.get().scale, Scale::PerLevel | Scale::PlusLevel)>
                <OptionalStepper label=t!(magic.most_levels) value=part!(value.most_levels) range=1..=100 start=10 />
            </Show>
        </div>
    }
}

#[component]
fn DeliveryFields(value: Model<Effect>) -> impl IntoView {
    let levels = value.part(Effect::levels_per_missile, |effect, levels| {
        effect.missile_levels = Some(levels)
    });
    view! {
        <Fold title=t!(effects.attack_roll_missiles)>
            <div class="fields">
                <Toggle label=t!(effects.needs_attack_roll) value=part!(value.needs_a_hit) />
                <Toggle label=t!(effects.can_be_caught) value=part!(value.thrown) />
                <Stepper label=t!(effects.missiles_each_damage) value=part!(value.missiles) range=0..=99 />
                <Show when=move || { value.get().missiles > 0 }>
                    <Stepper label=t!(magic.more_missiles) value=part!(value.more_missiles) range=0..=9 />
                    <Stepper label=t!(magic.missile_levels) value=levels range=1..=99 />
                </Show>
            </div>
        </Fold>
    }
}

#[component]
fn SaveFields(value: Model<Option<EffectSave>>) -> impl IntoView {
    let against = value.part(
        |save| save.map(|save| save.against),
        |save, against| {
            *save = against.map(|against| EffectSave {
                against,
                ..save.unwrap_or_default()
            })
        },
    );
    let save = value.part(
        |save| save.unwrap_or_default(),
        |save, new| *save = save.and(Some(new)),
    );
    let success = save.part(
        |save| usize::from(save.halves),
        |save, place| save.halves = place == 1,
    );
    view! {
        <div class="fields">
            <Select
                label=t!(effects.save_against)
                options=none_or(t!(effects.no_save), SavingThrow::VARIANTS)
                value=optional_place(against, SavingThrow::VARIANTS)
            />
            <Show when=move || value.get().is_some()>
                <Stepper label=t!(effects.bonus_save) value=part!(save.modifier) range=MODIFIER />
                <Segments label=t!(effects.a_successful_save) options=vec![t!(effects.negates), t!(effects.halves)] value=success />
            </Show>
        </div>
        <Show when=move || value.get().is_some()>
            <Fold title=t!(magic.for_saves_by_ability)>
                <div class="fields">
                    <Select
                        label=t!(magic.save_ability)
                        options=none_or(t!(magic.by_category), Ability::VARIANTS)
                        value=optional_place(part!(save.ability), Ability::VARIANTS)
                    />
                    <OptionalStepper label=t!(magic.fixed_dc) value=part!(save.dc) range=0..=99 start=13 />
                </div>
            </Fold>
        </Show>
    }
}

#[component]
fn ConditionFields(value: Model<Effect>, bearer: Bearer) -> impl IntoView {
    let condition = part!(value.condition);
    view! {
        <ConditionSelect value=condition />
        <Show when=move || condition.get().is_some()>
            <p class="hint">{move || condition.get().map(condition_meaning)}</p>
            <Lasts value bearer />
        </Show>
    }
}

#[component]
fn Lasts(value: Model<Effect>, bearer: Bearer) -> impl IntoView {
    let if_blank = match bearer {
        Bearer::Spell => t!(effects.no_time_own_lasts),
        _ => t!(effects.no_time_lasts_until),
    };
    view! {
        <DurationFields value=part!(value.lasts) by_level=bearer.has_a_user() />
        <p class="hint">{if_blank}</p>
    }
}

#[component]
fn RareOutcomes(value: Model<Effect>, bearer: Bearer) -> impl IntoView {
    view! {
        <Fold title=t!(effects.bonuses_and_penalties)>
            <div class="stack">
                <ModifierFields value=part!(value.modifiers) />
                <Show when=move || value.get().condition.is_none()>
                    <Lasts value bearer />
                </Show>
            </div>
        </Fold>
        <Fold title=t!(effects.death_drain_cures)>
            <CureFields value />
        </Fold>
    }
}

#[component]
fn NoteField(value: Model<Effect>) -> impl IntoView {
    let note = in_language(part!(value.note));
    view! { <TextArea label=t!(effects.note_referee) value=note /> }
}
