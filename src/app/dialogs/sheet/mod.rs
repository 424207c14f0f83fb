//! The dialogs of a sheet's other pages.

mod advancement;
mod carry;
mod gear;
mod spells;

use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;
use advancement::{Adjustments, EarnXp, OwnClass};
use carry::Carry;
use gear::{CarriedItem, NewItem, Shop};
use spells::{Learn, NewSpell, OwnSpell};

pub fn body(dialog: SheetDialog) -> AnyView {
    let (game, who) = (use_game(), dialog.who());
    let gone = || view! { <Leaf title=t!(common.nothing_here)><Alert message=text(&Refusal::Gone) /></Leaf> };
    view! {
        <Given value=move || game.character(who) fallback=gone let:character>
            {about(character, dialog.clone())}
        </Given>
    }
    .into_any()
}

fn about(character: Signal<Arc<Character>>, dialog: SheetDialog) -> AnyView {
    match dialog {
        SheetDialog::Shop(_) => view! { <Shop character /> }.into_any(),
        SheetDialog::Item { gear, .. } => view! { <CarriedItem character id=gear /> }.into_any(),
        SheetDialog::NewItem(who) => view! { <NewItem who /> }.into_any(),
        SheetDialog::Learn(_) => view! { <Learn character /> }.into_any(),
        SheetDialog::Spell { spell, .. } => view! { <OwnSpell character id=spell /> }.into_any(),
        SheetDialog::NewSpell(_) => view! { <NewSpell character /> }.into_any(),
        SheetDialog::Carry { power, .. } => {
            view! { <Carry character=character.get_untracked() power /> }.into_any()
        }
        SheetDialog::Adjust { skill, .. } => view! { <Adjustments character skill /> }.into_any(),
        SheetDialog::EarnXp(_) => view! { <EarnXp character /> }.into_any(),
        SheetDialog::Class(_, place) => view! { <OwnClass character place /> }.into_any(),
    }
}
