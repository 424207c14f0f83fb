//! One section of the rules, beside its tables.

use super::book::{Book, OriginBadge, Origins, Rule, Section, load_book};
use super::contents::RulesScreen;
use super::impact::Impact;
use super::tables::SectionTables;
use crate::app::components::reference::PageSettings;
use crate::app::prelude::*;

/// An id that names no section gives the contents.
#[component]
pub fn SectionScreen(id: String) -> impl IntoView {
    let page = move |book: Book| match book.iter().find(|section| section.id == id).cloned() {
        Some(section) => view! { <SectionPage section /> }.into_any(),
        None => view! { <RulesScreen /> }.into_any(),
    };
    view! { <Loaded load=load_book children=page /> }
}

#[component]
fn SectionPage(section: Section) -> impl IntoView {
    let Section {
        id,
        title,
        credit,
        rules,
    } = section;
    let rule = |rule: Rule| {
        view! {
            <section class="rule">
                <div class="row">
                    <h2>{text(&rule.title)}</h2>
                    <OriginBadge origin=rule.origin />
                </div>
                <p>{text(&rule.text)}</p>
            </section>
        }
    };
    view! {
        <Screen title=text(&title)>
            <p class="subtitle">{text(&credit)}</p>
            <div class="columns">
                <div class="stack">
                    <PageSettings page=id.clone() />
                    <Impact page=id.clone() />
                </div>
                <div class="stack">
                    {rules.into_iter().map(rule).collect_view()}
                    <SectionTables id />
                </div>
            </div>
            <Origins />
            <LinkButton href=Route::Rules.href() icon=Icon::Rules>{t!(rules.all_the_rules)}</LinkButton>
        </Screen>
    }
}
