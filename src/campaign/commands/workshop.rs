//! Saving a monster's young, or one with a character of its own, to the library.

use super::Order;
use super::homebrew::Homebrew;
use crate::campaign::Save;
use crate::campaign::play::{Done, Play};
use crate::content::{lore::Topic, monster::Monster, pack::Entry};
use std::rc::Rc;

pub struct Variant {
    pub of: Rc<Monster>,
    /// Of the new entry.
    pub id: String,
    /// A young one, or else an individual with ability scores and proficiencies.
    pub young: bool,
}

impl Order for Variant {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let variant = if self.young { self.of.young(play.library.charts()?)? } else { individual(&self.of, play)? };
        // With no terrains, it is never used to stock a hex.
        let variant = Monster { id: self.id.clone(), terrains: Vec::new(), ..variant };
        Homebrew::Put(Entry::Monster(Rc::new(variant))).apply(save, play)
    }
}

fn individual(monster: &Monster, play: &mut Play) -> Done<Monster> {
    let scores = play.roll_scores()?;
    let mut one = Monster { appearing: "1".into(), in_lair: "1".into(), ..monster.with_scores(scores)? };
    let mut knacks = play.library.lore(Topic::Proficiency, monster.kind, None);
    one.proficiencies.clear();
    while one.proficiencies.len() < monster.proficiency_count() && !knacks.is_empty() {
        one.proficiencies.push(knacks.swap_remove(play.cup.below(knacks.len())).clone());
    }
    Ok(one)
}
