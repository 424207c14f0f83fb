//! The characters in a fight, each with their attack one tap away.

use super::deed::{Deed, DeedButton};
use crate::app::components::character::ConditionBadges;
use crate::app::prelude::*;
use crate::app::state::dialog::{EffectDialog, FightDialog, TableDialog};
use six_twenties::campaign::creature::Creature;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::turns::Attackers;
use six_twenties::engine::FullAttack;

fn attack_by(attackers: Attackers) -> Command {
    let order = FullAttack::by(attackers);
    Command::FullAttack { order }
}

#[component]
pub fn PartyCard() -> impl IntoView {
    let game = use_game();
    let present = move || game.with(|campaign| Vec::from_iter(campaign.present().cloned()));
    let deed = game
        .select(|campaign| Deed::together(campaign, Attackers::Party, t!(fight.the_party_attacks)));
    view! {
        <section class="card side">
            <header>
                <h2>{t!(common.party)}</h2>
                <DeedButton deed on:click=move |_| game.dispatch(attack_by(Attackers::Party)) />
            </header>
            <ul class="list members">
                <Each each=gradually(2 * SCREENFUL, present) key=|character| character.id let:character>
                    <CharacterRow character />
                </Each>
            </ul>
        </section>
    }
}

#[component]
fn CharacterRow(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let id = character.read_untracked().id;
    let fighter = Fighter::Character(id);
    let name = Memo::new(move |_| text(&character.read().called()));
    let current = Memo::new(move |_| character.read().hit_points.current);
    let maximum = Memo::new(move |_| character.read().maximum(&game.rules()));
    let deed = game.select(move |campaign| {
        Deed::attack(campaign, Creature::Character(&character.get()), None)
    });
    let has_origins = Memo::new(move |_| {
        let (character, library) = (character.get(), game.library());
        let save = untrack(|| game.save());
        let origins = save
            .campaign
            .origins(Creature::Character(&character), &library);
        !origins.is_empty()
    });
    view! {
        <li class="fighter" class:down=move || current.get() == 0>
            <button type="button" class="whole" on:click=move |_| dialogs.open(TableDialog::Member(id))>
                <span class="caption">
                    <b>{name}</b>
                    " "
                    <span>{move || join!("{0}/{1}", current.get(), maximum.get())}</span>
                </span>
            </button>
            <DeedButton deed on:click=move |_| game.dispatch(attack_by(Attackers::One(fighter))) />
            <IconButton
                icon=Icon::Attack
                label=move || join!("{0}: {1}", name.get(), t!(fight.aim))
                word=t!(fight.aim)
                on:click=move |_| dialogs.open(FightDialog::Attack(fighter))
            />
            <Show when=move || has_origins.get()>
                <IconButton
                    icon=Icon::Magic
                    label=move || join!("{0}: {1}", name.get(), t!(common.cast_or_use))
                    word=t!(common.use_label)
                    on:click=move |_| dialogs.open(EffectDialog::Choose(fighter))
                />
            </Show>
            <Gauge part=current whole=maximum />
            <ConditionBadges character />
        </li>
    }
}
