//! The dialogs of effects and conditions.

use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;

pub fn body(dialog: EffectDialog) -> AnyView {
    match dialog {}
}
