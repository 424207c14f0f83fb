//! The dialogs of the library.

use crate::app::prelude::*;
use crate::app::state::dialog::LibraryDialog;

pub fn body(dialog: LibraryDialog) -> AnyView {
    match dialog {}
}
