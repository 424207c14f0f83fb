//! The dialogs of the list of characters.

use crate::app::prelude::*;
use crate::app::state::dialog::CharactersDialog;

pub fn body(dialog: CharactersDialog) -> AnyView {
    match dialog {}
}
