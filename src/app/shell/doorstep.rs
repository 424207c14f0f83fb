//! The first screen, as far as it can be drawn before the game has loaded.

use crate::app::i18n::language;
use crate::app::platform::page;
use crate::app::platform::storage::recall;
use crate::app::prelude::*;
use crate::app::screens::characters::{HouseRulesTour, Introduction};
use wasm_bindgen::JsCast;

pub fn show_to_a_newcomer() {
    let is_newcomer = recall("address").is_none() && ["", "#/"].contains(&page::hash().as_str());
    if is_newcomer && let Ok(Some(main)) = document().query_selector("main") {
        page::set_root_attribute("lang", language().id());
        main.set_text_content(None);
        leptos::mount::mount_to(main.unchecked_into(), Doorstep).forget();
    }
}

/// The buttons keep their room, so that nothing moves when they come alive.
#[component]
fn Doorstep() -> impl IntoView {
    let waiting = |icon, label: String| view! { <Button icon attr:disabled=true>{label}</Button> };
    view! {
        <Screen title=t!(common.characters)>
            <Introduction>
                <p class="hint" aria-busy="true">{t!(common.loading)}</p>
            </Introduction>
            <div class="buttons">
                {waiting(Icon::Edit, t!(common.type_in_character))}
                {waiting(Icon::Dice, t!(common.roll_a_character))}
                {waiting(Icon::Add, t!(common.more_ways))}
                {waiting(Icon::Upload, t!(common.import))}
            </div>
            <HouseRulesTour />
        </Screen>
    }
}
