//! The saving throws of a character's game, or of a monster.

use crate::app::prelude::*;
use six_twenties::campaign::fight::Fighter;
use six_twenties::rules::saving_throws::SaveKind;

/// A tile for each save, which rolls it. Nothing, in a game that has none.
#[component]
pub fn SaveButtons(
    fighter: Fighter,
    /// Where the modifier is kept, if it is to outlast the buttons.
    #[prop(default = Model::draft(0))]
    modifier: Model<i64>,
    /// In the same way. With none, it is the campaign's.
    #[prop(default = Model::draft(None))]
    dc: Model<Option<i64>>,
) -> impl IntoView {
    let game = use_game();
    let saves = game.select(move |campaign| {
        let creature = campaign.creature(fighter);
        creature.map_or(Vec::new(), |creature| creature.saves().to_vec())
    });
    let dc = dc.part(
        move |dc| dc.unwrap_or(game.rules().difficulty).clamp(0, 99),
        |dc, new| *dc = Some(new),
    );
    let tile = move |save: SaveKind| {
        let roll = move |_| {
            game.dispatch(Command::RollSave {
                who: fighter,
                save,
                dc: save.ability().map(|_| dc.get()),
                modifier: modifier.get(),
            })
        };
        view! { <SaveTile fighter save on:click=roll /> }
    };
    let has_a_dc = move || saves.read().iter().any(|save| save.ability().is_some());
    let hint = || view! { <p class="hint">{t!(effects.tap_save_roll)}</p> };
    view! {
        <Show when=move || !saves.read().is_empty()>
            <div class="tiles saves">{redrawn(move || saves.get().into_iter().map(tile).collect_view())}</div>
            <div class="fields">
                <Stepper label=t!(effects.modifier_to_saves) value=modifier range=MODIFIER />
                <Show when=has_a_dc fallback=hint>
                    <Stepper label=t!(play.save_dc) value=dc range=0..=99 />
                </Show>
            </div>
        </Show>
    }
}

/// What is added to the d20 where saves go by ability, or else what it must show.
#[component]
fn SaveTile(fighter: Fighter, save: SaveKind) -> impl IntoView {
    let figure = use_game().select(move |campaign| {
        let Ok(creature) = campaign.creature(fighter) else {
            return String::new();
        };
        let saving = creature.saving(save.into(), &campaign.rules);
        match save.ability() {
            Some(_) => signed(saving.bonus),
            None => text(&(saving.needed - saving.bonus)),
        }
    });
    // Six share a line. Both languages shorten an ability to its first three letters.
    let label = match save.ability() {
        Some(ability) => text(&ability).chars().take(3).collect(),
        None => text(&save),
    };
    view! {
        <Tile label value=move || figure.get() attr:aria-label=move || join!("{0} {1}", save, figure.get()) />
    }
}
