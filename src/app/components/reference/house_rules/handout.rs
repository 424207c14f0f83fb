//! House rules in words, for printing or for looking over before an import.

use super::sections::sections;
use super::setting::{Section, Setting};
use crate::app::prelude::*;
use six_twenties::rules::house_rules::HouseRules;

#[component]
pub fn Handout(#[prop(into)] rules: Signal<Arc<HouseRules>>) -> impl IntoView {
    let table = move |(title, mut settings): Section| {
        settings.retain(|setting| setting.applies(rules.read().exploring));
        let row = |setting: &Setting| vec![setting.label.clone(), setting.value_in_words()];
        let rows = Vec::from_iter(settings.iter().map(row));
        (!rows.is_empty())
            .then(|| view! { <Grid head=vec![title, t!(house_rules.setting)] rows /> })
    };
    let read_only = Model::new(move || HouseRules::clone(&rules.get()), drop);
    view! { <div class="stack">{move || sections(read_only).into_iter().map(table).collect_view()}</div> }
}
