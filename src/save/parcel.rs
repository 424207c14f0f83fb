//! What is exported and imported.

use super::{json, storage};
use crate::campaign::{Save, character::Character};
use crate::content::pack::Pack;
use crate::refusal::Refusal;
use crate::rules::house_rules::HouseRules;
use crate::stored::Stored;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Parcel {
    Backup(Rc<Save>),
    Character(Rc<Character>),
    Pack(Rc<Pack>),
    Rules(Rc<HouseRules>),
}

impl Parcel {
    fn contents(&mut self) -> (&'static str, &mut dyn Stored) {
        match self {
            Self::Backup(save) => ("save", save),
            Self::Character(character) => ("character", character),
            Self::Pack(pack) => ("pack", pack),
            Self::Rules(rules) => ("rules", rules),
        }
    }

    pub fn write(&self) -> String {
        let mut parcel = self.clone();
        let (kind, contents) = parcel.contents();
        json::enclose(&[(kind, &json::write(contents))])
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        json::check_size(text.len())?;
        let text = text.trim_start_matches('\u{feff}');
        json::check_depth(text)?;
        let fields = json::envelope(text)?;
        for mut parcel in [
            Self::Backup(Rc::default()),
            Self::Character(Rc::default()),
            Self::Pack(Rc::default()),
            Self::Rules(Rc::default()),
        ] {
            let (kind, contents) = parcel.contents();
            if let Ok(text) = json::field(&fields, kind) {
                contents.read(text)?;
                contents.check()?;
                return Ok(parcel);
            }
        }
        Ok(Self::Backup(Rc::new(storage::recover(&json::leaf(json::field(&fields, "stored")?)?)?)))
    }
}
