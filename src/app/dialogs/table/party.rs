//! A member of the party, and sharing among them all.

use crate::app::components::character::{Defence, EdgeField, SaveButtons, Vitals};
use crate::app::components::effects::ConditionList;
use crate::app::components::keypad::Keypad;
use crate::app::components::library::{ForEachCharacter, ItemDescription};
use crate::app::components::table::{Afflictions, AttendanceField, Sharers};
use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::hoard::Loot;

/// All that a row of the party has no room for.
#[component]
pub fn Member(id: Id) -> impl IntoView {
    let (game, dialogs, fighter) = (use_game(), use_dialogs(), Fighter::Character(id));
    let cast = move |_| dialogs.open(EffectDialog::Choose(fighter));
    let step_forward = move |_| game.dispatch_here(Command::StepForward { who: id });
    view! {
        <Given value=move || game.character(id) let:character>
            <Leaf title=move || character_name(&character.read())>
                <Vitals character />
                <Defence character />
                <Button icon=Icon::Magic on:click=cast>{t!(common.cast_or_use)}</Button>
                <EdgeField character />
                <SaveButtons fighter />
                <AttendanceField who=id />
                <Show when=move || character.read().casting().uses_points()>
                    <SpellPointsField character />
                </Show>
                <ConditionList fighter />
                <Afflictions character />
                <div class="buttons">
                    <LinkButton href=Route::Character(id).href() icon=Icon::Edit>
                        {t!(table.open_the_sheet)}
                    </LinkButton>
                    <Button icon=Icon::Up on:click=step_forward>{t!(table.step_forward)}</Button>
                </div>
            </Leaf>
        </Given>
    }
}

#[component]
fn SpellPointsField(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let pool = Memo::new(move |_| character.read().points(&game.rules()).1);
    let value = game.field(
        character,
        move |character| character.points(&game.rules()).0,
        Edit::PointsLeft,
    );
    move || view! { <Stepper label=t!(common.spell_points) value range=0..=pool.get().max(0) /> }
}

#[component]
pub fn ShareXp() -> impl IntoView {
    let game = use_game();
    let on_choose = Callback::new(move |xp| game.dispatch(Command::ShareXp { xp }));
    view! {
        <Leaf title=t!(common.share_xp)>
            <Sharers />
            <Keypad verb=t!(table.share_divide) on_choose />
        </Leaf>
    }
}

/// An item of the shared treasure, and whom to give it to.
#[component]
pub fn HandOver(loot: Loot) -> impl IntoView {
    let game = use_game();
    let Loot { id, item, .. } = loot;
    let title = text(&item.name);
    let item = Memo::new(move |_| Arc::new(game.library().unabridged_item(&item)));
    let command = Callback::new(move |to| Command::HandOver { loot: id, to });
    view! {
        <Leaf title>
            <ItemDescription item />
            <Show when=move || item.read().text.is_empty()>
                <PackStatus />
            </Show>
            <ForEachCharacter label=t!(common.give_it_to) command />
        </Leaf>
    }
}
