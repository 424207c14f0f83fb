//! The dialogs of backups, imports and sharing.

use crate::app::prelude::*;
use crate::app::state::dialog::DataDialog;

pub fn body(dialog: DataDialog) -> AnyView {
    match dialog {}
}
