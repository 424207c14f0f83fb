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
                        label=t!(library.make_character_class)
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
    let facts = Signal::derive(move || vec![(t!(common.casting), text(&class.get().casting))]);
    view! {
        <div class="stack">
            <Facts facts />
            <LegendButton label=t!(library.make_character_class) class />
        </div>
    }
}

fn facts(class: &Class) -> Vec<(String, String)> {
    let minimums = class.requirements.iter().filter(|(_, least)| **least > 0);
    let minimums =
        Vec::from_iter(minimums.map(|(ability, least)| join!("{0} {1}", ability, least)));
    let hit_dice = t!(
        library.level_then_hp_level,
        hit_die = class.hit_die,
        last_hit_die = class.last_hit_die,
        flat_hp = class.flat_hp
    );
    vec![
        (t!(common.hit_dice), hit_dice),
        (t!(common.prime_requisite), terms(&class.prime)),
        (t!(library.requires), listed(&minimums, ", ")),
        (t!(library.heaviest_armour), text(&class.armour)),
        (t!(common.casting), text(&class.casting)),
        (t!(common.focus_skills), terms(&class.focus)),
    ]
}
