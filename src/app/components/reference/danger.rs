//! The way to the simulator, from wherever there are monsters.

use crate::app::prelude::*;
use six_twenties::analysis::danger::Opposition;

/// Nothing, in the players' view.
#[component]
pub fn DangerButton(#[prop(into)] opposition: Signal<Opposition>) -> impl IntoView {
    let preferences = use_preferences();
    view! {
        <Show when=move || preferences.audience().sees_preparations()>
            <LinkButton href=move || opposition.get().link().to_string() icon=Icon::Dead>
                {t!(danger.how_deadly)}
            </LinkButton>
        </Show>
    }
}
