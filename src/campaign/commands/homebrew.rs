//! The referee's own content.

use super::{Order, remove};
use crate::campaign::Save;
use crate::campaign::play::{Done, Play};
use crate::content::pack::{Entry, Pack};
use crate::words::Words;
use std::rc::Rc;

/// The pack that new entries go to.
pub const OWN_PACK: &str = "homebrew";

pub enum Homebrew {
    /// Replaces the homebrew entry with its id, or is added.
    Put(Entry),
    Remove(String),
    /// A pack with the id of one that is here replaces it, or else takes another id.
    AddPack {
        pack: Rc<Pack>,
        replace: bool,
    },
    RemovePack(usize),
}

impl Order for Homebrew {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let packs = &mut Rc::make_mut(&mut save.homebrew);
        match self {
            Self::Put(entry) => {
                let holder = packs.iter().position(|pack| pack.find(entry.id()).is_some());
                let place = holder.or_else(|| packs.iter().position(|pack| pack.id == OWN_PACK)).unwrap_or_else(|| {
                    let name = Words { english: "Homebrew".into(), italian: "Fatto in casa".into() };
                    packs.insert(0, Rc::new(Pack { id: OWN_PACK.into(), name, ..Pack::default() }));
                    0
                });
                Rc::make_mut(&mut packs[place]).put(entry.clone());
                tell!(play, Brewed, entry.kind(), *entry.name());
            }
            Self::Remove(id) => {
                let found = packs.iter_mut().find_map(|pack| Some((pack.find(id)?, pack)));
                let (entry, pack) = found.ok_or_else(|| refusal!(Gone))?;
                Rc::make_mut(pack).remove(id);
                tell!(play, Unbrewed, *entry.name());
            }
            Self::AddPack { pack, replace } => {
                add_pack(packs, pack.clone(), *replace);
                tell!(play, PackAdded, pack.name, pack.entries().len());
            }
            Self::RemovePack(place) => tell!(play, Unbrewed, remove(packs, *place)?.name),
        }
        Ok(())
    }
}

pub fn add_pack(packs: &mut Vec<Rc<Pack>>, mut pack: Rc<Pack>, replace: bool) {
    packs.retain(|held| !(replace && held.id == pack.id));
    while packs.iter().any(|held| held.id == pack.id) {
        Rc::make_mut(&mut pack).id.push('+');
    }
    packs.push(pack);
}
