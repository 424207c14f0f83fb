//! Damage and healing, the losses that lower the maximum, and their cures.

use super::sheet::saving_throw;
use super::tables::face_death;
use super::{Deed, remove};
use crate::campaign::character::Character;
use crate::campaign::life::Change;
use crate::campaign::play::{Done, Play, Purpose};
use crate::refusal::{AMOUNT, within};
use crate::rules::abilities::SavingThrow;
use crate::rules::hit_points::{DRAIN_ON_A_SAVE, DRAIN_PER_HIT, FATAL_DRAIN, Layer, Loss};
use crate::words::Words;

pub enum HitPoints {
    Damage(i64),
    Heal(i64),
    /// A draining hit. With `saved` unknown, the save is rolled for each level.
    Drain {
        levels: i64,
        saved: Option<bool>,
        cause: Words,
    },
    Lose(Loss),
    /// By place in the ledger.
    Cure(usize),
    Restoration,
}

impl Deed for HitPoints {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match self {
            Self::Damage(amount) => {
                within(&Purpose::Damage, *amount, AMOUNT)?;
                if hurt(character, *amount, play) {
                    face_death(character, play)?;
                }
            }
            Self::Heal(amount) => {
                within(&Purpose::HitPoints, *amount, AMOUNT)?;
                if character.dead {
                    return Err(refusal!(Dead, character.name).into());
                }
                heal(character, *amount, play);
            }
            Self::Drain { levels, saved, cause } => drain(character, *levels, *saved, cause, play)?,
            Self::Lose(loss) => lose(character, loss.clone(), play)?,
            Self::Cure(place) => {
                let loss = remove(&mut character.hit_points.losses, *place)?;
                tell!(play, Cured, loss.layer, character.maximum(&play.rules));
                play.settle(character, Change::Cure);
            }
            Self::Restoration => {
                let points = character.hit_points.relieve(Layer::Drain, play.rules.restoration_points());
                tell!(play, DrainRestored, points, character.maximum(&play.rules));
                play.settle(character, Change::Cure);
            }
        }
        Ok(())
    }
}

/// Says whether the blow leaves a living character at 0 HP.
pub fn hurt(character: &mut Character, amount: i64, play: &mut Play) -> bool {
    character.hit_points.current = (character.hit_points.current - amount).max(0);
    tell!(play, Damaged, amount, character.hit_points.current);
    amount > 0 && character.hit_points.current == 0 && !character.dead
}

pub fn heal(character: &mut Character, amount: i64, play: &mut Play) {
    let healed = amount.min(character.maximum(&play.rules) - character.hit_points.current).max(0);
    character.hit_points.current += healed;
    tell!(play, Healed, healed, character.hit_points.current);
}

pub fn drain(character: &mut Character, levels: i64, saved: Option<bool>, cause: &Words, play: &mut Play) -> Done {
    within(&Layer::Drain, levels, 1..=10)?;
    for _ in 0..levels {
        if character.hit_points.drain() == FATAL_DRAIN {
            break;
        }
        let saved = match saved {
            Some(saved) => saved,
            None => saving_throw(character, SavingThrow::Death, 0, Purpose::SaveAgainstDrain, play)?,
        };
        let points = if saved { DRAIN_ON_A_SAVE } else { DRAIN_PER_HIT };
        lose(character, Loss { cause: cause.clone(), ..Loss::new(Layer::Drain, points) }, play)?;
    }
    Ok(())
}

pub fn lose(character: &mut Character, mut loss: Loss, play: &mut Play) -> Done {
    within(&loss.layer, loss.amount, 1..=loss.layer.largest())?;
    loss.time = play.now;
    let (layer, amount, hardship) = (loss.layer, loss.amount, loss.hardship);
    let (dice, before) = (character.hit_dice(), character.maximum(&play.rules));
    let lost = if layer == Layer::Wasting {
        character.hit_points.waste(loss, &dice)
    } else {
        character.hit_points.losses.push(loss);
        amount
    };
    let maximum = character.maximum(&play.rules);
    match layer {
        Layer::Wasting if lost < amount => tell!(play, WastedToTheBone, lost, hardship, maximum),
        Layer::Wasting => tell!(play, Wasted, lost, hardship, maximum),
        Layer::Drain => tell!(play, Drained, amount, character.hit_points.drain(), maximum),
        Layer::Wound if maximum == before => tell!(play, WoundChangesNothing, amount, maximum),
        Layer::Wound => tell!(play, Wounded, amount, maximum),
        Layer::FlatCurse => tell!(play, Cursed, amount, maximum),
        Layer::PercentCurse => tell!(play, CursedByPercent, amount, maximum),
    }
    if character.hit_points.drain() == FATAL_DRAIN && !character.dead {
        tell!(play, Died);
    }
    let change = match layer {
        Layer::Wasting => Change::Wasting,
        Layer::Drain => Change::Drain,
        Layer::Wound => Change::Wound,
        _ => Change::Curse,
    };
    play.settle(character, change);
    Ok(())
}
