//! What is printed in place of a screen. A screen that has no page here prints as it is.

mod figures;
mod layout;
mod party;
mod sheet;

use crate::app::components::reference::Handout;
use crate::app::prelude::*;
use crate::app::state::route::Calculator;
use layout::PrintedPage;
use party::PrintedParty;
use sheet::PrintedSheet;

/// It has nothing to tap, so it is drawn whole from the save.
#[component]
pub fn Paper() -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    move || {
        let save = game.save();
        let (rules, time) = (save.campaign.rules.clone(), save.campaign.time);
        match router.route.get() {
            Route::Character(id) => {
                let sheet = |character| view! { <PrintedSheet character rules time /> };
                game.character(id).map(sheet).into_any()
            }
            Route::Characters | Route::Party => view! { <PrintedParty save /> }.into_any(),
            Route::Settings => view! {
                <PrintedPage title=t!(common.house_rules) subtitle=campaign_name(&save.campaign)>
                    <Handout rules=Signal::stored(rules) class:handout=true />
                </PrintedPage>
            }
            .into_any(),
            // It follows the screen, which prints as it is.
            Route::Calculator(Calculator::Danger)
                if router.link().yes("rules", false) == Ok(true) =>
            {
                view! {
                    <div class="appendix stack">
                        <h1>{t!(common.house_rules)}</h1>
                        <Handout rules=Signal::stored(rules) class:handout=true />
                    </div>
                }
                .into_any()
            }
            _ => ().into_any(),
        }
    }
}
