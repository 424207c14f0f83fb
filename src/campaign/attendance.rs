//! Who is at the table, and in the fight.

use super::character::Character;
use super::state::Campaign;
use crate::rules::days::Activity;
use crate::units::Id;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Attendance {
    #[default]
    Present,
    NotInThisFight,
    NotTonight,
}

impl Campaign {
    pub fn attendance(&self, who: Id) -> Attendance {
        if self.absent.contains(&who) {
            Attendance::NotTonight
        } else if self
            .fight
            .as_ref()
            .is_some_and(|fight| fight.absent.contains(&who))
        {
            Attendance::NotInThisFight
        } else {
            Attendance::Present
        }
    }

    /// Whoever is here tonight, in a fight or not.
    pub fn at_the_table(&self) -> impl Iterator<Item = &Arc<Character>> {
        self.characters
            .iter()
            .filter(|each| !self.absent.contains(&each.id))
    }

    /// Those among whom treasure and an award of XP are divided. Whoever is
    /// away training had no part in winning them.
    pub fn sharers(&self) -> impl Iterator<Item = &Arc<Character>> {
        self.at_the_table()
            .filter(|each| !each.dead && each.life.activity != Activity::Training)
    }

    pub fn present(&self) -> impl Iterator<Item = &Arc<Character>> {
        self.characters
            .iter()
            .filter(|each| self.attendance(each.id) == Attendance::Present)
    }
}
