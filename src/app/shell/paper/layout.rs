//! The parts of a printed page.

use crate::app::prelude::*;

#[component]
pub fn PrintedPage(title: String, subtitle: String, children: Children) -> impl IntoView {
    view! {
        <div class="page">
            <header>
                <h1>{title}</h1>
                <p>{subtitle}</p>
            </header>
            {children()}
        </div>
    }
}

/// Nothing, if there is nothing to list.
#[component]
pub fn Listing(
    title: String,
    parts: Vec<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let parts = listed(&parts, " · ");
    (!parts.is_empty()).then(|| {
        view! {
            <section>
                <h2>{title}</h2>
                <p>{parts}</p>
                {children.map(|children| children())}
            </section>
        }
    })
}
