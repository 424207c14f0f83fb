//! The pieces of the save that are stored under keys of their own, so that a
//! tap rewrites only what it changed. Each says where it belongs, so the save
//! can be put together again without its head.

use crate::campaign::bin::{Binned, Thing};
use crate::campaign::character::Character;
use crate::campaign::encounter::Encounter;
use crate::campaign::journal::Note;
use crate::campaign::life::Ticking;
use crate::campaign::log::page::Page;
use crate::campaign::save::Save;
use crate::campaign::saved_roll::SavedRoll;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::lair::{Denizen, Lair};
use crate::campaign::wilds::region::{HexRow, grown_to};
use crate::content::homebrew::Homebrew;
use crate::content::pack::{Entry, Pack};
use crate::formats::damage::Harm;
use crate::formats::store::{smallest, unpacked};
use crate::rules::hex::LONGEST_SIDE;
use crate::units::{Id, json};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::mem::take;
use std::sync::Arc;

const ENTRIES_IN_A_PART: usize = 20;
/// A part that taps often change is compressed only past this many bytes.
const LONGEST_PLAIN: usize = 16_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    /// Without the things that are parts of their own.
    Campaign(#[garde(dive)] Box<Campaign>),
    /// It is written without what [`Self::Clocks`] holds.
    Character {
        campaign: Id,
        #[garde(dive)]
        character: Arc<Character>,
    },
    /// Kept apart, so that a turn of the clock does not rewrite every character.
    Clocks {
        campaign: Id,
        #[garde(dive)]
        clocks: Vec<Clock>,
    },
    MapRow {
        campaign: Id,
        #[garde(range(min = 0, max = LONGEST_SIDE as usize - 1))]
        place: usize,
        #[garde(dive)]
        hexes: Arc<HexRow>,
    },
    Denizens {
        campaign: Id,
        #[garde(dive)]
        denizens: Arc<Vec<Denizen>>,
    },
    PreparedLair {
        campaign: Id,
        #[garde(dive)]
        lair: Arc<Lair>,
    },
    Encounter {
        campaign: Id,
        #[garde(dive)]
        encounter: Arc<Encounter>,
    },
    Note {
        campaign: Id,
        #[garde(dive)]
        note: Arc<Note>,
    },
    LogPage {
        campaign: Id,
        page: Arc<Page>,
    },
    /// Without its packs.
    Homebrew(#[garde(dive)] Homebrew),
    /// Without its entries.
    Pack(#[garde(dive)] Box<Pack>),
    Entries {
        pack: String,
        place: usize,
        #[garde(dive)]
        entries: Vec<Entry>,
    },
    SavedRoll(#[garde(dive)] SavedRoll),
    Binned(#[garde(dive)] Arc<Binned>),
}

/// Of one character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
pub struct Clock(#[garde(skip)] Id, #[garde(dive)] Ticking);

impl Part {
    /// Whether this later version would be written just as the `earlier` was.
    pub fn is_stored_as(&self, earlier: &Part) -> bool {
        match (self, earlier) {
            (
                Self::Character { character, .. },
                Self::Character {
                    character: earlier, ..
                },
            ) => Arc::ptr_eq(character, earlier) || character.has_only_ticked(earlier),
            _ => self == earlier,
        }
    }

    /// The same for every version of the part.
    pub fn role(&self) -> String {
        match self {
            Self::Campaign(campaign) => format!("campaign/{}", campaign.id),
            Self::Character {
                campaign,
                character,
            } => format!("character/{campaign}/{}", character.id),
            Self::Clocks { campaign, .. } => format!("clocks/{campaign}"),
            Self::MapRow {
                campaign, place, ..
            } => format!("map/{campaign}/{place}"),
            Self::Denizens { campaign, .. } => format!("map/{campaign}/denizens"),
            Self::PreparedLair { campaign, lair } => format!("map/{campaign}/lair/{}", lair.id),
            Self::Encounter {
                campaign,
                encounter,
            } => format!("encounter/{campaign}/{}", encounter.id),
            Self::Note { campaign, note } => format!("note/{campaign}/{}", note.id),
            Self::LogPage { campaign, page } => format!("log/{campaign}/{}", page.steps().0),
            Self::Homebrew(_) => "homebrew".into(),
            Self::Pack(pack) => format!("homebrew/pack/{}", pack.id),
            Self::Entries { pack, place, .. } => format!("homebrew/{place}/{pack}"),
            Self::SavedRoll(roll) => format!("roll/{}", roll.id),
            Self::Binned(binned) => format!("bin/{}", binned.id),
        }
    }

    /// What is lost with the part that has this role.
    pub fn loss_of(role: &str) -> Harm {
        match role.split('/').next() {
            Some("campaign") => Harm::LostCampaign,
            Some("character") => Harm::LostCharacter,
            Some("clocks") => Harm::LostClocks,
            Some("map") => Harm::LostMap,
            Some("encounter") => Harm::LostEncounter,
            Some("note") => Harm::LostNote,
            Some("log") => Harm::LostLog,
            Some("roll") => Harm::LostRoll,
            Some("bin") => Harm::LostFromBin,
            _ => Harm::LostHomebrew,
        }
    }

    pub fn campaign(&self) -> Option<Id> {
        match self {
            Self::Campaign(campaign) => Some(campaign.id),
            Self::Character { campaign, .. }
            | Self::Clocks { campaign, .. }
            | Self::MapRow { campaign, .. }
            | Self::Denizens { campaign, .. }
            | Self::PreparedLair { campaign, .. }
            | Self::Encounter { campaign, .. }
            | Self::Note { campaign, .. }
            | Self::LogPage { campaign, .. } => Some(*campaign),
            _ => None,
        }
    }

    pub fn pack(&self) -> Option<&str> {
        match self {
            Self::Pack(pack) => Some(&pack.id),
            Self::Entries { pack, .. } => Some(pack),
            _ => None,
        }
    }

    /// Worth storing twice.
    pub fn is_precious(&self) -> bool {
        match self {
            Self::Campaign(_)
            | Self::Character { .. }
            | Self::Clocks { .. }
            | Self::Denizens { .. }
            | Self::Note { .. }
            | Self::Pack(_)
            | Self::Entries { .. } => true,
            Self::Binned(binned) => matches!(binned.thing, Thing::Character(_)),
            _ => false,
        }
    }

    pub fn write(&self) -> String {
        let text = match self {
            &Self::Character {
                campaign,
                ref character,
            } => json::write(&Self::Character {
                campaign,
                character: Arc::new(character.without_ticking()),
            }),
            whole => json::write(whole),
        };
        let compress = match self {
            // A closed page is compressed already.
            Self::LogPage { page, .. } if !page.is_open() => false,
            Self::LogPage { page, .. } => page.is_full(),
            Self::Campaign(_)
            | Self::Clocks { .. }
            | Self::Homebrew(_)
            | Self::Pack(_)
            | Self::SavedRoll(_) => text.len() > LONGEST_PLAIN,
            _ => true,
        };
        if compress { smallest(&text) } else { text }
    }

    pub fn read(text: &str, role: &str) -> Option<Part> {
        let part: Part = json::read(&unpacked(text)?).ok()?;
        (part.role() == role && part.validate().is_ok()).then_some(part)
    }
}

pub fn split(save: &Save) -> Vec<Part> {
    let mut parts = Vec::new();
    for mut rest in save.campaigns().cloned() {
        let campaign = rest.id;
        let clocks = rest
            .characters
            .iter()
            .map(|each| Clock(each.id, each.life.ticking()));
        let clocks: Vec<Clock> = clocks
            .filter(|Clock(_, ticking)| !json::is_default(ticking))
            .collect();
        parts.extend(rest.characters.drain(..).map(|character| Part::Character {
            campaign,
            character,
        }));
        parts.extend(rest.encounters.drain(..).map(|encounter| Part::Encounter {
            campaign,
            encounter,
        }));
        parts.extend(
            rest.journal
                .notes
                .drain(..)
                .map(|note| Part::Note { campaign, note }),
        );
        parts.extend((!clocks.is_empty()).then_some(Part::Clocks { campaign, clocks }));
        let region = &mut rest.region;
        parts.extend(
            region
                .rows
                .drain(..)
                .enumerate()
                .map(|(place, hexes)| Part::MapRow {
                    campaign,
                    place,
                    hexes,
                }),
        );
        parts.extend(
            region
                .prepared
                .drain(..)
                .map(|lair| Part::PreparedLair { campaign, lair }),
        );
        if !region.denizens.is_empty() {
            parts.push(Part::Denizens {
                campaign,
                denizens: take(&mut region.denizens),
            });
        }
        parts.extend(
            rest.log
                .pages
                .drain(..)
                .map(|page| Part::LogPage { campaign, page }),
        );
        parts.push(Part::Campaign(Box::new(rest)));
    }
    let mut homebrew = save.homebrew.clone();
    for mut pack in homebrew.packs.drain(..).map(Arc::unwrap_or_clone) {
        for (place, entries) in pack.take_entries().chunks(ENTRIES_IN_A_PART).enumerate() {
            parts.push(Part::Entries {
                pack: pack.id.clone(),
                place,
                entries: entries.to_vec(),
            });
        }
        parts.push(Part::Pack(Box::new(pack)));
    }
    if homebrew != Homebrew::default() {
        parts.push(Part::Homebrew(homebrew));
    }
    parts.extend(save.saved_rolls.iter().cloned().map(Part::SavedRoll));
    parts.extend(save.bin.iter().cloned().map(Part::Binned));
    parts
}

/// The campaign of the first part is the open one. A campaign or a pack whose
/// own part is missing is made up around what is left of it.
pub fn assemble<'a>(parts: impl Iterator<Item = &'a Part> + Clone) -> Save {
    let mut save = Save::default();
    let (mut ids, mut packs) = (Vec::new(), Vec::new());
    for part in parts.clone() {
        ids.extend(part.campaign().filter(|id| !ids.contains(id)));
        packs.extend(part.pack().filter(|id| !packs.contains(id)));
        match part {
            Part::Homebrew(homebrew) => save.homebrew = homebrew.clone(),
            Part::SavedRoll(roll) => save.saved_rolls.push(roll.clone()),
            Part::Binned(binned) => save.bin.push(binned.clone()),
            _ => {}
        }
    }
    let mut campaigns = ids
        .into_iter()
        .map(|id| campaign(id, parts.clone().filter(|part| part.campaign() == Some(id))));
    save.campaign = campaigns.next().unwrap_or(save.campaign);
    save.others = campaigns.collect();
    save.homebrew.packs = packs
        .into_iter()
        .map(|id| pack(id, parts.clone().filter(|part| part.pack() == Some(id))))
        .collect();
    save
}

fn campaign<'a>(id: Id, parts: impl Iterator<Item = &'a Part> + Clone) -> Campaign {
    let own = parts.clone().find_map(|part| {
        if let Part::Campaign(own) = part {
            Some(own)
        } else {
            None
        }
    });
    let mut campaign = own.map_or_else(
        || Campaign {
            id,
            ..Campaign::default()
        },
        |own| Campaign::clone(own),
    );
    let mut all_clocks = Vec::new();
    for part in parts.cloned() {
        let region = &mut campaign.region;
        match part {
            Part::Character { character, .. } => campaign.characters.push(character),
            Part::Clocks { clocks, .. } => all_clocks = clocks,
            Part::MapRow { place, hexes, .. } => *grown_to(&mut region.rows, place) = hexes,
            Part::Denizens { denizens, .. } => region.denizens = denizens,
            Part::PreparedLair { lair, .. } => region.prepared.push(lair),
            Part::Encounter { encounter, .. } => campaign.encounters.push(encounter),
            Part::Note { note, .. } => campaign.journal.notes.push(note),
            Part::LogPage { page, .. } => campaign.log.pages.push(page),
            _ => {}
        }
    }
    for Clock(who, ticking) in all_clocks {
        if let Ok(character) = campaign.character_mut(who) {
            character.life.set_ticking(ticking);
        }
    }
    campaign.log.pages.sort_by_key(|page| page.steps());
    if own.is_none() {
        campaign.infer_date_and_map();
    }
    campaign
}

fn pack<'a>(id: &str, parts: impl Iterator<Item = &'a Part>) -> Arc<Pack> {
    let mut pack = Pack {
        id: id.into(),
        name: id.into(),
        ..Pack::default()
    };
    let mut chunks = Vec::new();
    for part in parts {
        match part {
            Part::Pack(own) => pack = Pack::clone(own),
            Part::Entries { place, entries, .. } => chunks.push((place, entries)),
            _ => {}
        }
    }
    chunks.sort_by_key(|(place, _)| *place);
    // Parts that two tabs wrote at once may both hold an entry.
    let mut seen = std::collections::BTreeSet::new();
    for entry in chunks
        .into_iter()
        .flat_map(|(_, entries)| entries)
        .filter(|entry| seen.insert(entry.id()))
    {
        pack.push(entry.clone());
    }
    Arc::new(pack)
}
