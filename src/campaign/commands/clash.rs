//! One attack in a fight, from the d20 to the last of its consequences.

use super::Order;
use super::attack::{land, swing};
use super::gear::shoot;
use super::hit_points::{drain, hurt};
use super::sheet::{save_against, saving_throw};
use super::skills::try_skill;
use super::tables::{face_death, stun, suffer};
use crate::campaign::fight::{Bout, Fighter};
use crate::campaign::life::Change;
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::{Campaign, Save};
use crate::content::table::Row;
use crate::rules::abilities::SavingThrow;
use crate::rules::attack::Blow;
use crate::rules::skills::Skill;
use crate::term::Term;

#[derive(Clone, Copy)]
pub struct Clash {
    pub attacker: Fighter,
    /// Among a character's wieldings, or a monster's attacks.
    pub weapon: usize,
    pub defender: Fighter,
    pub situational: i64,
    /// The defender tries to catch what is thrown.
    pub catches: bool,
    /// The attack harms a monster that ordinary weapons cannot.
    pub harms_anyway: bool,
}

impl Order for Clash {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let campaign = &mut save.campaign;
        play.object(campaign.cannot_attack(self.attacker))?;
        let blow = self.attack(campaign, Purpose::Attack, play)?;
        if blow.hit && blow.threshold && play.rules.threshold_extra_attack {
            play.who = campaign.name_of(self.attacker)?;
            tell!(play, ExtraAttack);
            if self.defender_stands(campaign) {
                self.attack(campaign, Purpose::ExtraAttack, play)?;
            }
        }
        Ok(())
    }

    fn repeats(&self) -> bool {
        true
    }
}

impl Clash {
    fn defender_stands(&self, campaign: &Campaign) -> bool {
        campaign.cannot_attack(self.defender).is_none_or(|why| why.cause != crate::refusal::Cause::Down)
    }

    fn attack(&self, campaign: &mut Campaign, purpose: Purpose, play: &mut Play) -> Done<Blow> {
        let bout = campaign.bout(self.attacker, self.weapon, self.defender, self.situational)?;
        play.who = campaign.name_of(self.attacker)?;
        let blow = swing(&bout.attack, &bout.target, purpose, play)?;
        if let (Fighter::Character(id), Some(weapon)) = (self.attacker, &bout.weapon) {
            shoot(campaign.character_mut(id)?, weapon, play)?;
        }
        if blow.hit && !self.is_foiled(&bout, campaign, play)? {
            play.who = campaign.name_of(self.attacker)?;
            let (damage, row) = land(&bout.attack, &blow, &bout.target, play)?;
            play.who = campaign.name_of(self.defender)?;
            self.wound(&bout, damage, &row, campaign, play)?;
            if blow.threshold && self.defender_stands(campaign) {
                self.threshold_effects(campaign, play)?;
            }
        }
        Ok(blow)
    }

    fn is_foiled(&self, bout: &Bout, campaign: &Campaign, play: &mut Play) -> Done<bool> {
        play.who = campaign.name_of(self.defender)?;
        if !bout.lacks.is_empty() && !self.harms_anyway {
            tell!(play, Unharmed);
            return Ok(true);
        }
        let Fighter::Character(id) = self.defender else { return Ok(false) };
        let caught = bout.thrown
            && self.catches
            && try_skill(campaign.character(id)?, Skill::CatchObject, 0, Purpose::Catch, play)?;
        if caught {
            tell!(play, Caught);
        }
        Ok(caught)
    }

    fn wound(&self, bout: &Bout, damage: i64, row: &Row, campaign: &mut Campaign, play: &mut Play) -> Done {
        match self.defender {
            Fighter::Character(id) => {
                let cause = campaign.name_of(self.attacker)?;
                let character = campaign.character_mut(id)?;
                let falls = damage > 0 && hurt(character, damage, play);
                suffer(character, row, play)?;
                match bout.drain {
                    0 => {}
                    levels if play.rules.losses => drain(character, levels, None, &cause, play)?,
                    levels => tell!(play, LosesLevels, levels),
                }
                if falls && !character.dead {
                    face_death(character, play)?;
                }
                play.settle(character, Change::Wound);
            }
            Fighter::Foe(band, place) => {
                let (foe, standing) = campaign.foe(band, place).map(|(band, foe)| (foe.clone(), band.standing()))?;
                let cap = if row.wound > 0 { crate::fraction::percent_up(foe.maximum, row.wound) } else { foe.maximum };
                let left = if row.dies { 0 } else { (foe.hit_points - damage).min(cap).max(0) };
                campaign.foe_mut(band, place)?.hit_points = left;
                tell!(play, Damaged, damage, left);
                if left > 0 {
                    stun(campaign.effects_of(self.defender)?, row.stun, play);
                    if row.disarm {
                        tell!(play, Disarmed);
                    }
                } else if foe.hit_points > 0 {
                    tell!(play, Slain);
                    let size = campaign.foe(band, place)?.0.members.len();
                    // At the first death, and when half are down.
                    if standing > 1 && (standing == size || standing - 1 == size / 2) {
                        tell!(play, MoraleDue);
                        campaign.fight_mut()?.bands[band].shaken = true;
                    }
                }
            }
        }
        Ok(())
    }

    fn threshold_effects(&self, campaign: &mut Campaign, play: &mut Play) -> Done {
        if play.rules.threshold_disarms && !self.saves(campaign, play)? {
            tell!(play, Disarmed);
        }
        if play.rules.threshold_stuns && !self.saves(campaign, play)? {
            stun(campaign.effects_of(self.defender)?, 1, play);
        }
        Ok(())
    }

    fn saves(&self, campaign: &Campaign, play: &mut Play) -> Done<bool> {
        let save = SavingThrow::Paralysis;
        match self.defender {
            Fighter::Character(id) => saving_throw(campaign.character(id)?, save, 0, Purpose::SaveInAFight, play),
            Fighter::Foe(band, place) => {
                save_against(save, campaign.foe(band, place)?.0.monster.saves[save.index()], 0, Purpose::Save, play)
            }
        }
    }
}
