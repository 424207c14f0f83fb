//! The referee's tools: prepared lairs, and the region's size and stocking.

use crate::app::components::library::create_entry;
use crate::app::components::wilds::{LairList, MapSizeFields};
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::Entry;

#[component]
pub fn Preparations() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let lairs = game.select(|campaign| campaign.region.prepared.clone());
    let has_map = game.select(|campaign| campaign.region.has_map());
    view! {
        <Card title=t!(wilds.prepared_lairs)>
            <LairList lairs />
            <Button icon=Icon::Lair on:click=move |_| dialogs.open(WildsDialog::AddLair(None))>
                {t!(common.prepare_a_lair)}
            </Button>
        </Card>
        <Show when=move || has_map.get() fallback=WorkshopButton>
            <RegionTools />
        </Show>
    }
}

#[component]
fn RegionTools() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let size = game.model(
        move || game.with(|campaign| (campaign.region.width, campaign.region.height)),
        |(width, height)| Command::ResizeMap { width, height },
    );
    let unstocked = game.select(|campaign| campaign.region.unstocked().count());
    view! {
        <Card title=t!(wilds.region)>
            <div class="fields">
                <MapSizeFields size />
            </div>
            <div class="buttons">
                <Show when={move || unstocked.get() > 0}>
                    <Button icon=Icon::Dice on:click=move |_| game.dispatch(Command::StockTheRest)>
                        {move || t!(wilds.stock_hexes[hexes], hexes = unstocked.get())}
                    </Button>
                </Show>
                <Button icon=Icon::Map on:click=move |_| dialogs.open(WildsDialog::NewMap)>
                    {t!(wilds.a_new_map)}
                </Button>
                <WorkshopButton />
            </div>
            <p class="hint">{t!(wilds.hex_not_stocked_yet)}</p>
        </Card>
    }
}

#[component]
fn WorkshopButton() -> impl IntoView {
    let open = move |_| create_entry(Entry::Monster(Arc::new(Monster::plain())));
    view! { <Button icon=Icon::Edit on:click=open>{t!(wilds.monster_workshop)}</Button> }
}
