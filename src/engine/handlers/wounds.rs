//! Damage, healing and death, for characters and monsters alike. Whatever the
//! source, the same things follow.

use super::{conditions, hit_points, regeneration};
use crate::campaign::character::Character;
use crate::campaign::fight::Fighter;
use crate::campaign::life::Change;
use crate::campaign::log::event::{Event, Figure};
use crate::campaign::state::Campaign;
use crate::content::table::Row;
use crate::engine::context::{Context, Outcome};
use crate::rules::conditions::ConditionKind;
use crate::rules::damage::DamageKind;
use crate::rules::hit_points::monster_left;
use crate::rules::morale;
use crate::units::{Id, Words};

/// What a blow or an effect does, after saves and defences.
#[derive(Default)]
pub struct Wound {
    pub damage: i64,
    pub kinds: Vec<DamageKind>,
    /// Of a critical table.
    pub row: Row,
    /// In levels.
    pub drain: i64,
    pub cause: Words,
}

pub fn inflict(
    campaign: &mut Campaign,
    target: Fighter,
    wound: &Wound,
    cx: &mut Context,
) -> Outcome {
    cx.turn_to_fighter(campaign, target)?;
    match target {
        Fighter::Character(id) => on_character(campaign.character_mut(id)?, wound, cx),
        Fighter::Foe(id) => on_foe(campaign, id, wound, cx),
    }
}

fn on_character(character: &mut Character, wound: &Wound, cx: &mut Context) -> Outcome {
    let falls = wound.damage > 0 && hit_points::hurt(character, wound.damage, cx);
    hit_points::suffer(character, &wound.row, cx)?;
    match wound.drain {
        0 => {}
        levels if cx.rules.losses => hit_points::drain(character, levels, None, &wound.cause, cx)?,
        levels if cx.is_rehearsal => hit_points::lose_levels(character, levels, cx),
        levels => cx.tell(Event::LosesLevels { levels }),
    }
    if falls && !character.dead {
        hit_points::face_death(character, cx)?;
    }
    cx.settle(character, Change::Wound);
    Ok(())
}

fn on_foe(campaign: &mut Campaign, id: Id, wound: &Wound, cx: &mut Context) -> Outcome {
    let Wound {
        damage, ref row, ..
    } = *wound;
    let can_be_disarmed = campaign.creature(Fighter::Foe(id))?.can_be_disarmed();
    let monster = campaign.foe(id)?.0.monster.clone();
    let foe = campaign.foe_mut(id)?;
    let stood = foe.hit_points > 0;
    let left = if row.dies {
        0
    } else {
        monster_left(foe.hit_points, foe.maximum, damage, row.wound)
    };
    let is_hurt = damage > 0 || left < foe.hit_points;
    foe.hit_points = left;
    if is_hurt {
        cx.tell(Event::Damaged {
            amount: damage,
            left,
        });
    }
    if left > 0 {
        if is_hurt {
            conditions::wake(&mut foe.conditions, cx);
        }
        conditions::stun(&mut foe.conditions, row.stun, cx);
        if row.disarm && can_be_disarmed {
            conditions::disarm(&mut foe.conditions, cx);
        }
        if wound.drain > 0 {
            cx.tell(Event::LosesLevels {
                levels: wound.drain,
            });
        }
    } else if stood {
        slay(campaign, id, cx)?;
    }
    match &monster.defences.regeneration {
        Some(regeneration) if is_hurt => regeneration::after_wound(
            campaign.foe_mut(id)?,
            regeneration,
            damage,
            &wound.kinds,
            stood,
            cx,
        ),
        _ => Ok(()),
    }
}

fn slay(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let band = campaign.foe(id)?.0.id;
    let foe = campaign.foe_mut(id)?;
    (foe.hit_points, foe.mends) = (0, None);
    foe.conditions.clear();
    cx.tell(Event::Slain);
    let band = campaign.band_mut(band)?;
    let checks = morale::checks_due(band.members.len(), band.standing());
    if checks > band.checks {
        band.checks = checks;
        if !std::mem::replace(&mut band.shaken, true) && band.is_morale_due() {
            cx.tell(Event::MoraleDue);
        }
    }
    Ok(())
}

/// Outright, with no death table and no rising again.
pub fn kill(campaign: &mut Campaign, target: Fighter, cx: &mut Context) -> Outcome {
    match target {
        Fighter::Character(id) => {
            hit_points::die(campaign.character_mut(id)?, cx);
            Ok(())
        }
        Fighter::Foe(id) => slay(campaign, id, cx),
    }
}

pub fn heal(campaign: &mut Campaign, target: Fighter, amount: i64, cx: &mut Context) -> Outcome {
    let foe = match target {
        Fighter::Character(id) => return hit_points::heal(campaign.character_mut(id)?, amount, cx),
        Fighter::Foe(id) => campaign.foe_mut(id)?,
    };
    let amount = amount.min(foe.maximum - foe.hit_points).max(0);
    foe.hit_points += amount;
    foe.conditions
        .retain(|each| amount == 0 || each.kind != ConditionKind::Rising);
    cx.tell(Event::Healed {
        amount,
        current: foe.hit_points,
    });
    Ok(())
}

pub fn damage_foe(
    campaign: &mut Campaign,
    id: Id,
    damage: i64,
    kind: Option<DamageKind>,
    cx: &mut Context,
) -> Outcome {
    cx.object(campaign.creature(Fighter::Foe(id))?.cannot_be_targeted())?;
    let wound = Wound {
        damage,
        kinds: Vec::from_iter(kind),
        ..Wound::default()
    };
    inflict(campaign, Fighter::Foe(id), &wound, cx)
}

pub fn set_hit_points(campaign: &mut Campaign, id: Id, to: i64, cx: &mut Context) -> Outcome {
    cx.turn_to_fighter(campaign, Fighter::Foe(id))?;
    let foe = campaign.foe_mut(id)?;
    let from = std::mem::replace(&mut foe.hit_points, to);
    cx.tell(Event::Changed {
        figure: Figure::HitPoints,
        from,
        to,
    });
    foe.maximum = foe.maximum.max(to);
    if to > 0 {
        foe.conditions
            .retain(|each| each.kind != ConditionKind::Rising);
    } else if from > 0 {
        slay(campaign, id, cx)?;
    }
    match campaign.foe(id)?.0.monster.defences.regeneration.clone() {
        Some(regeneration) if to < from => regeneration::after_wound(
            campaign.foe_mut(id)?,
            &regeneration,
            from - to,
            &[],
            true,
            cx,
        ),
        _ => Ok(()),
    }
}
