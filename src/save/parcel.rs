//! What is exported and imported.

use super::json;
use crate::campaign::Save;
use crate::refusal::Refusal;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Parcel {
    Backup(Rc<Save>),
}

impl Parcel {
    pub fn write(&self) -> String {
        let (kind, contents) = match self {
            Self::Backup(save) => ("save", json::write(save)),
        };
        json::enclose(&[(kind, &contents)])
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        json::check_size(text.len())?;
        let text = text.trim_start_matches('\u{feff}');
        json::check_depth(text)?;
        let fields = json::envelope(text)?;
        let save: Save = json::read(json::field(&fields, "save")?)?;
        save.check()?;
        Ok(Self::Backup(Rc::new(save)))
    }
}
