//! The dialogs of the list of characters.

mod more_ways;

use crate::app::prelude::*;
use crate::app::state::dialog::CharactersDialog;
use more_ways::MoreWays;

pub fn body(dialog: CharactersDialog) -> AnyView {
    match dialog {
        CharactersDialog::MoreWays => view! { <MoreWays /> }.into_any(),
    }
}
