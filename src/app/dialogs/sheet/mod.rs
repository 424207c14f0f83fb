//! The dialogs of a sheet's other pages.

use crate::app::prelude::*;
use crate::app::state::dialog::SheetDialog;

pub fn body(dialog: SheetDialog) -> AnyView {
    match dialog {}
}
