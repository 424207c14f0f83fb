//! Everyone on one screen, changed in place.

mod campaigns;
mod treasure;

use crate::app::components::character::{ConditionBadges, DamageAndHeal, LevelBadge};
use crate::app::components::table::{AbsenceBadge, FighterButton, TablePage, WithParty};
use crate::app::prelude::*;
use crate::app::state::dialog::{DataDialog, TableDialog};
use campaigns::Campaigns;
use six_twenties::campaign::evening::Evening;
use six_twenties::formats::export::Export;
use treasure::SharedTreasure;

#[component]
pub fn PartyScreen() -> impl IntoView {
    view! {
        <TablePage title=t!(common.party)>
            <div class="columns filled">
                <WithParty>
                    <MarchingOrder />
                </WithParty>
                <div class="stack">
                    <SharedTreasure />
                    <Campaigns />
                </div>
            </div>
        </TablePage>
    }
}

#[component]
fn MarchingOrder() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let characters = move || game.with(|campaign| campaign.characters.clone());
    let end_evening = move |_| {
        let evening = Export::Evening(Arc::new(game.with(Evening::of)));
        dialogs.open(DataDialog::Share(game.send(evening)));
    };
    view! {
        <Card title=t!(party.marching_order)>
            <ul class="list members">
                <Each each=gradually(SCREENFUL, characters) key=|character| character.id let:character>
                    <MemberRow character />
                </Each>
            </ul>
            <div class="buttons">
                <Button on:click=move |_| dialogs.open(TableDialog::ShareXp)>{t!(common.share_xp)}</Button>
                <Button icon=Icon::Share on:click=end_evening>{t!(merge.end_of_evening)}</Button>
                <PrintButton />
            </div>
            <p class="hint">{t!(party.retainer_takes_half_share)}</p>
        </Card>
    }
}

#[component]
fn MemberRow(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let hit_points =
        move || character.with(|each| (each.hit_points.current, each.maximum(&game.rules())));
    view! {
        <li>
            <FighterButton
                title=move || character_name(&character.read())
                detail=move || party_summary(&character.read(), &game.rules())
                hit_points
                on:click=move |_| dialogs.open(TableDialog::Member(character.get().id))
            >
                <AbsenceBadge who=character.get_untracked().id />
                <ConditionBadges character>
                    <LevelBadge character />
                </ConditionBadges>
            </FighterButton>
            <DamageAndHeal character />
        </li>
    }
}
