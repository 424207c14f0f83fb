//! What a character's classes and race give, level by level.

use crate::app::components::library::Prose;
use crate::app::prelude::*;
use crate::app::state::packs::{Wanted, use_packs};
use six_twenties::content::class::Feature;
use six_twenties::content::library::Library;
use six_twenties::units::Level;

/// The features of one class, or of the race.
#[derive(Clone, PartialEq)]
struct Group {
    title: String,
    reached: Level,
    features: Vec<Feature>,
}

fn groups(character: &Character, library: &Library) -> Vec<Group> {
    let group = |kind: String, name: &Words, id: &str, own: &[Feature], reached| {
        let mut features = library.unabridged_features(id, own);
        features.sort_by_key(|feature| feature.level);
        Group {
            title: listed(&[kind, text(name)], ": "),
            reached,
            features,
        }
    };
    let classes = character.careers().into_iter().map(|career| {
        let class = &career.class;
        group(
            t!(common.class_abilities),
            &class.name,
            &class.id,
            &class.features,
            career.level,
        )
    });
    let race = character.race.iter().map(|race| {
        group(
            t!(details.race_abilities),
            &race.name,
            &race.id,
            &race.features,
            character.highest_level(),
        )
    });
    classes
        .chain(race)
        .filter(|group| !group.features.is_empty())
        .collect()
}

#[component]
pub fn Features(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, packs) = (use_game(), use_packs());
    // The texts are in the packs.
    Effect::new(move || packs.load(Wanted::for_character(&character.get())));
    view! {
        <Each each=move || groups(&character.get(), &game.library()) key=|group: &Group| group.title.clone() let:group>
            <Fold title=group.get_untracked().title>
                <div class="stack features">
                    <Each each=move || group.get().features key=|feature: &Feature| text(&feature.name) let:feature>
                        <FeatureFold feature reached=Signal::derive(move || group.read().reached) />
                    </Each>
                </div>
            </Fold>
        </Each>
    }
}

#[component]
fn FeatureFold(feature: Signal<Feature>, reached: Signal<Level>) -> impl IntoView {
    let is_to_come = move || feature.read().level > reached.get().max(Level::FIRST);
    let title = move || {
        let Feature { name, level, .. } = feature.get();
        let when = match level {
            _ if is_to_come() => t!(details.not_yet_gained, level),
            Level(0 | 1) => String::new(),
            _ => t!(common.level_value, level),
        };
        listed(&[text(&name), when], " · ")
    };
    view! {
        <Fold title class:to-come=is_to_come>
            <Prose words=Signal::derive(move || feature.get().text) />
        </Fold>
    }
}
