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
        <Leaf title=t!(common.save_this_roll)>
            <div class="fields">
                <TextField label=t!(common.name) value=name />
                <TextField label=t!(common.dice) value=notation exact=true />
            </div>
            <DoneButton on_done=save>{t!(common.save_verb)}</DoneButton>
        </Leaf>
    }
}
