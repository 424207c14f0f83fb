//! Rolling an attack and its damage.

use super::{gear, tables};
use crate::campaign::character::Character;
use crate::campaign::gear::Wielding;
use crate::campaign::log::event::{Event, Purpose};
use crate::content::table::Row;
use crate::engine::context::{Context, Outcome};
use crate::rules::attack::{ATTACK_DIE, Attack, Blow, Target, damage_dealt};

pub fn strike(
    character: &mut Character,
    wielding: Wielding,
    situational: i64,
    target: &Target,
    cx: &mut Context,
) -> Outcome {
    report(
        &character.attack(wielding, situational, &cx.rules)?,
        target,
        cx,
    )?;
    let weapon = character.weapon(wielding)?.clone();
    gear::shoot(character, &weapon, cx)
}

/// Rolls against a target that the app does not keep, and says what is left to
/// the referee.
pub fn report(attack: &Attack, target: &Target, cx: &mut Context) -> Outcome {
    let blow = swing(attack, target, Purpose::Attack, cx)?;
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

pub fn swing(
    attack: &Attack,
    target: &Target,
    purpose: Purpose,
    cx: &mut Context,
) -> Outcome<Blow> {
    let blow = attack.blow(cx.die(purpose, ATTACK_DIE)?, target, &cx.rules);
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
    Ok(blow)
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
