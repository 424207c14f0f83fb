//! Choosing what to import, and looking it over.

use crate::app::components::data::{ImportOffer, ImportWays, use_preview};
use crate::app::prelude::*;
use six_twenties::formats::export::Export;

#[component]
pub fn Import() -> impl IntoView {
    view! {
        <Leaf title=t!("Import")>
            <ImportWays />
        </Leaf>
    }
}

#[component]
pub fn Paste() -> impl IntoView {
    let (pasted, preview) = (Model::draft(String::new()), use_preview());
    view! {
        <Leaf title=t!("Paste a link or text")>
            <TextArea label=t!("Link or exported text") value=pasted />
            <Button primary=true on:click=move |_| preview(&pasted.get())>{t!("Preview")}</Button>
        </Leaf>
    }
}

#[component]
pub fn Preview(export: Export) -> impl IntoView {
    view! {
        <Leaf title=t!("Import")>
            <ImportOffer export />
        </Leaf>
    }
}
