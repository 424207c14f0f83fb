//! Sending a character, a pack or house rules to someone else.

use crate::app::components::data::ShareWays;
use crate::app::prelude::*;
use six_twenties::formats::export::Export;

#[component]
pub fn Share(export: Export) -> impl IntoView {
    let title = match &export {
        Export::Character { character, .. } => text(&character.name),
        Export::Evening(_) => t!(merge.end_of_evening),
        Export::Pack(pack) => text(&pack.name),
        _ => t!(common.house_rules),
    };
    let heading = title.clone();
    let is_evening = matches!(export, Export::Evening(_));
    view! {
        <Leaf title=t!(common.share)>
            <h3>{heading}</h3>
            {is_evening.then(|| view! { <p class="hint">{t!(merge.what_the_evening_sends)}</p> })}
            <ShareWays export title />
        </Leaf>
    }
}
