//! The dialogs that any screen may open.

use crate::app::prelude::*;
use crate::app::state::dialog::{Confirmation, Explanation};

#[component]
pub fn Confirm(confirmation: Confirmation) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let Confirmation {
        title,
        question,
        verb,
        command,
    } = confirmation;
    view! {
        <Leaf title>
            <p>{question}</p>
            <div class="buttons">
                <Button on:click=move |_| game.dispatch(command.clone())>{verb}</Button>
                <Button primary=true on:click=move |_| dialogs.close()>{t!(common.cancel)}</Button>
            </div>
        </Leaf>
    }
}

#[component]
pub fn Explain(explanation: Explanation) -> impl IntoView {
    let Explanation {
        title,
        meaning,
        section,
    } = explanation;
    let more = section.map(|id| {
        view! { <LinkButton href=Route::Section(id.into()).href() icon=Icon::Rules>{t!(common.see_the_rules)}</LinkButton> }
    });
    view! {
        <Leaf title>
            <p>{meaning}</p>
            {more}
        </Leaf>
    }
}
