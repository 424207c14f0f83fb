//! Damage and healing, the losses that lower the maximum, and their cures.

use super::{checks, conditions, tables};
use crate::campaign::character::Character;
use crate::campaign::life::Change;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::sheet::slots::SlotPool;
use crate::content::table::Row;
use crate::engine::context::{Context, Outcome};
use crate::rules::conditions::ConditionKind;
use crate::rules::hit_points::{
    FATAL_DRAIN, Layer, Loss, SAVE_AGAINST_DRAIN, drain_points, left_after_losing,
};
use crate::rules::recovery::{RAISED_HIT_POINTS, Raising};
use crate::units::{self, AMOUNT, Id, Level, Span, Words};

const DEATH_TABLE: &str = "house/death";

pub fn damage(character: &mut Character, amount: i64, cx: &mut Context) -> Outcome {
    if hurt(character, amount, cx) {
        face_death(character, cx)
    } else {
        Ok(())
    }
}

/// Says whether the blow leaves a living character at 0 HP.
pub fn hurt(character: &mut Character, amount: i64, cx: &mut Context) -> bool {
    let left = (character.hit_points.current - amount).max(0);
    character.hit_points.current = left;
    cx.tell(Event::Damaged { amount, left });
    if amount > 0 {
        conditions::wake(&mut character.life.conditions, cx);
    }
    amount > 0 && left == 0 && !character.dead
}

/// Only a light outlasts its bearer.
pub fn die(character: &mut Character, cx: &mut Context) {
    character.dead = true;
    character.hit_points.current = 0;
    character
        .life
        .conditions
        .retain(|each| each.kind == ConditionKind::Light);
    cx.tell(Event::Died);
}

pub fn face_death(character: &mut Character, cx: &mut Context) -> Outcome {
    cx.tell(Event::Falls);
    if cx.is_rehearsal && !cx.rules.death_table {
        die(character, cx);
    }
    // Damage must land even if the table has not loaded.
    if let Some(table) = cx
        .library
        .table(DEATH_TABLE)
        .ok()
        .filter(|_| cx.rules.death_table)
    {
        suffer(
            character,
            &tables::consult(&table, Purpose::DeathTable, cx)?,
            cx,
        )?;
    }
    Ok(())
}

/// All of a table's row but its damage, which belongs to the blow.
pub fn suffer(character: &mut Character, row: &Row, cx: &mut Context) -> Outcome {
    if row.dies {
        die(character, cx);
        return Ok(());
    }
    character.hit_points.current = character.hit_points.current.max(row.hit_points);
    conditions::stun(&mut character.life.conditions, row.stun, cx);
    if row.disarm {
        conditions::disarm(&mut character.life.conditions, cx);
    }
    if row.wound > 0 && cx.rules.losses {
        let days = cx.roll_any(Purpose::DaysToHeal, &row.days)?;
        let until = cx.after(days.map(|days| Span::days(days.clamp(1, *AMOUNT.end()))));
        lose(
            character,
            Loss {
                cause: row.text.clone(),
                until,
                ..Loss::new(Layer::Wound, row.wound)
            },
            cx,
        )?;
    }
    Ok(())
}

pub fn heal(character: &mut Character, amount: i64, cx: &mut Context) -> Outcome {
    character.check_alive()?;
    let amount = amount
        .min(character.maximum(&cx.rules) - character.hit_points.current)
        .max(0);
    character.hit_points.current += amount;
    cx.tell(Event::Healed {
        amount,
        current: character.hit_points.current,
    });
    Ok(())
}

pub fn drain(
    character: &mut Character,
    levels: i64,
    saved: Option<bool>,
    cause: &Words,
    cx: &mut Context,
) -> Outcome {
    if character.hit_points.drain() == FATAL_DRAIN {
        return Ok(character.check_alive()?);
    }
    for _ in 0..levels {
        let saved = match saved {
            Some(saved) => saved,
            None => checks::saving_throw(
                character,
                SAVE_AGAINST_DRAIN,
                0,
                Purpose::SaveAgainstDrain,
                cx,
            )?,
        };
        lose(
            character,
            Loss {
                cause: cause.clone(),
                ..Loss::new(Layer::Drain, drain_points(saved))
            },
            cx,
        )?;
        if character.hit_points.drain() == FATAL_DRAIN {
            break;
        }
    }
    Ok(())
}

/// Drain by the book. In real play it is left to the referee.
pub fn lose_levels(character: &mut Character, levels: i64, cx: &mut Context) {
    let level = character.highest_level().0;
    let mut careers = character.careers();
    for career in &mut careers {
        career.level = Level(career.level.0 - levels).max(Level::FIRST);
    }
    character.set_careers(careers);
    let highest = character
        .pools()
        .iter()
        .map(SlotPool::highest)
        .max()
        .unwrap_or_default();
    let book = &mut character.spellbook;
    let known = &book.known;
    book.memorised.retain(|each| {
        known
            .iter()
            .any(|known| known.spell.id == each.form.spell && known.spell.level <= highest)
    });
    let ledger = &mut character.hit_points;
    let full = left_after_losing(levels, level, ledger.full);
    ledger.current = (ledger.current - (ledger.full - full)).max(ledger.current.min(1));
    ledger.full = full.max(1);
    if levels >= level {
        die(character, cx);
    }
}

/// Enters the loss in the ledger, as of now.
pub fn lose(character: &mut Character, loss: Loss, cx: &mut Context) -> Outcome {
    let Loss {
        layer,
        amount,
        hardship,
        ..
    } = loss;
    let name = loss.cause.clone();
    let loss = Loss {
        id: cx.dice.id(),
        time: cx.now,
        ..loss
    };
    let (dice, before) = (character.hit_dice(), character.maximum(&cx.rules));
    let lost = if layer == Layer::Wasting {
        character.hit_points.waste(loss, &dice)
    } else {
        character.hit_points.losses.push(loss);
        amount
    };
    let (maximum, total) = (character.maximum(&cx.rules), character.hit_points.drain());
    let (event, change) = match layer {
        Layer::Wasting if lost < amount => (
            Event::WastedToTheBone {
                lost,
                hardship,
                name,
                maximum,
            },
            Change::Wasting,
        ),
        Layer::Wasting => (
            Event::Wasted {
                lost,
                hardship,
                name,
                maximum,
            },
            Change::Wasting,
        ),
        Layer::Drain => (
            Event::Drained {
                points: amount,
                total,
                maximum,
            },
            Change::Drain,
        ),
        Layer::Wound if maximum == before => (
            Event::WoundChangesNothing {
                cap: amount,
                maximum,
            },
            Change::Wound,
        ),
        Layer::Wound => (
            Event::Wounded {
                cap: amount,
                maximum,
            },
            Change::Wound,
        ),
        Layer::FlatCurse => (Event::Cursed { amount, maximum }, Change::Curse),
        Layer::PercentCurse => (
            Event::CursedByPercent {
                percent: amount,
                maximum,
            },
            Change::Curse,
        ),
    };
    cx.tell(event);
    if total == FATAL_DRAIN && !character.dead {
        die(character, cx);
    }
    cx.settle(character, change);
    Ok(())
}

pub fn cure(character: &mut Character, loss: Id, cx: &mut Context) -> Outcome {
    let loss = units::remove(&mut character.hit_points.losses, loss).ok_or(Refusal::Gone)?;
    cx.tell(Event::Cured {
        layer: loss.layer,
        maximum: character.maximum(&cx.rules),
    });
    cx.settle(character, Change::Cure);
    Ok(())
}

pub fn restore(character: &mut Character, cx: &mut Context) -> Outcome {
    let points = character.hit_points.restore(&cx.rules);
    cx.tell(Event::DrainRestored {
        points,
        maximum: character.maximum(&cx.rules),
    });
    cx.settle(character, Change::Cure);
    Ok(())
}

pub fn raise(character: &mut Character, raising: Raising, cx: &mut Context) -> Outcome {
    if !character.dead {
        return Err(Refusal::NotDead {
            name: character.called(),
        }
        .into());
    } else if character.hit_points.drain() >= FATAL_DRAIN {
        return Err(Refusal::NeedsRestoration.into());
    }
    let before = character.reckon(&cx.rules).base;
    if cx.rules.raising_rerolls {
        let total = cx.roll_hit_points(
            Purpose::HitPoints,
            &character.raising_roll(raising, &cx.rules),
        )?;
        if raising.keeps(total.hit_points, before) {
            character.hit_points.renew(total.hit_points);
            character.hit_points.carried = total.carried;
        }
    }
    character.dead = false;
    character.hit_points.current = RAISED_HIT_POINTS;
    character.life.afflictions.clear();
    character.life.conditions.clear();
    cx.tell(Event::Raised {
        base: character.reckon(&cx.rules).base,
        before,
    });
    cx.settle(character, Change::Raised);
    Ok(())
}
