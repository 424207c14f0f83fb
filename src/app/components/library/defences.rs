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
    let never_title = move || listed(&[t!("Conditions it never has"), terms(&never.get())], ": ");
    view! {
        <Card title=t!("Defences")>
            <Kinds label=t!("Harmed only by") value=part!(value.harmed_only_by) />
            <Kinds label=t!("Half damage from") value=part!(defences.half_damage_from) />
            <Kinds label=t!("Immune to") value=part!(defences.immune_to) />
            <Kinds label=t!("Immune, unless it is magic, to") value=part!(defences.immune_to_ordinary) />
            <Kinds label=t!("Always saves against") value=part!(defences.always_saves_against) />
            <Fold title=never_title class:effect=true>
                <ConditionPicks label=t!("Conditions it never has") value=never />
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
        <Toggle label=t!("It regenerates") value=regenerates />
        <Show when=move || regenerates.get()>
            <div class="fields">
                <Stepper label=t!("HP each round") value=part!(mending.per_round) range=0..=999 units=HIT_POINTS />
                <Stepper label=t!("Rounds before it begins") value=part!(mending.delay) range=0..=99 />
                <DiceField
                    label=t!("Rounds until it rises when slain (blank for never)")
                    value=part!(mending.rises_after)
                    class:wide=true
                />
                <EnumPicks label=t!("Damage that does not mend") value=part!(mending.stopped_by) />
            </div>
        </Show>
    }
}
