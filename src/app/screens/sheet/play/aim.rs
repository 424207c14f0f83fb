//! This weapon against this target, as the address has it.

use crate::app::prelude::*;
use six_twenties::campaign::gear::Wielding;
use six_twenties::content::knacks::Opponent;
use six_twenties::content::monster::Monster;
use six_twenties::rules::attack::Target;
use six_twenties::rules::critical::Armour;
use six_twenties::units::ArmourClass;

/// Shared by the button that rolls an attack and the card that sets its target.
#[derive(Clone, Copy)]
pub struct Aim {
    who: Id,
    pub wieldings: Memo<Vec<Wielding>>,
    /// None for a character with no weapon.
    pub wielding: Memo<Option<Wielding>>,
    /// In the campaign's style.
    pub ac: Model<Option<i64>>,
    pub armour: Model<Armour>,
    pub helmet: Model<bool>,
    pub large: Model<bool>,
    /// Size matters, and no monster settles it.
    pub asks_size: Memo<bool>,
    pub situational: Model<i64>,
    pub monster_id: Model<String>,
    pub monster: Memo<Option<Arc<Monster>>>,
    pub target: Memo<Target>,
}

impl Aim {
    pub fn new(character: Signal<Arc<Character>>) -> Self {
        let (game, router) = (use_game(), use_router());
        let (weapon, monster_id) = (router.optional("weapon"), router.text("monster", ""));
        let (ac, armour, helmet) = (
            router.optional("ac"),
            router.choice("armour", Armour::None),
            router.yes("helmet", true),
        );
        let wieldings = Memo::new(move |_| character.read().wieldings());
        let wielding = Memo::new(move |_| {
            let wieldings = wieldings.read();
            match weapon.get() {
                Some(place) => wieldings.get(place as usize).or(wieldings.last()).copied(),
                // The first that goes with the AC on the sheet.
                None => {
                    let character = character.read();
                    let suits = |each: &&Wielding| !character.changes_ac_in_hand(each.gear);
                    wieldings.iter().find(suits).or(wieldings.first()).copied()
                }
            }
        });
        let monster = Memo::new(move |_| {
            let id = Some(monster_id.get()).filter(|id| !id.is_empty())?;
            game.library().monster(&id).ok()
        });
        let large = router.yes("large", false);
        let asks_size = Memo::new(move |_| {
            let heeds = |wielding| character.read().heeds_size(wielding);
            monster.read().is_none() && wielding.get().is_some_and(heeds)
        });
        let target = Memo::new(move |_| {
            let rules = game.rules();
            let typed = match (monster.get(), ac.get()) {
                (Some(monster), _) => return monster.target(&rules),
                (None, Some(shown)) => {
                    let ac = ArmourClass(rules.ac_style.read(shown));
                    Target::wearing(Some(ac), armour.get(), helmet.get(), &rules)
                }
                (None, None) => Target::unknown(&rules),
            };
            Target {
                large: asks_size.get() && large.get(),
                ..typed
            }
        });
        let situational = router.number("modifier", 0).part(
            |modifier| *modifier.clamp(MODIFIER.start(), MODIFIER.end()),
            |modifier, new| *modifier = new,
        );
        let who = character.read_untracked().id;
        Aim {
            who,
            wieldings,
            wielding,
            ac,
            armour,
            helmet,
            large,
            asks_size,
            situational,
            monster_id,
            monster,
            target,
        }
    }

    pub fn with_foe<T>(self, read: impl FnOnce(Opponent) -> T) -> T {
        let (large, monster) = (self.target.get().large, self.monster.get());
        read(Opponent {
            large,
            monster: monster.as_deref(),
        })
    }

    pub fn strike(self, wielding: Wielding) -> Command {
        Command::Strike {
            who: self.who,
            wielding,
            situational: self.situational.get(),
            target: self.target.get(),
            monster: self.monster.get().map(|monster| monster.id.clone()),
        }
    }
}
