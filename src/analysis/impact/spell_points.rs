//! A day's magic from spell points, against the class's slots.

use crate::campaign::character::Character;
use crate::content::class::Casting;
use crate::rules::{advancement, magic};
use crate::units::{Level, SpellLevel};

/// Spells are counted by their levels, so a 3rd-level spell is 3.
#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    pub level: Level,
    pub by_slots: i64,
    pub by_points: i64,
    /// Of all that it takes to reach the level.
    pub xp_saved: i64,
}

/// None for one whose class has no table of slots.
pub fn career(character: &Character) -> Option<Vec<Day>> {
    let (mut caster, place) = (character.clone(), character.caster_place());
    caster.spellbook.slots.clear();
    let mut days = Vec::new();
    for level in Level::CAREER.so_far() {
        caster
            .change_career(place, |career| career.level = level)
            .ok()?;
        let career = caster.caster();
        // Another class that casts has no part in the comparison.
        let own = if career.class.second_list.is_some() {
            2
        } else {
            1
        };
        let pools = caster.pools().into_iter().take(own);
        let levels =
            pools.flat_map(|pool| (1..).zip(pool.slots).map(|(level, slots)| level * slots));
        days.push(Day {
            level,
            by_slots: levels.sum(),
            by_points: magic::pool(level) / magic::cost(SpellLevel(1)),
            xp_saved: advancement::spell_point_discount(career.row()?.xp),
        });
    }
    (character.casting() != Casting::None && days.iter().any(|day| day.by_slots > 0))
        .then_some(days)
}
