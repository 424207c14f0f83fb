//! Rolling an attack and its damage.

use super::gear::shoot;
use super::{Deed, Order};
use crate::campaign::Save;
use crate::campaign::character::Character;
use crate::campaign::gear::Wielding;
use crate::campaign::play::{Done, Play, Purpose};
use crate::refusal::{MODIFIER, within};
use crate::rules::attack::{Attack, Blow, Target};
use crate::rules::house_rules::HouseRules;
use crate::value::Value;
use std::rc::Rc;

/// A character attacks someone whom the app does not keep.
pub struct Strike {
    pub wielding: Wielding,
    pub situational: i64,
    pub target: Target,
}

/// An attack from the calculator, under the rules in its link.
pub struct Trial(pub Attack, pub Target, pub HouseRules);

impl Deed for Strike {
    fn repeats(&self) -> bool {
        true
    }

    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        within(&Purpose::Attack, self.situational, MODIFIER)?;
        let attack = character.attack(self.wielding, self.situational, &play.rules)?;
        strike(&attack, &self.target, play)?;
        let weapon = character.weapon(self.wielding)?.clone();
        shoot(character, &weapon, play)
    }
}

impl Order for Trial {
    fn repeats(&self) -> bool {
        true
    }

    fn apply(&self, _: &mut Save, play: &mut Play) -> Done {
        play.rules = Rc::new(self.2.clone());
        strike(&self.0, &self.1, play)
    }
}

fn strike(attack: &Attack, target: &Target, play: &mut Play) -> Done {
    let blow = swing(attack, target, play)?;
    if let Some(damage) = roll_damage(attack, &blow, play)? {
        tell!(play, Dealt, damage);
    }
    if blow.hit && blow.threshold {
        if play.rules.threshold_disarms {
            tell!(play, MayDisarm);
        }
        if play.rules.threshold_stuns {
            tell!(play, MayStun);
        }
        if play.rules.threshold_extra_attack {
            tell!(play, ExtraAttack);
        }
    }
    Ok(())
}

pub fn swing(attack: &Attack, target: &Target, play: &mut Play) -> Done<Blow> {
    let blow = attack.blow(play.die(Purpose::Attack, 20)?, target, &play.rules);
    let reached = Value::ArmourClass(blow.total);
    match target.ac {
        _ if !blow.hit => tell!(play, Missed, attack.name, reached),
        Some(_) => tell!(play, Hit, attack.name, reached),
        None => tell!(play, HitUpTo, attack.name, reached),
    }
    if blow.threshold {
        tell!(play, Threshold, attack.threshold());
    }
    if blow.critical {
        tell!(play, Critical);
    }
    Ok(blow)
}

pub fn roll_damage(attack: &Attack, blow: &Blow, play: &mut Play) -> Done<Option<i64>> {
    let Some(damage) = attack.damage_of(blow, &play.rules) else { return Ok(None) };
    Ok(Some(play.roll(Purpose::Damage, &damage)?.max(1)))
}
