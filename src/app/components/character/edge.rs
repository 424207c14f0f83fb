//! Advantage and disadvantage, in a game that has them.

use crate::app::prelude::*;
use six_twenties::rules::proficiency::Edge;

#[component]
pub fn EdgeField(character: Signal<Arc<Character>>) -> impl IntoView {
    let value = use_game().field(character, |character| character.edge, Edit::Edge);
    view! {
        <Show when=move || character.read().game.proficiency>
            <EnumSegments label=t!(play.edge) value />
        </Show>
    }
}

/// Goes with a d20 strip, which takes only one die.
#[component]
pub fn EdgeHint(character: Signal<Arc<Character>>) -> impl IntoView {
    let edge = Memo::new(move |_| character.read().edge);
    view! {
        <Show when=move || edge.get() != Edge::Normal>
            <p class="hint">{move || t!(play.first_of_two, edge = edge.get())}</p>
        </Show>
    }
}
