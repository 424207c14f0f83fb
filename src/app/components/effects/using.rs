//! The ways into an effect and a saving throw.

use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;
use crate::app::state::packs::{Progress, Wanted, use_packs};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::state::Campaign;

/// The packs in which the effects of someone's spells and items are looked up.
fn packs_for(user: Option<Fighter>, campaign: &Campaign) -> Wanted {
    let Some(Fighter::Character(who)) = user else {
        return Wanted::Basics;
    };
    campaign
        .character(who)
        .map_or(Wanted::Basics, |character| Wanted::for_character(character))
}

/// As [`WithPacks`], for all that the user's spells and items come from. Without
/// children it only asks for the packs, and says so while any is missing.
#[component]
pub fn WithPacksOf(
    user: Option<Fighter>,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let (game, packs) = (use_game(), use_packs());
    let wanted = untrack(|| game.with(|campaign| packs_for(user, campaign)));
    view! {
        <Show when=move || packs.progress(wanted) == Progress::Ready fallback=move || view! { <PackStatus wanted /> }>
            {children.as_ref().map(|children| children())}
        </Show>
    }
}

/// Gives the way to use an origin, starting from the effect at a place among its
/// own. One that leaves nothing to choose or to read is used at once.
pub fn use_begin_use() -> impl Fn(Origin, usize) + Copy + Send + Sync {
    let (game, dialogs, packs) = (use_game(), use_dialogs(), use_packs());
    move |origin: Origin, choice| {
        // Until the packs are in, nobody knows what it does. The dialog waits for them.
        let is_plain = game.with(|campaign| {
            let offer = campaign.offer(&origin, &game.library());
            packs.progress(packs_for(origin.user(), campaign)) == Progress::Ready
                && offer.is_ok_and(|offer| !offer.has_choices() && !offer.must_be_read())
        });
        if is_plain {
            game.dispatch(Command::Use {
                origin,
                choice,
                targets: Vec::new(),
            });
        } else {
            dialogs.open(EffectDialog::Use { origin, choice });
        }
    }
}
