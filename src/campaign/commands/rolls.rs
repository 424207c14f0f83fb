//! Rolls made for their own sake, and the ones that are saved for later.

use super::{Order, remove};
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::{Save, SavedRoll};
use crate::dice::{Roll, parse};
use crate::refusal::Refusal;
use std::rc::Rc;

pub enum Rolls {
    Roll(String),
    Save(SavedRoll),
    Forget(usize),
}

fn read(text: &str) -> Result<Roll, Refusal> {
    parse(text).map_err(|mistake| mistake.refusal(text))
}

impl Order for Rolls {
    fn repeats(&self) -> bool {
        matches!(self, Self::Roll(_))
    }

    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        match self {
            Self::Roll(text) => {
                let roll = read(text)?;
                for _ in 0..roll.repeats {
                    let total = play.roll_as(Purpose::Free, &roll.expression, &roll.to_string())?;
                    let Some((comparison, target)) = &roll.test else { continue };
                    let purpose = if target.has_dice() { Purpose::Free } else { Purpose::Save };
                    let target = play.roll_as(purpose, target, &target.to_string())?;
                    if comparison.holds(total, target) {
                        tell!(play, TestPassed, total, comparison.sign(), target);
                    } else {
                        tell!(play, TestFailed, total, comparison.sign(), target);
                    }
                }
            }
            Self::Save(roll) => {
                read(&roll.notation)?;
                Rc::make_mut(&mut save.saved_rolls).push(roll.clone());
                tell!(play, RollSaved, roll.notation);
            }
            Self::Forget(place) => {
                let roll = remove(Rc::make_mut(&mut save.saved_rolls), *place)?;
                tell!(play, RollForgotten, roll.notation);
            }
        }
        Ok(())
    }
}
