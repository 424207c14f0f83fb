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
        Origin::Written => ("badge plain", t!("Written")),
        Origin::Ruled => ("badge", t!("Ruled")),
        Origin::Ours => ("badge strong", t!("Ours")),
    };
    view! { <span class=class>{name}</span> }
}

/// What the badges mean.
#[component]
pub fn Origins() -> impl IntoView {
    let explain = |origin: Origin, meaning: String| view! { <p class="hint"><OriginBadge origin /> " " {meaning}</p> };
    view! {
        <div class="stack">
            {explain(Origin::Written, t!("The author’s own rule."))}
            {explain(Origin::Ruled, t!("The author is silent or unclear, and this is our default."))}
            {explain(Origin::Ours, t!("The author gives no table or procedure, so we supply one."))}
        </div>
    }
}
