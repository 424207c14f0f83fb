//! Giving an entry to a character.

use crate::app::prelude::*;

/// A button for each character. It is nothing while there are none.
#[component]
pub fn ForEachCharacter(
    #[prop(into)] label: TextProp,
    #[prop(into)] command: Callback<Id, Command>,
) -> impl IntoView {
    let game = use_game();
    let label = Signal::derive(move || label.get().to_string());
    let characters = game.select(|campaign| campaign.characters.to_vec());
    view! {
        <Show when=move || !characters.read().is_empty()>
            <div class="field">
                <span>{label}</span>
                <div class="row">
                    <Each each=move || characters.get() key={|each: &Arc<Character>| each.id} let:character>
                        <button
                            type="button"
                            class="chip"
                            on:click=move |_| game.dispatch(command.run(character.get().id))
                        >
                            {move || character_name(&character.get())}
                        </button>
                    </Each>
                </div>
            </div>
        </Show>
    }
}
