//! The migration from format 1. It reshapes the JSON, which the present types
//! then read and check, so a fault is named as it would be in any other file.
//!
//! Format 1 was released, so what this reads never changes.

mod dice;
mod entries;
mod events;
mod log;
mod packs;
mod save;
pub mod stored;
mod tree;

use crate::campaign::save::Save;
use crate::units::{Invalid, json};
use serde_json::Value;
use tree::Numbering;

/// A file as format 2 has it, and apart from that its backup, if it is one.
pub fn upgrade(text: &str) -> Result<(String, Option<Save>), Invalid> {
    let mut file: Value = json::read(text)?;
    let backup = tree::take(&mut file, "save")
        .map(save::upgrade)
        .transpose()
        .map_err(|invalid| invalid.within("save"))?;
    for key in ["character", "pack", "rules"] {
        if let Some(part) = file.get_mut(key) {
            tree::tidy_choices(part);
            dice::respell_all(part);
            entries::upgrade_all(part);
        }
    }
    if let Some(character) = file.get_mut("character") {
        save::upgrade_character(character, &mut Numbering::default());
    }
    if let Some(pack) = file.get_mut("pack") {
        packs::identify(pack);
    }
    Ok((file.to_string(), backup))
}
