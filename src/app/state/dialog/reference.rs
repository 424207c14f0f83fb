//! The dialogs of dice, rules and settings.

use six_twenties::content::pack::Pack;
use std::sync::Arc;

#[derive(Clone)]
pub enum ReferenceDialog {
    /// With the notation that it starts from.
    SaveRoll(String),
    ContentPacks,
    Licence(Arc<Pack>),
    /// Those of the fonts, icons and libraries.
    Licences,
}
