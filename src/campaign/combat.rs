//! Who is in a fight, who can attack whom, and with what.

use super::character::Character;
use super::fight::{Band, Fight, Fighter, Foe};
use super::gear::Wielding;
use super::life::{Condition, is_stunned};
use super::refusal::Refusal;
use super::state::Campaign;
use crate::content::item::Item;
use crate::content::monster::{Bane, MonsterAttack};
use crate::rules::attack::{Attack, Target};
use crate::rules::encounter::Side;
use crate::rules::skills::Skill;
use crate::units::{self, Id, Words};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What an attack is made with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arms {
    Wielded(Wielding),
    Natural(MonsterAttack),
}

/// One attack, ready to roll.
pub struct Bout {
    pub attack: Attack,
    pub target: Target,
    /// The levels that a hit would drain.
    pub drain: i64,
    /// It is thrown at a character, who may try Catch Object.
    pub can_be_caught: bool,
    /// The character's weapon, if it is a character who attacks.
    pub weapon: Option<Arc<Item>>,
    /// What alone can harm the target, when this attack is none of it.
    pub lacks: Vec<Bane>,
}

/// Someone who can be attacked.
#[derive(Clone, Debug, PartialEq)]
pub struct Combatant {
    pub fighter: Fighter,
    pub name: Words,
    pub side: Side,
    pub hit_points: i64,
}

#[derive(Debug, PartialEq)]
pub struct Targets {
    pub enemies: Vec<Combatant>,
    pub allies: Vec<Combatant>,
}

impl Campaign {
    /// Those who are in the fight, or everyone if there is none.
    pub fn present(&self) -> impl Iterator<Item = &Arc<Character>> {
        self.characters.iter().filter(|each| {
            self.fight
                .as_ref()
                .is_none_or(|fight| !fight.absent.contains(&each.id))
        })
    }

    pub fn fight_mut(&mut self) -> Result<&mut Fight, Refusal> {
        self.fight.as_mut().ok_or(Refusal::Gone)
    }

    fn bands(&self) -> &[Band] {
        self.fight.as_ref().map_or(&[], |fight| &fight.bands)
    }

    pub fn band_mut(&mut self, id: Id) -> Result<&mut Band, Refusal> {
        units::find_mut(&mut self.fight_mut()?.bands, id).ok_or(Refusal::Gone)
    }

    /// A foe's band, and its place there.
    fn locate(&self, foe: Id) -> Result<(&Band, usize), Refusal> {
        let place_in = |band: &Band| band.members.iter().position(|each| each.id == foe);
        self.bands()
            .iter()
            .find_map(|band| Some((band, place_in(band)?)))
            .ok_or(Refusal::Gone)
    }

    pub fn foe(&self, id: Id) -> Result<(&Band, &Foe), Refusal> {
        self.locate(id)
            .map(|(band, place)| (band, &band.members[place]))
    }

    pub fn foe_mut(&mut self, id: Id) -> Result<&mut Foe, Refusal> {
        let (band, place) = self.locate(id)?;
        Ok(&mut self.band_mut(band.id)?.members[place])
    }

    pub fn name_of(&self, fighter: Fighter) -> Result<Words, Refusal> {
        match fighter {
            Fighter::Character(id) => self.character(id).map(|character| character.called()),
            Fighter::Foe(id) => self.locate(id).map(|(band, place)| band.name_at(place)),
        }
    }

    pub fn conditions_mut(&mut self, fighter: Fighter) -> Result<&mut Vec<Condition>, Refusal> {
        Ok(match fighter {
            Fighter::Character(id) => &mut self.character_mut(id)?.life.conditions,
            Fighter::Foe(id) => &mut self.foe_mut(id)?.conditions,
        })
    }

    fn state_of(&self, fighter: Fighter) -> Result<(i64, &[Condition]), Refusal> {
        match fighter {
            Fighter::Character(id) => self
                .character(id)
                .map(|each| (each.hit_points.current, &each.life.conditions[..])),
            Fighter::Foe(id) => self
                .foe(id)
                .map(|(_, foe)| (foe.hit_points, &foe.conditions[..])),
        }
    }

    pub fn is_standing(&self, fighter: Fighter) -> bool {
        self.state_of(fighter)
            .is_ok_and(|(hit_points, _)| hit_points > 0)
    }

    pub fn cannot_attack(&self, fighter: Fighter) -> Option<Refusal> {
        let (Ok((hit_points, conditions)), Ok(name)) =
            (self.state_of(fighter), self.name_of(fighter))
        else {
            return Some(Refusal::Gone);
        };
        match hit_points {
            0 => Some(Refusal::Down { name }),
            _ => is_stunned(conditions).then_some(Refusal::Stunned { name }),
        }
    }

    /// Every monster that stands and every character who lives.
    pub fn targets(&self, attacker: Fighter) -> Targets {
        let mut all = Vec::new();
        for band in self.bands() {
            for (foe, name) in band.named().filter(|(foe, _)| foe.hit_points > 0) {
                all.push(Combatant {
                    fighter: Fighter::Foe(foe.id),
                    name,
                    side: band.side(),
                    hit_points: foe.hit_points,
                });
            }
        }
        all.extend(
            self.present()
                .filter(|each| !each.dead)
                .map(|each| Combatant {
                    fighter: Fighter::Character(each.id),
                    name: each.called(),
                    side: Side::Party,
                    hit_points: each.hit_points.current,
                }),
        );
        let own_side = match attacker {
            Fighter::Character(_) => Side::Party,
            Fighter::Foe(id) => self.foe(id).map_or(Side::Monsters, |(band, _)| band.side()),
        };
        let (allies, enemies) = all
            .into_iter()
            .filter(|each| each.fighter != attacker)
            .partition(|each| each.side == own_side);
        Targets { enemies, allies }
    }

    pub fn arms_of(&self, fighter: Fighter) -> Result<Vec<Arms>, Refusal> {
        let arms: Vec<Arms> = match fighter {
            Fighter::Character(id) => self
                .character(id)?
                .wieldings()
                .into_iter()
                .map(Arms::Wielded)
                .collect(),
            Fighter::Foe(id) => self
                .foe(id)?
                .0
                .monster
                .attacks
                .iter()
                .cloned()
                .map(Arms::Natural)
                .collect(),
        };
        if arms.is_empty() {
            Err(Refusal::NoWeapon {
                name: self.name_of(fighter)?,
            })
        } else {
            Ok(arms)
        }
    }

    /// Whether the defender would try Catch Object, unless told not to.
    pub fn is_a_catcher(&self, defender: Fighter) -> bool {
        let Fighter::Character(id) = defender else {
            return false;
        };
        let has_the_skill = |each: &Arc<Character>| each.class.focus.contains(&Skill::CatchObject);
        self.rules.skills && self.character(id).is_ok_and(has_the_skill)
    }

    pub fn bout(
        &self,
        attacker: Fighter,
        arms: &Arms,
        defender: Fighter,
        situational: i64,
    ) -> Result<Bout, Refusal> {
        let (attack, drain, thrown, weapon) = match (attacker, arms) {
            _ if !self.arms_of(attacker)?.contains(arms) => return Err(Refusal::Gone),
            (Fighter::Character(id), Arms::Wielded(wielding)) => {
                let character = self.character(id)?;
                let item = character.weapon(*wielding)?;
                let thrown = wielding.at_range && item.ammunition.is_empty();
                (
                    character.attack(*wielding, situational, &self.rules)?,
                    0,
                    thrown,
                    Some(item.clone()),
                )
            }
            (Fighter::Foe(id), Arms::Natural(attack)) => (
                self.foe(id)?.0.monster.attack(attack, situational)?,
                attack.drain,
                attack.thrown,
                None,
            ),
            _ => return Err(Refusal::Gone),
        };
        let (target, lacks) = match defender {
            Fighter::Character(id) => (self.character(id)?.target(&self.rules), Vec::new()),
            Fighter::Foe(id) => {
                let monster = &self.foe(id)?.0.monster;
                let harms = weapon
                    .as_ref()
                    .is_some_and(|weapon| monster.is_vulnerable_to(weapon));
                (
                    monster.target(&self.rules),
                    if harms {
                        Vec::new()
                    } else {
                        monster.harmed_only_by.clone()
                    },
                )
            }
        };
        let can_be_caught =
            thrown && self.rules.skills && matches!(defender, Fighter::Character(_));
        Ok(Bout {
            attack,
            target,
            drain,
            can_be_caught,
            weapon,
            lacks,
        })
    }
}
