//! Which monster is met in a hex, or lairs there.

use crate::campaign::refusal::Refusal;
use crate::campaign::wilds::region::Hex;
use crate::content::library::Library;
use crate::content::monster::Monster;
use crate::dice::DiceSource;
use crate::rules::lairs::encounter_weight;
use std::sync::Arc;

/// The monsters on offer that can be met on the map.
pub struct Fauna(Vec<Arc<Monster>>);

impl Fauna {
    pub fn of(library: &Library) -> Self {
        Fauna(
            library
                .monsters()
                .into_iter()
                .filter(|monster| !monster.terrains.is_empty())
                .collect(),
        )
    }

    pub fn pick(&self, hex: &Hex, dice: &mut DiceSource) -> Result<&Arc<Monster>, Refusal> {
        let natives = || {
            self.0
                .iter()
                .filter(|monster| monster.terrains.contains(&hex.terrain))
        };
        let weight = |monster: &Arc<Monster>| {
            encounter_weight(monster.kind, monster.hit_dice, hex.settlement)
        };
        let mut lot = dice.below(natives().map(weight).sum());
        for monster in natives() {
            match lot.checked_sub(weight(monster)) {
                Some(rest) => lot = rest,
                None => return Ok(monster),
            }
        }
        Err(Refusal::NoMonsters {
            terrain: hex.terrain,
        })
    }
}
