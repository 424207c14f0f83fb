//! House rules in words, for printing or for looking over before an import.

use super::sections::sections;
use super::setting::{Section, Setting};
use crate::app::prelude::*;
use six_twenties::rules::calendar::{Calendar, Month};
use six_twenties::rules::house_rules::HouseRules;

#[component]
pub fn Handout(#[prop(into)] rules: Signal<Arc<HouseRules>>) -> impl IntoView {
    let table = move |(title, mut settings): Section| {
        settings.retain(|setting| setting.applies(rules.read().exploring));
        let row = |setting: &Setting| vec![setting.label.clone(), setting.value_in_words()];
        let single = settings
            .iter()
            .filter(|setting| setting.table_in_words().is_none());
        let first = (
            vec![title, t!(house_rules.setting)],
            Vec::from_iter(single.map(row)),
        );
        let tables = [first]
            .into_iter()
            .chain(settings.iter().filter_map(Setting::table_in_words));
        let filled = tables.filter(|(_, rows)| !rows.is_empty());
        filled
            .map(|(head, rows)| view! { <Grid head rows /> })
            .collect_view()
    };
    let read_only = Model::new(move || HouseRules::clone(&rules.get()), drop);
    let calendar = move || {
        let calendar = rules.get().calendar.clone();
        let row = |(month, number): (&Month, i64)| {
            vec![
                month_name(month, number),
                text(&month.days),
                text(&month.season),
            ]
        };
        let rows = Vec::from_iter(calendar.months.iter().zip(1..).map(row));
        let head = vec![t!(clock.calendar), t!(clock.days_label), t!(clock.season)];
        (calendar.months != Calendar::usual().months).then(|| view! { <Grid head rows /> })
    };
    view! { <div class="stack">{move || sections(read_only).into_iter().map(table).collect_view()} {calendar}</div> }
}
