//! Whatever is removed or replaced waits in the bin until it is deleted for
//! good.

use super::character::Character;
use super::companion::Companion;
use super::encounter::Encounter;
use super::gear::Gear;
use super::hoard::Loot;
use super::journal::{Appointment, Note};
use super::saved_roll::SavedRoll;
use super::spellbook::KnownSpell;
use super::state::Campaign;
use crate::campaign::log::event::ThingKind;
use crate::campaign::wilds::domain::Domain;
use crate::campaign::wilds::lair::{Denizen, Lair};
use crate::campaign::wilds::region::Region;
use crate::content::pack::{Entry, Pack};
use crate::rules::house_rules::HouseRules;
use crate::units::{GameTime, HasId, Id, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Binned {
    pub id: Id,
    /// The campaign that it left, and the date there.
    pub campaign: Id,
    #[garde(dive)]
    pub time: GameTime,
    #[garde(dive)]
    pub thing: Thing,
}

/// An `owner` is a character's uid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub enum Thing {
    Character(#[garde(dive)] Arc<Character>),
    Companion {
        owner: Id,
        #[garde(dive)]
        companion: Arc<Companion>,
    },
    Gear {
        owner: Id,
        #[garde(dive)]
        gear: Gear,
    },
    Spell {
        owner: Id,
        #[garde(dive)]
        known: KnownSpell,
    },
    /// Of a lair, or else of the party's shared treasure.
    Treasure {
        lair: Option<Id>,
        #[garde(dive)]
        loot: Loot,
    },
    Campaign(#[garde(dive)] Arc<Campaign>),
    Pack(#[garde(dive)] Arc<Pack>),
    Entry {
        pack: String,
        #[garde(dive)]
        entry: Entry,
    },
    Map(#[garde(dive)] Arc<Region>),
    Lair(#[garde(dive)] Arc<Lair>),
    Encounter(#[garde(dive)] Arc<Encounter>),
    Note(#[garde(dive)] Arc<Note>),
    Appointment(#[garde(dive)] Appointment),
    Domain(#[garde(dive)] Domain),
    Rules(#[garde(dive)] Arc<HouseRules>),
    SavedRoll(SavedRoll),
}

impl HasId for Binned {
    fn id(&self) -> Id {
        self.id
    }
}

impl Thing {
    pub fn kind(&self) -> ThingKind {
        match self {
            Self::Character(_) => ThingKind::Character,
            Self::Companion { .. } => ThingKind::Companion,
            Self::Gear { .. } | Self::Treasure { lair: None, .. } => ThingKind::Item,
            Self::Spell { .. } => ThingKind::Spell,
            Self::Treasure { .. } => ThingKind::LairTreasure,
            Self::Campaign(_) => ThingKind::Campaign,
            Self::Pack(_) => ThingKind::Pack,
            Self::Entry { .. } => ThingKind::Entry,
            Self::Map(_) => ThingKind::Map,
            Self::Lair(_) => ThingKind::Lair,
            Self::Encounter(_) => ThingKind::Encounter,
            Self::Note(_) => ThingKind::Note,
            Self::Appointment(_) => ThingKind::Appointment,
            Self::Domain(_) => ThingKind::Domain,
            Self::Rules(_) => ThingKind::Rules,
            Self::SavedRoll(_) => ThingKind::SavedRoll,
        }
    }

    pub fn name(&self) -> Words {
        match self {
            Self::Character(character) => character.called(),
            Self::Companion { companion, .. } => companion.called(),
            Self::Gear { gear, .. } => gear.item.name.clone(),
            Self::Spell { known, .. } => known.spell.name.clone(),
            Self::Treasure { loot, .. } => loot.item.name.clone(),
            Self::Campaign(campaign) => campaign.called(),
            Self::Pack(pack) => pack.name.clone(),
            Self::Entry { entry, .. } => entry.name().clone(),
            Self::Map(region) => format!("{}×{}", region.width, region.height).into(),
            Self::Lair(lair) => lair.monster.name.clone(),
            Self::Encounter(encounter) => encounter.name.as_str().into(),
            Self::Note(note) => note.title.as_str().into(),
            Self::Appointment(appointment) => appointment.title.as_str().into(),
            Self::Domain(domain) => domain.name.as_str().into(),
            Self::Rules(_) => Words::default(),
            Self::SavedRoll(roll) => roll.title().into(),
        }
    }

    /// False for what all campaigns share, and for a campaign itself.
    pub fn is_part_of_a_campaign(&self) -> bool {
        !matches!(
            self,
            Self::Campaign(_) | Self::Pack(_) | Self::Entry { .. } | Self::SavedRoll(_)
        )
    }

    fn monsters(&self) -> Vec<&Denizen> {
        match self {
            Self::Campaign(campaign) => campaign.region.monsters().collect(),
            Self::Map(region) => region.monsters().collect(),
            Self::Lair(lair) => vec![&lair.monster],
            _ => Vec::new(),
        }
    }
}

/// Every monster that a map or a lair in the bin names.
pub fn monsters_in(bin: &[Arc<Binned>]) -> impl Iterator<Item = &Denizen> {
    bin.iter().flat_map(|binned| binned.thing.monsters())
}
