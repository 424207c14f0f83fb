//! Choosing what to import, and looking it over.

use crate::app::components::data::{ImportOffer, ImportWays};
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
pub fn Preview(export: Export) -> impl IntoView {
    view! {
        <Leaf title=t!(common.import)>
            <ImportOffer export />
        </Leaf>
    }
}
