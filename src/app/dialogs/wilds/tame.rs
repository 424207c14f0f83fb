//! The attempt to tame a monster.

use crate::app::components::library::ForEachCharacter;
use crate::app::components::wilds::taming_title;
use crate::app::prelude::*;
use six_twenties::engine::Taming;
use six_twenties::rules::taming::Husbandry;

#[component]
pub fn Tame(taming: Taming, figures: Husbandry) -> impl IntoView {
    let (game, lair) = (use_game(), taming.lair);
    let taming = Model::draft(taming);
    let odds = move || {
        let (target, bonus) = (
            game.rules().wilderness.taming_target,
            figures.taming_bonus(taming.get().young),
        );
        t!(
            "It takes {target} or more on 2d6{bonus}, with the tamer’s Charisma.",
            target,
            bonus = signed(bonus)
        )
    };
    let age = move || view! { <Toggle label=t!("A young one") value=part!(taming.young) /> };
    let command = Callback::new(move |owner| Command::Tame {
        owner,
        taming: taming.get(),
    });
    view! {
        <Leaf title=taming_title(lair)>
            <p>{odds}</p>
            <Show when=move || lair.is_some() fallback=age>
                <p class="hint">{t!("If the roll fails, this one gets away.")}</p>
            </Show>
            <Toggle label=t!("Already tame: no roll") value=part!(taming.already_tame) />
            <ForEachCharacter label=t!("Whose will it be?") command />
            <Show when=move || game.with(|campaign| campaign.characters.is_empty())>
                <Notice message=t!("There is nobody in the party yet.") />
            </Show>
        </Leaf>
    }
}
