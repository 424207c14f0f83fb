//! Rolling an attack and its damage.

use super::gear::shoot;
use super::tables::consult;
use super::{Deed, Order};
use crate::campaign::Save;
use crate::campaign::character::Character;
use crate::campaign::gear::Wielding;
use crate::campaign::play::{Done, Play, Purpose};
use crate::content::table::Row;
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
    let blow = swing(attack, target, Purpose::Attack, play)?;
    let (damage, row) = land(attack, &blow, target, play)?;
    if damage > 0 {
        tell!(play, Dealt, damage);
    }
    if row.stun > 0 {
        tell!(play, TargetStunned, row.stun);
    }
    if row.disarm {
        tell!(play, TargetDisarmed);
    }
    if row.wound > 0 {
        tell!(play, TargetWounded, row.wound);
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

pub fn swing(attack: &Attack, target: &Target, purpose: Purpose, play: &mut Play) -> Done<Blow> {
    let blow = attack.blow(play.die(purpose, 20)?, target, &play.rules);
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

/// The damage of a blow, and the row of a critical table if one is rolled on.
pub fn land(attack: &Attack, blow: &Blow, target: &Target, play: &mut Play) -> Done<(i64, Row)> {
    let Some(dice) = attack.damage_of(blow, &play.rules) else { return Ok((0, Row::default())) };
    let damage = play.roll(Purpose::Damage, &dice)?.max(1);
    let Some(table) = play.rules.critical_effect.table(attack.weapon, target.armour).filter(|_| blow.critical) else {
        return Ok((damage, Row::default()));
    };
    let row = consult(&*play.library.table(&table)?, Purpose::Table, play)?;
    let extra = row.damage.expression()?.map(|extra| play.roll(Purpose::Damage, &extra)).transpose()?;
    Ok((damage + extra.unwrap_or(0).max(0), row))
}
