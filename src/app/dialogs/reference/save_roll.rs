//! Naming a roll, to keep it.

use crate::app::prelude::*;

#[component]
pub fn SaveRoll(notation: String) -> impl IntoView {
    let game = use_game();
    let (name, notation) = (Model::draft(String::new()), Model::draft(notation));
    let save = move || {
        game.dispatch(Command::SaveRoll {
            name: name.get(),
            notation: notation.get(),
        })
    };
    view! {
        <Leaf title=t!("Save this roll")>
            <div class="fields">
                <TextField label=t!("Name") value=name />
                <TextField label=t!("Dice") value=notation exact=true />
            </div>
            <DoneButton on_done=save>{t!("Save@verb")}</DoneButton>
        </Leaf>
    }
}
