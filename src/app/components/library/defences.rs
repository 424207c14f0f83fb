//! Editing what a monster shrugs off, and how it mends.

use crate::app::components::effects::ConditionPicks;
use crate::app::prelude::*;
use six_twenties::content::defences::Regeneration;
use six_twenties::content::monster::Monster;
use six_twenties::rules::damage::DamageKind;

#[component]
pub(super) fn DefenceFields(value: Model<Monster>) -> impl IntoView {
    let defences = part!(value.defences);
    let never = part!(defences.never);
    let never_title = move || listed(&[t!(library.conditions_never), terms(&never.get())], ": ");
    view! {
        <Card title=t!(library.defences)>
            <Kinds label=t!(library.harmed_only_by) value=part!(value.harmed_only_by) />
            <Kinds label=t!(library.half_damage) value=part!(defences.half_damage_from) />
            <Kinds label=t!(library.immune_to) value=part!(defences.immune_to) />
            <Kinds label=t!(library.immune_unless_magic) value=part!(defences.immune_to_ordinary) />
            <Kinds label=t!(library.always_saves_against) value=part!(defences.always_saves_against) />
            <Fold title=never_title class:effect=true>
                <ConditionPicks label=t!(library.conditions_never) value=never />
            </Fold>
            <RegenerationFields value=part!(defences.regeneration) />
        </Card>
    }
}

/// Folded, under a title that says what is picked.
#[component]
fn Kinds(label: String, value: Model<Vec<DamageKind>>) -> impl IntoView {
    let heading = label.clone();
    let title = move || listed(&[heading.clone(), terms(&value.get())], ": ");
    view! {
        <Fold title class:effect=true>
            <EnumPicks label value />
        </Fold>
    }
}

#[component]
fn RegenerationFields(value: Model<Option<Regeneration>>) -> impl IntoView {
    let regenerates = value.part(Option::is_some, |regeneration, regenerates| {
        *regeneration = regenerates.then(|| Regeneration {
            per_round: 1,
            ..Regeneration::default()
        })
    });
    let mending = value.part(
        |regeneration| regeneration.clone().unwrap_or_default(),
        |regeneration, new| *regeneration = regeneration.is_some().then_some(new),
    );
    view! {
        <Toggle label=t!(library.it_regenerates) value=regenerates />
        <Show when=move || regenerates.get()>
            <div class="fields">
                <Stepper label=t!(library.hp_each_round) value=part!(mending.per_round) range=0..=999 units=HIT_POINTS />
                <Stepper label=t!(library.rounds_before_begins) value=part!(mending.delay) range=0..=99 />
                <DiceField
                    label=t!(library.rounds_until_rises)
                    value=part!(mending.rises_after)
                    class:wide=true
                />
                <EnumPicks label=t!(library.damage_does_not_mend) value=part!(mending.stopped_by) />
            </div>
        </Show>
    }
}
