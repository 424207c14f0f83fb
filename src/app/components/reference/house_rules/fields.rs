//! The fields that change the open campaign's house rules.

use super::model::rules_model;
use super::sections::sections;
use super::setting::{Setting, SettingField, switch};
use crate::app::prelude::*;
use six_twenties::rules::switches::HouseRule;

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

/// The switch and settings of one section of the rules. The dice have none.
#[component]
pub fn PageSettings(page: String) -> impl IntoView {
    let (game, rules) = (use_game(), rules_model());
    let exploring = Memo::new(move |_| game.rules().exploring);
    let all = sections(rules)
        .into_iter()
        .flat_map(|(_, settings)| settings);
    let mut settings = Vec::from_iter(all.filter(|setting| setting.page == page));
    // In Settings these two are switched off from a menu.
    let in_a_menu = match page.as_str() {
        "attacks" => Some((t!(house_rules.use_repeated_20s), HouseRule::Twenties)),
        "criticals" | "critical-effects" => {
            Some((t!(house_rules.use_criticals), HouseRule::Criticals))
        }
        _ => None,
    };
    let first = match in_a_menu {
        Some((label, rule)) => {
            settings.retain(|setting| setting.label != t!(house_rules.threshold_gives_bonus_hit));
            switch(
                label,
                rules.part(
                    move |rules| rules.has(rule),
                    move |rules, on| *rules = rules.switched(rule, on),
                ),
            )
        }
        None if settings.is_empty() => return None,
        // The level 1 maximum is among the most used, and so is listed before training's switch.
        None => settings.remove(usize::from(page == "training")),
    };
    let rest = (!settings.is_empty()).then(|| {
        view! { <Fold title=t!(common.settings)><Settings settings exploring /></Fold> }
    });
    Some(view! {
        <div class="stack tools">
            <SettingField setting=first />
            {rest}
        </div>
    })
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
