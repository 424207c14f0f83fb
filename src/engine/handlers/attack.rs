//! Rolling an attack and its damage.

use super::{conditions, gear, tables};
use crate::campaign::combat::Arms;
use crate::campaign::creature::Creature;
use crate::campaign::fight::Fighter;
use crate::campaign::gear::Wielding;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::state::Campaign;
use crate::content::knacks::Opponent;
use crate::content::monster::Monster;
use crate::content::table::Row;
use crate::engine::context::{Context, Outcome};
use crate::rules::attack::{Attack, Blow, Target, damage_dealt};
use crate::rules::conditions::ConditionKind;
use crate::rules::proficiency::Edge;
use crate::units::Id;

/// Begins a fighter's attack, and says whether it goes ahead. One who is
/// disarmed picks the weapon up instead, unless they draw another.
pub fn take_up(
    campaign: &mut Campaign,
    attacker: Fighter,
    arms: &Arms,
    cx: &mut Context,
) -> Outcome<bool> {
    let creature = campaign.creature(attacker)?;
    let must_pick_up = campaign.must_pick_up(creature, arms);
    let is_disarmed = creature.conditions().has(ConditionKind::Disarmed);
    cx.turn_to_fighter(campaign, attacker)?;
    if is_disarmed {
        campaign
            .conditions_mut(attacker)?
            .retain(|each| each.kind != ConditionKind::Disarmed);
    }
    if must_pick_up {
        cx.tell(Event::PicksUpWeapon);
        campaign.mark_acted(attacker);
        return Ok(false);
    }
    Ok(true)
}

/// Notes that the attack is made, and spends what it spends.
pub fn loose(campaign: &mut Campaign, attacker: Fighter, arms: &Arms, cx: &mut Context) -> Outcome {
    campaign.count_blow(attacker, arms)?;
    if let Some(stance) = campaign.stance_mut(attacker) {
        match arms {
            Arms::Wielded(wielding) => stance.wielding = Some(*wielding),
            Arms::Natural(attack) => stance.routine = attack.routine,
        }
    }
    if let (Fighter::Character(who), Arms::Wielded(wielding)) = (attacker, arms) {
        gear::spend_missile(campaign, who, *wielding, cx)?;
        if campaign
            .character(who)?
            .weapon_in_hand()
            .is_none_or(|held| held.id != wielding.gear)
        {
            gear::take_in_hand(campaign.character_mut(who)?, wielding.gear, cx)?;
        }
    }
    conditions::lift_kind(campaign, attacker, ConditionKind::Invisible, cx)
}

/// From the sheet, on someone whom the app does not keep.
pub fn strike(
    campaign: &mut Campaign,
    who: Id,
    wielding: Wielding,
    situational: i64,
    target: &Target,
    monster: Option<&Monster>,
    cx: &mut Context,
) -> Outcome {
    let (attacker, arms) = (Fighter::Character(who), Arms::Wielded(wielding));
    let creature = Creature::Character(cx.roller(campaign, who)?);
    cx.object(
        campaign
            .cannot_attack(creature)
            .or_else(|| creature.cannot_use(&arms))
            .or_else(|| campaign.cannot_act_again(creature)),
    )?;
    if take_up(campaign, attacker, &arms, cx)? {
        let (character, foe) = (
            campaign.character(who)?,
            Opponent {
                large: target.large,
                monster,
            },
        );
        let attack = character.attack_on(foe, wielding, situational, &cx.rules)?;
        report(&attack, target, character.edge, cx)?;
        loose(campaign, attacker, &arms, cx)?;
    }
    Ok(())
}

/// Rolls against a target that the app does not keep, and says what is left to
/// the referee.
pub fn report(attack: &Attack, target: &Target, edge: Edge, cx: &mut Context) -> Outcome {
    let blow = swing(attack, target, cx.d20(Purpose::Attack, edge)?, cx);
    let (damage, row) = land(attack, &blow, target, cx)?;
    let at_threshold = blow.hit && blow.threshold;
    let consequences = [
        (damage > 0, Event::Dealt { damage }),
        (row.stun > 0, Event::TargetStunned { rounds: row.stun }),
        (row.disarm, Event::TargetDisarmed),
        (row.wound > 0, Event::TargetWounded { cap: row.wound }),
        (at_threshold && cx.rules.threshold_disarms, Event::MayDisarm),
        (at_threshold && cx.rules.threshold_stuns, Event::MayStun),
        (
            at_threshold && cx.rules.threshold_extra_attack,
            Event::ExtraAttack,
        ),
    ];
    for (_, event) in consequences.into_iter().filter(|(follows, _)| *follows) {
        cx.tell(event);
    }
    Ok(())
}

pub fn swing(attack: &Attack, target: &Target, face: i64, cx: &mut Context) -> Blow {
    let blow = attack.blow(face, target, &cx.rules);
    let (weapon, reaches) = (attack.name.clone(), blow.reaches);
    cx.tell(match target.ac {
        _ if !blow.hit => Event::Missed { weapon, reaches },
        Some(_) => Event::Hit { weapon, reaches },
        None => Event::HitUpTo { weapon, reaches },
    });
    if blow.threshold {
        cx.tell(Event::Threshold {
            threshold: attack.threshold(),
        });
    }
    if blow.critical {
        cx.tell(Event::Critical);
    }
    blow
}

/// The damage of a blow, and the row of a critical table if one is rolled on.
pub fn land(
    attack: &Attack,
    blow: &Blow,
    target: &Target,
    cx: &mut Context,
) -> Outcome<(i64, Row)> {
    let Some(dice) = attack.damage_of(blow, &cx.rules) else {
        return Ok((0, Row::default()));
    };
    let damage = damage_dealt(cx.roll(Purpose::Damage, &dice)?);
    let Some(table) = cx
        .rules
        .critical_effect
        .table(attack.weapon, target.armour)
        .filter(|_| blow.critical)
    else {
        return Ok((damage, Row::default()));
    };
    let row = tables::consult(&*cx.library.table(&table)?, Purpose::Table, cx)?;
    let extra = cx.roll_any(Purpose::Damage, &row.damage)?.unwrap_or(0);
    Ok((damage + extra.max(0), row))
}
