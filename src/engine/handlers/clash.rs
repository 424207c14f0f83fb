//! One attack in a fight, from the d20 to the last of its consequences.

use super::{attack, checks, conditions, gear, hit_points};
use crate::campaign::character::Character;
use crate::campaign::combat::Bout;
use crate::campaign::fight::Fighter;
use crate::campaign::life::Change;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::state::Campaign;
use crate::content::table::Row;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::Clash;
use crate::rules::attack::{Blow, THRESHOLD_SAVE, THRESHOLD_STUN_ROUNDS};
use crate::rules::hit_points::monster_left;
use crate::rules::morale;
use crate::rules::skills::Skill;
use crate::units::{Id, Words};

pub fn resolve(campaign: &mut Campaign, clash: &Clash, cx: &mut Context) -> Outcome {
    cx.object(campaign.cannot_attack(clash.attacker))?;
    let blow = exchange(campaign, clash, Purpose::Attack, cx)?;
    if blow.hit && blow.threshold && cx.rules.threshold_extra_attack {
        cx.turn_to_fighter(campaign, clash.attacker)?;
        cx.tell(Event::ExtraAttack);
        if campaign.is_standing(clash.defender) {
            exchange(campaign, clash, Purpose::ExtraAttack, cx)?;
        }
    }
    Ok(())
}

fn exchange(
    campaign: &mut Campaign,
    clash: &Clash,
    purpose: Purpose,
    cx: &mut Context,
) -> Outcome<Blow> {
    let Clash {
        attacker, defender, ..
    } = *clash;
    let bout = campaign.bout(attacker, &clash.arms, defender, clash.situational)?;
    cx.turn_to_fighter(campaign, attacker)?;
    let blow = attack::swing(&bout.attack, &bout.target, purpose, cx)?;
    if let (Fighter::Character(id), Some(weapon)) = (attacker, &bout.weapon) {
        gear::shoot(campaign.character_mut(id)?, weapon, cx)?;
    }
    if !blow.hit || is_foiled(campaign, clash, &bout, cx)? {
        return Ok(blow);
    }
    cx.turn_to_fighter(campaign, attacker)?;
    let (damage, row) = attack::land(&bout.attack, &blow, &bout.target, cx)?;
    match defender {
        Fighter::Character(id) => {
            let cause = campaign.name_of(attacker)?;
            wound_character(
                cx.sheet(campaign, id)?,
                damage,
                &row,
                bout.drain,
                &cause,
                cx,
            )?;
        }
        Fighter::Foe(id) => wound_foe(campaign, id, damage, &row, cx)?,
    }
    if blow.threshold && campaign.is_standing(defender) {
        threshold_effects(campaign, defender, cx)?;
    }
    Ok(blow)
}

fn is_foiled(campaign: &Campaign, clash: &Clash, bout: &Bout, cx: &mut Context) -> Outcome<bool> {
    cx.turn_to_fighter(campaign, clash.defender)?;
    if !bout.lacks.is_empty() && !clash.harms_anyway {
        cx.tell(Event::Unharmed);
        return Ok(true);
    }
    let Fighter::Character(id) = clash.defender else {
        return Ok(false);
    };
    let caught = bout.can_be_caught
        && clash.catches
        && checks::skill(
            campaign.character(id)?,
            Skill::CatchObject,
            0,
            Purpose::Catch,
            cx,
        )?;
    if caught {
        cx.tell(Event::Caught);
    }
    Ok(caught)
}

fn wound_character(
    character: &mut Character,
    damage: i64,
    row: &Row,
    drain: i64,
    cause: &Words,
    cx: &mut Context,
) -> Outcome {
    let falls = damage > 0 && hit_points::hurt(character, damage, cx);
    hit_points::suffer(character, row, cx)?;
    match drain {
        0 => {}
        levels if cx.rules.losses => hit_points::drain(character, levels, None, cause, cx)?,
        levels => cx.tell(Event::LosesLevels { levels }),
    }
    if falls && !character.dead {
        hit_points::face_death(character, cx)?;
    }
    cx.settle(character, Change::Wound);
    Ok(())
}

/// Whatever the source of the damage, the same things follow.
pub fn wound_foe(
    campaign: &mut Campaign,
    id: Id,
    damage: i64,
    row: &Row,
    cx: &mut Context,
) -> Outcome {
    cx.turn_to_fighter(campaign, Fighter::Foe(id))?;
    let foe = campaign.foe_mut(id)?;
    let stood = foe.hit_points > 0;
    foe.hit_points = if row.dies {
        0
    } else {
        monster_left(foe.hit_points, foe.maximum, damage, row.wound)
    };
    cx.tell(Event::Damaged {
        amount: damage,
        left: foe.hit_points,
    });
    if foe.hit_points > 0 {
        conditions::stun(&mut foe.conditions, row.stun, cx);
        if row.disarm {
            cx.tell(Event::Disarmed);
        }
    } else if stood {
        cx.tell(Event::Slain);
        let (band, _) = campaign.foe(id)?;
        if morale::is_due(band.members.len(), band.standing()) {
            cx.tell(Event::MoraleDue);
            campaign.band_mut(band.id)?.shaken = true;
        }
    }
    Ok(())
}

fn threshold_effects(campaign: &mut Campaign, defender: Fighter, cx: &mut Context) -> Outcome {
    if cx.rules.threshold_disarms && !resists(campaign, defender, cx)? {
        cx.tell(Event::Disarmed);
    }
    if cx.rules.threshold_stuns && !resists(campaign, defender, cx)? {
        conditions::stun(
            campaign.conditions_mut(defender)?,
            THRESHOLD_STUN_ROUNDS,
            cx,
        );
    }
    Ok(())
}

fn resists(campaign: &Campaign, defender: Fighter, cx: &mut Context) -> Outcome<bool> {
    let save = THRESHOLD_SAVE;
    match defender {
        Fighter::Character(id) => {
            checks::saving_throw(campaign.character(id)?, save, 0, Purpose::SaveInAFight, cx)
        }
        Fighter::Foe(id) => checks::save_against(
            save,
            campaign.foe(id)?.0.monster.saves[save],
            0,
            Purpose::Save,
            cx,
        ),
    }
}
