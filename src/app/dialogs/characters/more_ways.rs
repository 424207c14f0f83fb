//! The other ways to make a character.

use crate::app::components::characters::{
    ClassSelect, LegendButton, RollCharacterButton, use_newcomers,
};
use crate::app::prelude::*;
use six_twenties::units::Level;

#[component]
pub fn MoreWays() -> impl IntoView {
    let (game, newcomers) = (use_game(), use_newcomers());
    let (chosen_class, chosen_level) = (Model::draft(None), Model::draft(1));
    let class = Signal::derive(move || chosen_class.get());
    let level = Signal::derive(move || Level(chosen_level.get()));
    let go_by_steps = move |_| {
        let blank = Character {
            level: level.get(),
            ..Character::default()
        };
        newcomers.begin(blank, |id| Route::Create(id).link());
    };
    view! {
        <Leaf title=t!(characters.new_character)>
            <WithPacks>
                <div class="fields">
                    <ClassSelect none=t!(characters.whatever_suits) value=chosen_class />
                    <Stepper label=t!(common.level_label) value=chosen_level range=1..=100 />
                </div>
            </WithPacks>
            <RollCharacterButton label=t!(characters.roll_everything) class level primary=true />
            <Button icon=Icon::Edit on:click=go_by_steps>{t!(characters.go_step_step)}</Button>
            <Given value=move || game.library().classes_of(true).first().cloned() let:class>
                <LegendButton label="Antiche Leggende" class />
            </Given>
        </Leaf>
    }
}
