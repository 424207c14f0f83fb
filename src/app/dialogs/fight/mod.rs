//! The dialogs of a fight.

mod attack;
mod band;
mod end;
mod foe;
mod targets;

use crate::app::prelude::*;
use crate::app::state::dialog::FightDialog;
use attack::ChooseAttack;
use band::{BandDetails, GangUp};
use end::EndFight;
use foe::{DamageFoe, FoeDetails};

pub fn body(dialog: FightDialog) -> AnyView {
    match dialog {
        FightDialog::Attack(attacker) => view! { <ChooseAttack attacker /> }.into_any(),
        FightDialog::GangUp(band) => view! { <GangUp band /> }.into_any(),
        FightDialog::Band(band) => view! { <BandDetails band /> }.into_any(),
        FightDialog::Foe(id) => view! { <FoeDetails id /> }.into_any(),
        FightDialog::DamageFoe(foe) => view! { <DamageFoe foe /> }.into_any(),
        FightDialog::End => view! { <EndFight /> }.into_any(),
    }
}
