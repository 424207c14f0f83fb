//! A class's page.

use crate::app::components::characters::{LegendButton, RollCharacterButton};
use crate::app::components::library::{ClassFeatures, ClassLevels, Facts};
use crate::app::prelude::*;
use six_twenties::content::class::Class;

#[component]
pub fn ClassPage(class: Signal<Arc<Class>>) -> impl IntoView {
    view! {
        <Show when=move || !class.get().legend fallback=move || view! { <LegendPage class /> }>
            <div class="columns">
                <div class="stack">
                    <Facts facts=Signal::derive(move || facts(&class.get())) />
                    <ClassFeatures class />
                    <RollCharacterButton
                        label=t!("Make a character of this class")
                        class=Signal::derive(move || Some(class.get()))
                    />
                </div>
                <ClassLevels class />
            </div>
        </Show>
    }
}

/// For a class of Antiche Leggende, which has no levels.
#[component]
fn LegendPage(class: Signal<Arc<Class>>) -> impl IntoView {
    let facts = Signal::derive(move || vec![(t!("Casting"), text(&class.get().casting))]);
    view! {
        <div class="stack">
            <Facts facts />
            <LegendButton label=t!("Make a character of this class") class />
        </div>
    }
}

fn facts(class: &Class) -> Vec<(String, String)> {
    let minimums = class.requirements.iter().filter(|(_, least)| **least > 0);
    let minimums =
        Vec::from_iter(minimums.map(|(ability, least)| join!("{0} {1}", ability, least)));
    let hit_dice = t!(
        "{hit_die} to level {last_hit_die}, then {flat_hp} HP a level",
        hit_die = class.hit_die,
        last_hit_die = class.last_hit_die,
        flat_hp = class.flat_hp
    );
    vec![
        (t!("Hit dice"), hit_dice),
        (t!("Prime requisite"), terms(&class.prime)),
        (t!("Requires"), listed(&minimums, ", ")),
        (t!("Heaviest armour"), text(&class.armour)),
        (t!("Casting"), text(&class.casting)),
        (t!("Focus skills"), terms(&class.focus)),
    ]
}
