//! The dialogs of the map and lairs.

use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;

pub fn body(dialog: WildsDialog) -> AnyView {
    match dialog {}
}
