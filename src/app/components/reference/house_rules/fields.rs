//! The fields that change the open campaign's house rules.

use super::model::rules_model;
use super::sections::sections;
use super::setting::{Setting, SettingField};
use crate::app::prelude::*;

/// The most used are in view, and each other section is folded.
#[component]
pub fn HouseRuleFields() -> impl IntoView {
    let (game, rules) = (use_game(), rules_model());
    let exploring = Memo::new(move |_| game.rules().exploring);
    // Each breed has fields of its own, and other rules may list other breeds.
    let breeds = move || {
        terms(&Vec::from_iter(
            game.rules()
                .wilderness
                .breeds
                .iter()
                .map(|breed| breed.kind),
        ))
    };
    let section = move |(place, (title, settings))| match place {
        0 => view! { <div class="stack"><Settings settings exploring /></div> }.into_any(),
        _ => view! { <FoldedSection title settings exploring /> }.into_any(),
    };
    view! { <Afresh key=breeds>{sections(rules).into_iter().enumerate().map(section).collect_view()}</Afresh> }
}

#[component]
fn FoldedSection(title: String, settings: Vec<Setting>, exploring: Memo<bool>) -> impl IntoView {
    let (title, settings) = (StoredValue::new(title), StoredValue::new(settings));
    let applies = move || {
        settings
            .read_value()
            .iter()
            .any(|setting| setting.applies(exploring.get()))
    };
    view! {
        <Show when=applies>
            <Fold title=title.get_value()>
                <Settings settings=settings.get_value() exploring />
            </Fold>
        </Show>
    }
}

#[component]
fn Settings(settings: Vec<Setting>, exploring: Memo<bool>) -> impl IntoView {
    let applying = move || {
        Vec::from_iter(
            settings
                .iter()
                .filter(|setting| setting.applies(exploring.get()))
                .cloned(),
        )
    };
    view! {
        <For each=applying key=|setting| setting.label.clone() let:setting>
            <SettingField setting />
        </For>
    }
}
