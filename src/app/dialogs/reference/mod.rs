//! The dialogs of dice, rules and settings.

use crate::app::prelude::*;
use crate::app::state::dialog::ReferenceDialog;

pub fn body(dialog: ReferenceDialog) -> AnyView {
    match dialog {}
}
