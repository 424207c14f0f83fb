//! What is exported and imported.

use super::{json, share_link, storage};
use crate::campaign::{Save, character::Character};
use crate::content::pack::Pack;
use crate::refusal::{Refusal, within};
use crate::rules::house_rules::HouseRules;
use crate::rules::time::SPAN;
use crate::stored::Stored;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Parcel {
    Backup(Rc<Save>),
    /// With the game date that it left on, since its wounds and spells end at dates of that campaign.
    Character(Rc<Character>, i64),
    Pack(Rc<Pack>),
    Rules(Rc<HouseRules>),
}

impl Parcel {
    fn contents(&mut self) -> (&'static str, &mut dyn Stored) {
        match self {
            Self::Backup(save) => ("save", save),
            Self::Character(character, _) => ("character", character),
            Self::Pack(pack) => ("pack", pack),
            Self::Rules(rules) => ("rules", rules),
        }
    }

    pub fn write(&self) -> String {
        let mut parcel = self.clone();
        let (kind, contents) = parcel.contents();
        let (contents, time) =
            (json::write(contents), if let Self::Character(_, time) = self { Some(time.to_string()) } else { None });
        let mut fields = vec![(kind, contents.as_str())];
        fields.extend(time.as_deref().map(|time| ("time", time)));
        json::enclose(&fields)
    }

    /// From a file, or from a message with a share link in it.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        json::check_size(text.len())?;
        // Text that went through a chat may come in a code block.
        let text = text.trim_start_matches('\u{feff}').trim().trim_start_matches("```json").trim_matches('`');
        if text.trim_start().starts_with('{') {
            Self::from_json(text)
        } else {
            Self::from_json(&share_link::contents(text)?)
        }
    }

    fn from_json(text: &str) -> Result<Self, Refusal> {
        json::check_depth(text)?;
        let fields = json::envelope(text)?;
        let time = fields.get("time").map_or(Ok(0), json::take)?;
        within(&"time", time, SPAN)?;
        for mut parcel in [
            Self::Backup(Rc::default()),
            Self::Character(Rc::default(), time),
            Self::Pack(Rc::default()),
            Self::Rules(Rc::default()),
        ] {
            let (kind, contents) = parcel.contents();
            if let Ok(json) = json::field(&fields, kind) {
                contents.read(json)?;
                contents.check()?;
                return Ok(parcel);
            }
        }
        Ok(Self::Backup(Rc::new(storage::recover(json::field(&fields, "stored")?)?)))
    }
}
