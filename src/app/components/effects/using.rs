//! The ways into an effect and a saving throw.

use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;
use crate::app::state::packs::{Progress, Wanted, use_packs};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::state::Campaign;
use six_twenties::units::SavingThrow;

/// The packs in which the effects of someone's spells and items are looked up.
fn packs_for(user: Option<Fighter>, campaign: &Campaign) -> Wanted {
    let Some(Fighter::Character(who)) = user else {
        return Wanted::Basics;
    };
    campaign.character(who).map_or(Wanted::Basics, |character| {
        let spells = character
            .spellbook
            .known
            .iter()
            .map(|known| &known.spell.id);
        let items = character.gear.iter().map(|gear| &gear.item.id);
        Wanted::for_entries(spells.chain(items))
    })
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
/// own. One that leaves nothing to choose is used at once.
pub fn use_begin_use() -> impl Fn(Origin, usize) + Copy + Send + Sync {
    let (game, dialogs, packs) = (use_game(), use_dialogs(), use_packs());
    move |origin: Origin, choice| {
        // Until the packs are in, nobody knows what it does. The dialog waits for them.
        let is_plain = game.with(|campaign| {
            let offer = campaign.offer(&origin, &game.library());
            packs.progress(packs_for(origin.user(), campaign)) == Progress::Ready
                && offer.is_ok_and(|offer| !offer.has_choices())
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

/// A tile for each save, which rolls it.
#[component]
pub fn SaveButtons(
    fighter: Fighter,
    /// Where the modifier is kept, if it is to outlast the buttons.
    #[prop(default = Model::draft(0))]
    modifier: Model<i64>,
) -> impl IntoView {
    let game = use_game();
    let throw = move |&save: &SavingThrow| {
        let needed = game.select(move |campaign| {
            let creature = campaign.creature(fighter);
            creature.map_or(String::new(), |it| text(&it.save(save, &campaign.rules)))
        });
        let roll = move |_| {
            game.dispatch(Command::RollSave {
                who: fighter,
                save,
                modifier: modifier.get(),
            })
        };
        view! { <Tile label=text(&save) value=move || needed.get() on:click=roll /> }
    };
    view! {
        <div class="tiles saves">{SavingThrow::VARIANTS.iter().map(throw).collect_view()}</div>
        <div class="fields">
            <Stepper label=t!(effects.modifier_to_saves) value=modifier range=MODIFIER />
            <p class="hint">{t!(effects.tap_save_roll)}</p>
        </div>
    }
}
