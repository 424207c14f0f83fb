//! The dialogs of a sheet's Play page.

use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;

pub fn body(dialog: PlayDialog) -> AnyView {
    match dialog {}
}
