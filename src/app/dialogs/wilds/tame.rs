//! The attempt to tame a monster.

use crate::app::components::library::ForEachCharacter;
use crate::app::components::wilds::taming_title;
use crate::app::prelude::*;
use six_twenties::engine::Taming;
use six_twenties::rules::taming::Husbandry;

#[component]
pub fn Tame(taming: Taming, figures: Husbandry) -> impl IntoView {
    let (game, lair) = (use_game(), taming.lair);
    let (taming, price) = (Model::draft(taming), figures.untrained_value);
    let odds = move || {
        let (target, bonus) = (
            game.rules().wilderness.taming_target,
            figures.taming_bonus(taming.get().young),
        );
        t!(wilds.takes_more_on_2d6, target, bonus = signed(bonus))
    };
    let age = move || view! { <Toggle label=t!(wilds.a_young_one) value=part!(taming.young) /> };
    let command = Callback::new(move |owner| Command::Tame {
        owner,
        taming: taming.get(),
    });
    view! {
        <Leaf title=taming_title(lair)>
            <p>{odds}</p>
            <Show when=move || lair.is_some() fallback=age>
                <p class="hint">{t!(wilds.if_roll_fails_one)}</p>
            </Show>
            <Toggle label=t!(wilds.already_tame) value=part!(taming.already_tame) />
            <Show when=move || taming.get().already_tame>
                <Toggle label=t!(wilds.pay_for_it, price) value=part!(taming.paid_for) />
            </Show>
            <ForEachCharacter label=t!(wilds.whose) command />
            <Show when=move || game.with(|campaign| campaign.characters.is_empty())>
                <Notice message=t!(common.nobody_in_party_yet) />
            </Show>
        </Leaf>
    }
}
