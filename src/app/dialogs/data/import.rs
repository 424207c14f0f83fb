//! Choosing what to import, and looking it over.

use crate::app::components::data::{ImportOffer, ImportWays, use_preview};
use crate::app::prelude::*;
use six_twenties::formats::export::Export;

#[component]
pub fn Import() -> impl IntoView {
    view! {
        <Leaf title=t!(common.import)>
            <ImportWays />
        </Leaf>
    }
}

#[component]
pub fn Paste() -> impl IntoView {
    let (pasted, preview) = (Model::draft(String::new()), use_preview());
    view! {
        <Leaf title=t!(data.paste_link_text)>
            <TextArea label=t!(data.link_exported_text) value=pasted />
            <Button primary=true on:click=move |_| preview(&pasted.get())>{t!(data.preview)}</Button>
        </Leaf>
    }
}

#[component]
pub fn Preview(export: Export) -> impl IntoView {
    view! {
        <Leaf title=t!(common.import)>
            <ImportOffer export />
        </Leaf>
    }
}
