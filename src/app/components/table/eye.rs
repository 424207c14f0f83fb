//! The switch that hides the referee's secrets.

use crate::app::prelude::*;

#[component]
pub fn PlayersEye() -> impl IntoView {
    let (toasts, players_view) = (use_toasts(), use_preferences().players_view);
    let switch = move |_| {
        // The latest news may be a secret too.
        toasts.dismiss();
        players_view.update(|on| *on = !*on);
    };
    view! {
        <IconButton
            icon=Icon::Eye
            word=t!(wilds.players)
            label=t!(common.players_view)
            class:boxed=true
            attr:aria-pressed=move || players_view.get().to_string()
            on:click=switch
        />
    }
}
