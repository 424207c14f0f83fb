//! Treasure: the party's shared hoard, and rolling more of it.

use super::play::{Done, Play};
use crate::content::charts::{Charts, TreasureEntry, Valuable};
use crate::content::item::Item;
use crate::content::monster::Monster;
use crate::refusal::FORTUNE;
use crate::rules::coins::{GOLD, Purse};
use crate::term::Term;
use std::rc::Rc;

/// Types before P are found only in a lair. P to T are carried by each monster, and the rest by a group.
const FIRST_CARRIED: &str = "P";
const FIRST_OF_A_GROUP: &str = "U";

record! {
    pub struct Hoard {
        pub purse: Purse,
        /// What the gems and jewellery are worth together, in gold.
        pub valuables: i64 => FORTUNE,
        pub gems: i64 => FORTUNE,
        pub jewels: i64 => FORTUNE,
        pub items: Vec<Rc<Item>>,
    }
}

impl Hoard {
    /// In gold, leaving out items.
    pub fn worth(&self) -> i64 {
        self.purse.gold_worth() + self.valuables
    }

    pub fn add(&mut self, other: &Hoard) {
        for (coins, more) in self.purse.coins.iter_mut().zip(other.purse.coins) {
            *coins += more;
        }
        self.valuables += other.valuables;
        self.gems += other.gems;
        self.jewels += other.jewels;
        self.items.extend_from_slice(&other.items);
    }

    /// What so many of a monster carry, and with `lair` what they keep at home too.
    pub fn roll(monster: &Monster, number: i64, lair: bool, play: &mut Play) -> Done<Hoard> {
        let (charts, mut hoard) = (play.library.charts()?.clone(), Hoard::default());
        for letter in &monster.treasure {
            let times = match letter.as_str() {
                letter if letter < FIRST_CARRIED => lair.into(),
                letter if letter < FIRST_OF_A_GROUP => number,
                _ => number.min(1),
            };
            let entries =
                charts.treasure.iter().find(|each| each.letter == *letter).map_or(&[][..], |each| &each.entries);
            for _ in 0..times {
                let mut present = false;
                for entry in entries {
                    present = if entry.group { present } else { (play.cup.below(100) as i64) < entry.chance };
                    if present {
                        hoard.roll_entry(entry, &charts, play)?;
                    }
                }
            }
        }
        hoard.purse.receive(i64::from(lair) * monster.extra_gold * GOLD);
        Ok(hoard)
    }

    fn roll_entry(&mut self, entry: &TreasureEntry, charts: &Charts, play: &mut Play) -> Done {
        let amount = play.roll_aside(&entry.amount)?.max(0);
        if let Some(coins) = self.purse.coins.get_mut(entry.kind.index()) {
            *coins += amount;
            return Ok(());
        }
        for _ in 0..amount.min(200) {
            match entry.kind {
                Valuable::Gems => {
                    (self.gems, self.valuables) =
                        (self.gems + 1, self.valuables + play.cup.pick(&charts.gems).unwrap_or(&0))
                }
                Valuable::Jewellery => {
                    (self.jewels, self.valuables) =
                        (self.jewels + 1, self.valuables + play.roll_aside(&charts.jewellery)?.max(0))
                }
                _ => {
                    let allowed = charts
                        .magic
                        .iter()
                        .filter(|each| entry.categories.is_empty() || entry.categories.contains(&each.category));
                    let weighted: Vec<_> =
                        allowed.flat_map(|each| (0..each.weight).map(move |_| &each.items)).collect();
                    let id = play.cup.pick(&weighted).and_then(|items| play.cup.pick(items));
                    self.items.extend(id.and_then(|id| play.library.item(id).ok()));
                }
            }
        }
        Ok(())
    }
}
