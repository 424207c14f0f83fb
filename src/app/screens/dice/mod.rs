//! The dice tray, saved rolls, and exact odds.

mod odds;
mod rolls;

use crate::app::components::table::LogEntries;
use crate::app::prelude::*;
use odds::OddsCard;
use rolls::{SavedRolls, Tray, TypedRoll};
use six_twenties::campaign::log::entry::LogEntry;
use six_twenties::campaign::log::event::EventKind;

#[component]
pub fn DiceScreen() -> impl IntoView {
    let has_roll = |entry: Arc<LogEntry>| {
        entry
            .events()
            .any(|event| event.kind() == EventKind::Rolled)
    };
    view! {
        <Screen title=t!(common.dice)>
            <div class="columns filled three">
                <div class="stack">
                    <Tray />
                    <SavedRolls />
                    <TypedRoll />
                </div>
                <OddsCard />
                <Card title=t!(dice.history)>
                    <LogEntries wanted=Callback::new(has_roll) at_first=5 />
                </Card>
            </div>
            <LinkButton href=Route::Rules.href() icon=Icon::Calculator>{t!(common.calculators)}</LinkButton>
        </Screen>
    }
}
