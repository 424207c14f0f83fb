//! The party's shared treasure.

use crate::app::components::table::{HoardEditor, Sharers};
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::units::Gold;

#[component]
pub fn SharedTreasure() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let hoard = game.select(|campaign| campaign.hoard.clone());
    let worth = move || hoard.read().worth().whole_gold();
    let is_empty = move || worth() == Gold::ZERO;
    let on_edit = Callback::new(move |edit| game.write(Command::EditHoard { edit }));
    let on_open = Callback::new(move |loot| dialogs.open(TableDialog::HandOver(loot)));
    let share = move |with_xp| game.dispatch(Command::ShareTreasure { with_xp });
    view! {
        <Card title=t!(common.shared_treasure)>
            <HoardEditor hoard on_edit on_open />
            <div class="buttons">
                <Button attr:disabled=is_empty on:click=move |_| share(true)>
                    {move || t!(party.share_gp_xp, worth = worth())}
                </Button>
                <Button attr:disabled=is_empty on:click=move |_| share(false)>{t!(party.share_without_xp)}</Button>
            </div>
            <Show when=move || !is_empty()>
                <Sharers />
            </Show>
        </Card>
    }
}
