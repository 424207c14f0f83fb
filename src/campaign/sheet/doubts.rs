//! Typed figures that a change may have left behind.

use crate::campaign::character::Character;
use crate::campaign::gear::Gear;
use crate::campaign::stat::{Stat, Typed};
use crate::content::item::Reach;
use crate::units::Ability;

impl Character {
    /// Marks them for the player to look at, and says whether there are any.
    fn doubt(&mut self, figures: Vec<Typed>) -> bool {
        self.unchecked.retain(|each| !figures.contains(each));
        self.unchecked.extend(&figures);
        !figures.is_empty()
    }

    fn doubt_stats(&mut self, is_stale: impl Fn(Stat) -> bool) -> bool {
        let stale = self.overruled.iter().filter(|each| is_stale(each.stat));
        self.doubt(stale.map(|each| Typed::Stat(each.stat)).collect())
    }

    pub fn doubt_weapons(&mut self, is_stale: impl Fn(&Gear) -> bool) -> bool {
        let typed = self
            .gear
            .iter()
            .filter(|gear| gear.item.as_written || gear.item.whole_damage);
        self.doubt(
            typed
                .filter(|gear| is_stale(gear))
                .map(|gear| Typed::Weapon(gear.id))
                .collect(),
        )
    }

    /// After the class in this place has changed level.
    pub fn doubt_typed(&mut self, place: usize) -> bool {
        let is_for_another_class = |stat| {
            matches!(stat, Stat::NextXp | Stat::OtherNextXp(_)) && stat != Stat::next_xp(place)
        };
        let has_slots = self.spellbook.slots.iter().any(|slots| !slots.is_empty());
        self.doubt_stats(|stat| stat.grows_with_level() && !is_for_another_class(stat))
            | self.doubt(Vec::from_iter(has_slots.then_some(Typed::Slots)))
    }

    /// After this score has changed.
    pub fn doubt_what_goes_by(&mut self, ability: Ability) -> bool {
        let uses_it = |gear: &Gear| match ability {
            Ability::Strength => gear.item.reach != Reach::Missile,
            Ability::Dexterity => gear.item.reach != Reach::Melee || gear.item.finesse,
            _ => false,
        };
        self.doubt_stats(|stat| stat.goes_by(ability)) | self.doubt_weapons(uses_it)
    }

    pub fn confirm(&mut self, typed: Typed) {
        self.unchecked.retain(|each| *each != typed);
    }
}
