//! The lines that lairs are made from, each tagged with the monsters and the land that it suits.

use super::library::Library;
use super::monster::{MonsterKind, Terrain};
use crate::words::Words;

term!(Topic "topic" {
    Site "site",
    Sign "sign",
    Complication "complication",
    Leader "leader",
    Young "young",
    Proficiency "proficiency",
    Role "role",
    Trick "trick",
});

record! {
    pub struct Lore {
        pub topic: Topic,
        /// None means any.
        pub kinds: Vec<MonsterKind>,
        /// None means any.
        pub terrains: Vec<Terrain>,
        pub text: Words,
    }
}

impl Library {
    /// With no terrain, only what would suit every one.
    pub fn lore(&self, topic: Topic, kind: MonsterKind, terrain: Option<Terrain>) -> Vec<&Words> {
        let suits = |lore: &&Lore| {
            lore.topic == topic
                && (lore.kinds.is_empty() || lore.kinds.contains(&kind))
                && (lore.terrains.is_empty() || terrain.is_some_and(|terrain| lore.terrains.contains(&terrain)))
        };
        self.packs_in_use().flat_map(|pack| &pack.lore).filter(suits).map(|lore| &lore.text).collect()
    }
}
