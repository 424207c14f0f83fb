//! The rules as `data/rules.json` words them, and where each comes from.

use crate::app::prelude::*;
use serde::Deserialize;

pub type Book = Arc<Vec<Section>>;

#[derive(Clone, Deserialize)]
pub struct Section {
    pub id: String,
    pub title: Words,
    pub credit: Words,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Deserialize)]
pub struct Rule {
    pub title: Words,
    pub origin: Origin,
    pub text: Words,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Written,
    Ruled,
    Ours,
}

pub async fn load_book() -> Result<Book, ()> {
    site_data("data/rules.json").await
}

#[component]
pub fn OriginBadge(origin: Origin) -> impl IntoView {
    let (class, name) = match origin {
        Origin::Written => ("badge plain", t!(rules.written)),
        Origin::Ruled => ("badge", t!(rules.ruled)),
        Origin::Ours => ("badge strong", t!(rules.ours)),
    };
    view! { <span class=class>{name}</span> }
}

/// What the badges mean.
#[component]
pub fn Origins() -> impl IntoView {
    let explain = |origin: Origin, meaning: String| view! { <p class="hint"><OriginBadge origin /> " " {meaning}</p> };
    view! {
        <div class="stack">
            {explain(Origin::Written, t!(rules.authors_own_rule))}
            {explain(Origin::Ruled, t!(rules.author_silent_unclear_our))}
            {explain(Origin::Ours, t!(rules.author_gives_no_table))}
        </div>
    }
}
