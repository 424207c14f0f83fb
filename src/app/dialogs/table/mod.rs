//! The dialogs of the party, fights and the clock.

use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;

pub fn body(dialog: TableDialog) -> AnyView {
    match dialog {}
}
