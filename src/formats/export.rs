//! What is exported and imported.

use super::damage::Harm;
use super::envelope::{FORMAT, ImportError, check_size, format_of};
use super::store::{KeyValueStore, MemoryStore};
use super::{format_1, share_link, storage};
use crate::campaign::character::Character;
use crate::campaign::evening::Evening;
use crate::campaign::save::Save;
use crate::content::library::Library;
use crate::content::pack::Pack;
use crate::rules::house_rules::HouseRules;
use crate::units::packing::MOST_MEGABYTES;
use crate::units::{GameTime, Invalid, json};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// ```
/// use six_twenties::formats::export::Export;
///
/// let released = r#"{"six-twenties": 1, "character": {"name": "Ada", "level": 3}}"#;
/// let ada = Export::read(released).unwrap();
/// assert_eq!(Export::read(&ada.write()), Ok(ada));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Export {
    Backup(Arc<Save>),
    /// What could be read of a damaged store.
    Salvage {
        save: Arc<Save>,
        harms: BTreeSet<Harm>,
    },
    /// With the game date that it left on, since its wounds and spells end at
    /// dates of that campaign.
    Character {
        character: Arc<Character>,
        left: GameTime,
    },
    Evening(Arc<Evening>),
    Pack(Arc<Pack>),
    Rules(Arc<HouseRules>),
}

/// Other keys, such as `$schema`, are passed over.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
#[derive(Default, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
struct File {
    #[serde(rename = "six-twenties")]
    format: i64,
    #[garde(dive)]
    save: Option<Arc<Save>>,
    #[garde(dive)]
    character: Option<Arc<Character>>,
    #[garde(dive)]
    time: Option<GameTime>,
    #[garde(dive)]
    evening: Option<Arc<Evening>>,
    #[garde(dive)]
    pack: Option<Arc<Pack>>,
    #[garde(dive)]
    rules: Option<Arc<HouseRules>>,
    /// The browser's keys as they are, which is all that can be exported if
    /// they are damaged, or if the wasm will not run.
    stored: Option<BTreeMap<String, String>>,
}

impl Export {
    pub fn write(&self) -> String {
        let mut file = File {
            format: FORMAT,
            ..File::default()
        };
        match self.clone() {
            Self::Backup(save) | Self::Salvage { save, .. } => file.save = Some(save),
            Self::Character { character, left } => {
                (file.character, file.time) = (Some(character), Some(left))
            }
            Self::Evening(evening) => file.evening = Some(evening),
            Self::Pack(pack) => file.pack = Some(pack),
            Self::Rules(rules) => file.rules = Some(rules),
        }
        json::write(&file)
    }

    /// From a file of any format, or from a message with a link that needs no pack.
    pub fn read(text: &str) -> Result<Self, ImportError> {
        Self::read_with(text, &Library::default())
    }

    /// A short link needs the packs that [`share_link::packs_needed`] names.
    pub fn read_with(text: &str, library: &Library) -> Result<Self, ImportError> {
        check_size(text.len())?;
        // Text that went through a chat may come in a code block.
        let text = text
            .trim_start_matches('\u{feff}')
            .trim()
            .trim_start_matches("```json")
            .trim_matches('`');
        if text.trim_start().starts_with('{') {
            Self::from_json(text)
        } else if let Some(keys) = format_1::stored::read_download(text) {
            Self::from_keys(keys)
        } else {
            Self::from_json(&share_link::contents(text, library)?)
        }
    }

    fn from_json(text: &str) -> Result<Self, ImportError> {
        let file = read_file(text).map_err(|mut error| {
            if let ImportError::Invalid(Invalid { path, .. }) = &mut error
                && path.len() > 1
            {
                // That says only what sort of file it is.
                path.remove(0);
            }
            error
        })?;
        match file {
            File {
                save: Some(save), ..
            } => Ok(Self::Backup(save)),
            File {
                character: Some(character),
                time,
                ..
            } => Ok(Self::Character {
                character,
                left: time.unwrap_or_default(),
            }),
            File {
                evening: Some(evening),
                ..
            } => Ok(Self::Evening(evening)),
            File {
                pack: Some(pack), ..
            } => Ok(Self::Pack(pack)),
            File {
                rules: Some(rules), ..
            } => Ok(Self::Rules(rules)),
            File {
                stored: Some(keys), ..
            } => Self::from_keys(keys),
            _ => Err(ImportError::NotOurs),
        }
    }

    fn from_keys(keys: BTreeMap<String, String>) -> Result<Self, ImportError> {
        let (save, harms) = storage::salvage(&MemoryStore::holding(keys))?;
        let save = Arc::new(save);
        Ok(if harms.is_empty() {
            Self::Backup(save)
        } else {
            Self::Salvage { save, harms }
        })
    }

    /// Refuses what would make the next backup too large to be imported.
    pub fn check_fits_beside(&self, save: &Arc<Save>) -> Result<(), ImportError> {
        if save.is_blank() {
            return Ok(());
        }
        // Half the limit is left for play.
        let together = self.write().len() + Self::Backup(save.clone()).write().len();
        check_size(2 * together).map_err(|_| ImportError::TooLarge {
            megabytes: MOST_MEGABYTES / 2,
        })
    }
}

fn read_file(text: &str) -> Result<File, ImportError> {
    if format_of(text)? == FORMAT {
        let file = json::read(text)?;
        json::check(&file)?;
        return Ok(file);
    }
    let (text, backup) = format_1::upgrade(text)?;
    let mut file: File = json::read(&text)?;
    json::check(&file)?;
    file.save = backup.map(Arc::new);
    Ok(file)
}

/// The app's keys as they are, in a file that [`Export::read`] takes.
pub fn dump(store: &dyn KeyValueStore) -> String {
    let keys = store
        .keys()
        .into_iter()
        .filter_map(|key| Some((key.clone(), store.get(&key)?)));
    json::write(&File {
        format: FORMAT,
        stored: Some(keys.collect()),
        ..File::default()
    })
}

/// A file's text. Notepad's "Unicode" is UTF-16 with a byte order mark.
pub fn text_of(bytes: &[u8]) -> Result<String, ImportError> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).map_err(|_| ImportError::NotText { line: 1 })
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(String::from).map_err(|error| {
            let line = bytes[..error.valid_up_to()]
                .split(|byte| *byte == b'\n')
                .count();
            ImportError::NotText { line }
        }),
    }
}
