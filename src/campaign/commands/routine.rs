//! Setting what the clock will count: activities, afflictions and light.

use super::{Deed, at, days};
use crate::campaign::character::Character;
use crate::campaign::life::{Activity, Affliction, Effect, EffectKind};
use crate::campaign::play::{Done, Play};
use crate::content::item::Supply;
use crate::rules::time::HOUR;
use crate::stored::Stored;

pub enum Routine {
    TakeUp(Activity),
    Afflict(Affliction),
    /// By place among the afflictions.
    Relieve(usize),
    /// A torch, or a lantern's flask of oil.
    Light(Supply),
}

impl Deed for Routine {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match self {
            Self::TakeUp(Activity::Training) if character.life.course.is_none() => {
                return Err(refusal!(NoTrainingPaid).into());
            }
            Self::TakeUp(activity) => take_up(character, *activity, play),
            Self::Afflict(affliction) => {
                affliction.check()?;
                afflict(character, affliction.clone(), play);
            }
            Self::Relieve(place) => {
                at(&mut character.life.afflictions, *place)?;
                days::end_affliction(character, *place, play);
            }
            Self::Light(supply) => {
                let fuel = character.gear.iter_mut().find(|gear| gear.count > 0 && gear.item.supply == *supply);
                let fuel = fuel.ok_or_else(|| refusal!(NoneLeft, *supply))?;
                fuel.count -= 1;
                let until = Some(play.now + if *supply == Supply::Oil { 4 * HOUR } else { HOUR });
                tell!(play, Lit, fuel.item.name, fuel.count);
                character.life.effects.push(Effect { kind: EffectKind::Light, name: fuel.item.name.clone(), until });
            }
        }
        Ok(())
    }
}

pub fn take_up(character: &mut Character, activity: Activity, play: &mut Play) {
    if character.life.activity != activity {
        (character.life.activity, character.life.rested) = (activity, 0);
    }
    play.turn_to(character);
    tell!(play, TakesUp, activity);
    if !matches!(activity, Activity::Adventuring | Activity::Resting) {
        super::provisions::come_home(character, play);
    }
}

pub fn afflict(character: &mut Character, affliction: Affliction, play: &mut Play) {
    if play.rules.rest_returns_wasting {
        tell!(play, AfflictedUntilRest, affliction.hardship)
    } else {
        tell!(play, Afflicted, affliction.hardship)
    }
    character.life.afflictions.push(affliction);
}
