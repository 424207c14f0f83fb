//! What was found wrong with the stored save. It is announced until the user
//! has dealt with it.

use super::store::{KeyValueStore, unpacked};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Harm {
    /// A second copy stood in, and nothing is lost.
    Mended,
    /// The list of the parts was lost, and the save is pieced together from
    /// those that were found.
    Rebuilt,
    /// Two tabs changed one thing at once. The other version is in the bin.
    Collision,
    LostCharacter,
    /// Its date, house rules, treasure and fight.
    LostCampaign,
    LostMap,
    /// The days that count towards wasting, rest and the next ration.
    LostClocks,
    LostEncounter,
    LostNote,
    LostLog,
    LostHomebrew,
    LostRoll,
    LostFromBin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Damage {
    pub harms: BTreeSet<Harm>,
    /// Keys whose text could not be used. They are never written to or removed.
    pub kept: BTreeSet<String>,
}

impl Damage {
    pub fn is_none(&self) -> bool {
        self.harms.is_empty() && self.kept.is_empty()
    }

    pub fn add(&mut self, other: Damage) {
        self.harms.extend(other.harms);
        self.kept.extend(other.kept);
    }

    /// Reads something that has two copies, and says whether nothing was
    /// amiss. `lost` is the harm if neither is.
    pub(super) fn read_either<T>(
        &mut self,
        store: &dyn KeyValueStore,
        keys: [String; 2],
        lost: Harm,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Option<(T, bool)> {
        let mut sound: Option<(T, String)> = None;
        let mut flawless = true;
        for (key, is_first) in keys.into_iter().zip([true, false]) {
            // A second copy is given up when room is short.
            let Some(text) = store.get(&key) else {
                flawless &= !is_first;
                continue;
            };
            match &sound {
                Some((_, same)) if *same == text || unpacked(same) == unpacked(&text) => {}
                None if let Some(value) = read(&text) => sound = Some((value, text)),
                _ => {
                    self.kept.insert(key);
                    flawless = false;
                }
            }
        }
        if !flawless {
            self.harms
                .insert(if sound.is_some() { Harm::Mended } else { lost });
        }
        sound.map(|(value, _)| (value, flawless))
    }
}
