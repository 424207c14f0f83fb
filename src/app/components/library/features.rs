//! Reading and editing the abilities of a class or a race.

use super::prose::Prose;
use crate::app::components::lists::{places, remove_at, row_key};
use crate::app::prelude::*;
use six_twenties::content::class::Feature;
use six_twenties::units::Level;

fn heading(feature: &Feature) -> String {
    if feature.level > Level::FIRST {
        join!(
            "{0} ({1})",
            feature.name,
            t!(common.level_value, level = feature.level)
        )
    } else {
        text(&feature.name)
    }
}

#[component]
pub fn FeatureFolds(features: Signal<Vec<Feature>>) -> impl IntoView {
    view! {
        <div class="stack">
            <Each each=move || features.get() key=heading let:feature>
                <Fold title=move || feature.with(heading)>
                    <Prose words=Signal::derive(move || feature.get().text) />
                </Fold>
            </Each>
        </div>
    }
}

#[component]
pub(super) fn FeatureFields(title: String, value: Model<Vec<Feature>>) -> impl IntoView {
    let add = move |_| _ = value.update(|features| features.push(Feature::default()));
    let fields = move |place: usize| {
        let feature = value.at(place);
        let level = feature.part(
            |feature| feature.level.max(Level::FIRST).0,
            |feature, level| feature.level = Level(level),
        );
        view! {
            <div class="stack ruled">
                <Removable on_remove=move || remove_at(value, place)>
                    <WordsField label=t!(common.name) value=part!(feature.name) />
                </Removable>
                <div class="fields">
                    <Stepper label=t!(library.gained_at_level) value=level range=1..=100 />
                    <DescriptionField value=part!(feature.text) />
                </div>
            </div>
        }
    };
    view! {
        <Card title>
            <For each=places(value) key=row_key(value) children=fields />
            <Button icon=Icon::Add on:click=add>{t!(library.add_an_ability)}</Button>
        </Card>
    }
}
