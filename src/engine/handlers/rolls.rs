//! Rolls made for their own sake, and the ones that are saved for later.

use super::bin;
use crate::campaign::bin::Thing;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::saved_roll::SavedRoll;
use crate::dice;
use crate::engine::context::{Context, Outcome};
use crate::units::{self, Id};

pub fn roll(notation: &str, cx: &mut Context) -> Outcome {
    let roll = dice::parse(notation)?;
    for _ in 0..roll.repeats {
        let total = cx.roll_as(Purpose::Free, &roll.expression, roll.to_string())?;
        let Some((comparison, target)) = &roll.test else {
            continue;
        };
        let purpose = if target.has_dice() {
            Purpose::Free
        } else {
            Purpose::Save
        };
        let (comparison, target) = (
            *comparison,
            cx.roll_as(purpose, target, target.to_string())?,
        );
        cx.tell(if comparison.holds(total, target) {
            Event::TestPassed {
                total,
                comparison,
                target,
            }
        } else {
            Event::TestFailed {
                total,
                comparison,
                target,
            }
        });
    }
    Ok(())
}

pub fn keep(save: &mut Save, name: String, notation: String, cx: &mut Context) -> Outcome {
    dice::parse(&notation)?;
    cx.tell(Event::RollSaved {
        notation: notation.clone(),
    });
    save.saved_rolls.push(SavedRoll {
        id: cx.dice.id(),
        name,
        notation,
    });
    Ok(())
}

pub fn remove(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let roll = units::remove(&mut save.saved_rolls, id).ok_or(Refusal::Gone)?;
    cx.tell(Event::RollForgotten {
        notation: roll.notation.clone(),
    });
    bin::put_quietly(save, Thing::SavedRoll(roll), cx);
    Ok(())
}
