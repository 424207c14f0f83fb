//! The dialogs of a fight.

use crate::app::prelude::*;
use crate::app::state::dialog::FightDialog;

pub fn body(dialog: FightDialog) -> AnyView {
    match dialog {}
}
