//! The dialogs of a sheet's Play page.

mod attacks;
mod companion;
mod ledger;
mod losses;
mod stats;

use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use attacks::{NewWeapon, TargetPicker, Weapons};
use companion::CompanionSheet;
use ledger::Ledger;
use losses::{Amount, Drain, NewLoss};
use stats::{AbilityBonuses, CriticalRange, Working};

pub fn body(dialog: PlayDialog) -> AnyView {
    match dialog {
        PlayDialog::Damage(id) => amount(id, t!(common.damage), |target, amount| Command::Damage {
            target,
            amount,
        }),
        PlayDialog::Heal(id) => amount(id, t!(sheet.heal), |target, amount| Command::Heal {
            target,
            amount,
        }),
        PlayDialog::Drain(target) => view! { <Drain target /> }.into_any(),
        PlayDialog::Ledger(id) => about(id, |character| view! { <Ledger character /> }.into_any()),
        PlayDialog::Loss(target, layer) => view! { <NewLoss target layer /> }.into_any(),
        PlayDialog::Working(id, stat) => about(id, move |character| {
            view! { <Working character stat /> }.into_any()
        }),
        PlayDialog::Ability(id, ability) => about(id, move |character| {
            view! { <AbilityBonuses character ability /> }.into_any()
        }),
        PlayDialog::CriticalRange(id) => about(id, |character| {
            view! { <CriticalRange character /> }.into_any()
        }),
        PlayDialog::Weapons(id) => {
            about(id, |character| view! { <Weapons character /> }.into_any())
        }
        PlayDialog::NewWeapon(who) => view! { <NewWeapon who /> }.into_any(),
        PlayDialog::Companion(owner, id) => about(owner, move |character| {
            view! { <CompanionSheet character id /> }.into_any()
        }),
        PlayDialog::Target => view! { <TargetPicker /> }.into_any(),
    }
}

fn amount(id: Id, verb: String, command: fn(Id, i64) -> Command) -> AnyView {
    about(id, move |character| {
        view! { <Amount character verb=verb.clone() command /> }.into_any()
    })
}

/// Follows the character as it changes.
fn about(
    id: Id,
    draw: impl Fn(Signal<Arc<Character>>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let game = use_game();
    let gone = || {
        view! {
            <Leaf title=t!(common.nothing_here)>
                <Alert message=text(&Refusal::Gone) />
            </Leaf>
        }
    };
    view! { <Given value=move || game.character(id) fallback=gone children=draw /> }.into_any()
}
