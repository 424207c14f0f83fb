//! A fight in progress.

use super::character::Character;
use super::life::{Effect, EffectKind};
use super::wilds::group::Group;
use super::{Campaign, Id};
use crate::content::item::Item;
use crate::content::monster::{Bane, Monster};
use crate::refusal::{FORTUNE, MODIFIER, Refusal};
use crate::rules::attack::{Attack, Target};
use crate::words::Words;
use std::rc::Rc;

pub const LARGEST_BAND: i64 = 500;

term!(Side "side" { Party "party", Monsters "monsters" });
term!(
    /// What a band is to the fight's lair.
    Tie "tie" { Stranger "stranger", Occupant "occupant", Leader "leader", Young "young" }
);
term!(Reaction "reaction" { Attacks "attacks", Hostile "hostile", Uncertain "uncertain", Indifferent "indifferent", Friendly "friendly" });

record! {
    pub struct Fight {
        /// 0 until initiative is first rolled.
        pub round: i64 => FORTUNE,
        pub bands: Vec<Band>,
        pub surprised: Vec<Side>,
        /// This round's, first to last.
        pub initiative: Vec<Turn>,
/// The lair that is being attacked.
pub lair: Option<Id> => FORTUNE,
/// Characters who are elsewhere, as when the party has split up.
pub absent: Vec<Id> => FORTUNE,
    }
}

record! {
    /// Monsters of one sort.
    pub struct Band {
        pub monster: Rc<Monster>,
        pub members: Vec<Foe>,
        pub fled: bool,
/// A check of morale is due.
pub shaken: bool,
pub tie: Tie,
/// The birthmark of the companion that this is. It fights for the party.
pub companion: Option<i64> => FORTUNE,
    }
}

record! {
    pub struct Foe {
        pub hit_points: i64,
        pub maximum: i64,
        pub effects: Vec<Effect>,
    }
}

record! {
    pub struct Turn {
        /// With no name, it is the whole side's.
        pub name: Words,
        pub side: Side,
        pub roll: i64 => -999..=999,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fighter {
    Character(Id),
    /// A band, and a place in it.
    Foe(usize, usize),
}

/// One attack, ready to roll.
pub struct Bout {
    pub attack: Attack,
    pub target: Target,
    /// The levels that a hit would drain.
    pub drain: i64,
    pub thrown: bool,
    /// The character's weapon, if it is a character who attacks.
    pub weapon: Option<Rc<Item>>,
    /// What alone can harm the target, when this attack is none of it.
    pub lacks: Vec<Bane>,
}

impl Reaction {
    pub fn of(total: i64) -> Self {
        match total {
            ..=2 => Self::Attacks,
            3..=5 => Self::Hostile,
            6..=8 => Self::Uncertain,
            9..=11 => Self::Indifferent,
            _ => Self::Friendly,
        }
    }
}

impl Band {
    pub fn side(&self) -> Side {
        if self.companion.is_some() { Side::Party } else { Side::Monsters }
    }

    pub fn slain(&self) -> i64 {
        self.members.iter().filter(|foe| foe.hit_points == 0).count() as i64
    }

    pub fn standing(&self) -> usize {
        self.members.iter().filter(|foe| foe.hit_points > 0 && !self.fled).count()
    }
}

impl Fight {
    pub fn enemies(&self) -> impl Iterator<Item = &Band> {
        self.bands.iter().filter(|band| band.side() == Side::Monsters)
    }

    /// For the slain and the routed.
    pub fn xp(&self) -> i64 {
        let beaten = |band: &Band| (band.members.len() - band.standing()) as i64 * band.monster.xp;
        self.enemies().map(beaten).fold(0, i64::saturating_add).min(*FORTUNE.end())
    }
}

impl Campaign {
    /// Those who are in the fight, or everyone if there is none.
    pub fn present(&self) -> impl Iterator<Item = &Rc<Character>> {
        self.characters.iter().filter(|each| self.fight.as_ref().is_none_or(|fight| !fight.absent.contains(&each.id)))
    }

    /// Begins a fight for these groups alone. One that is under way is left as it is.
    pub fn begin_fight(&mut self, is_there: &dyn Fn(usize, &Group) -> bool) {
        let groups = self.region.groups.iter().enumerate().filter(|(place, group)| is_there(*place, group));
        let there: Vec<Id> = groups.flat_map(|(_, group)| self.travellers(group)).map(|each| each.id).collect();
        let absent =
            self.characters.iter().map(|each| each.id).filter(|id| !there.is_empty() && !there.contains(id)).collect();
        self.fight.get_or_insert(Fight { absent, ..Fight::default() });
    }

    pub fn fight_mut(&mut self) -> Result<&mut Fight, Refusal> {
        self.fight.as_mut().ok_or_else(|| refusal!(Gone))
    }

    pub fn foe(&self, band: usize, place: usize) -> Result<(&Band, &Foe), Refusal> {
        let band = self.fight.as_ref().and_then(|fight| fight.bands.get(band));
        band.and_then(|band| Some((band, band.members.get(place)?))).ok_or_else(|| refusal!(Gone))
    }

    pub fn foe_mut(&mut self, band: usize, place: usize) -> Result<&mut Foe, Refusal> {
        self.foe(band, place)?;
        Ok(&mut self.fight_mut()?.bands[band].members[place])
    }

    pub fn name_of(&self, fighter: Fighter) -> Result<Words, Refusal> {
        Ok(match fighter {
            Fighter::Character(id) => self.character(id)?.name.as_str().into(),
            Fighter::Foe(band, place) => match self.foe(band, place)?.0 {
                band if band.members.len() == 1 => band.monster.name.clone(),
                band => band.monster.name.then(&(place + 1).to_string().as_str().into()),
            },
        })
    }

    pub fn effects_of(&mut self, fighter: Fighter) -> Result<&mut Vec<Effect>, Refusal> {
        Ok(match fighter {
            Fighter::Character(id) => &mut self.character_mut(id)?.life.effects,
            Fighter::Foe(band, place) => &mut self.foe_mut(band, place)?.effects,
        })
    }

    pub fn cannot_attack(&self, fighter: Fighter) -> Option<Refusal> {
        let (hit_points, effects) = match fighter {
            Fighter::Character(id) => {
                self.character(id).ok().map(|each| (each.hit_points.current, &each.life.effects))?
            }
            Fighter::Foe(band, place) => self.foe(band, place).ok().map(|(_, foe)| (foe.hit_points, &foe.effects))?,
        };
        let name = self.name_of(fighter).ok()?;
        match hit_points {
            0 => Some(refusal!(Down, name)),
            _ => effects.iter().any(|effect| effect.kind == EffectKind::Stun).then(|| refusal!(Stunned, name)),
        }
    }

    /// `weapon` counts among a character's wieldings, or a monster's attacks.
    pub fn bout(&self, attacker: Fighter, weapon: usize, defender: Fighter, situational: i64) -> Result<Bout, Refusal> {
        crate::refusal::within(&"modifier", situational, MODIFIER)?;
        let (target, mut lacks) = match defender {
            Fighter::Character(id) => (self.character(id)?.target(&self.rules), Vec::new()),
            Fighter::Foe(band, place) => self
                .foe(band, place)
                .map(|(band, _)| (band.monster.target(&self.rules), band.monster.harmed_only_by.clone()))?,
        };
        match attacker {
            Fighter::Character(id) => {
                let character = self.character(id)?;
                let wielding = *character.wieldings().get(weapon).ok_or_else(|| refusal!(NoWeapon, character.name))?;
                let item = character.weapon(wielding)?;
                if (item.silver && lacks.contains(&Bane::Silver))
                    || (item.is_enchanted() && lacks.contains(&Bane::Magic))
                {
                    lacks.clear();
                }
                let (attack, thrown) = (
                    character.attack(wielding, situational, &self.rules)?,
                    wielding.at_range && item.ammunition.is_empty(),
                );
                Ok(Bout { attack, target, drain: 0, thrown, weapon: Some(item.clone()), lacks })
            }
            Fighter::Foe(band, place) => {
                let monster = &self.foe(band, place)?.0.monster;
                let attack = monster.attack(weapon, situational)?;
                Ok(Bout {
                    attack,
                    target,
                    drain: monster.attacks[weapon].drain,
                    thrown: monster.attacks[weapon].thrown,
                    weapon: None,
                    lacks,
                })
            }
        }
    }
}
