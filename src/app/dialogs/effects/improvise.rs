//! An effect that the referee makes up on the spot.

use super::targets::{ResolveButton, Targets, aimed_at, groups};
use crate::app::components::effects::EffectEditor;
use crate::app::prelude::*;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::content::effect::{Aim, Effect};
use six_twenties::rules::encounter::Side;

#[component]
pub fn Improvise(targets: Vec<Fighter>) -> impl IntoView {
    let game = use_game();
    let ticked = RwSignal::new(targets);
    let effect = Model::draft(Effect {
        aim: Aim::Several,
        ..Effect::default()
    });
    let is_magical = Model::draft(false);
    let groups = game
        .select(move |campaign| groups(campaign, &effect.get(), is_magical.get(), Side::Monsters));
    let whom = move || game.with(|campaign| aimed_at(&ticked.read(), campaign));
    let resolve = move || {
        let origin = Origin::Improvised {
            effect: Box::new(effect.get()),
            is_magical: is_magical.get(),
        };
        game.dispatch(Command::Use {
            origin,
            choice: 0,
            targets: ticked.get(),
        });
    };
    view! {
        <Leaf title=t!(common.improvise_an_effect)>
            <Targets groups ticked />
            <EffectEditor value=effect brief=true />
            <Toggle label=t!(effects.it_is_magic) value=is_magical />
            <ResolveButton action=t!(effects.apply_the_effect) whom on_done=resolve />
        </Leaf>
    }
}
