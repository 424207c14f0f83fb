//! The example party, for figures that need characters where a campaign has none.

use crate::app::prelude::*;
use crate::app::state::packs::use_packs;
use six_twenties::campaign::save::Save;
use six_twenties::dice::{Asking, DiceSource};
use six_twenties::engine::{Attempt, Example, apply};

pub async fn load_examples() -> Result<Arc<Vec<Example>>, ()> {
    site_data("data/example-party.json").await
}

/// Hands its children the example characters, who are stored nowhere.
#[component]
pub fn WithExamples<Draw, View>(children: Draw) -> impl IntoView
where
    Draw: Fn(Vec<Arc<Character>>) -> View + Copy + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let packs = use_packs();
    let draw = move |examples| {
        let attempt = Attempt {
            packs: packs.loaded(),
            ..Attempt::new(
                Command::AddExamples { examples },
                DiceSource::new(0, Asking::Never),
            )
        };
        let made = apply(&Save::default(), &attempt);
        children(
            made.map(|(save, _)| save.campaign.characters)
                .unwrap_or_default(),
        )
    };
    view! {
        <WithPacks>
            <Loaded load=load_examples children=draw />
        </WithPacks>
    }
}
