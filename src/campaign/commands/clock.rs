//! Moving the game clock.

use super::Order;
use crate::campaign::Save;
use crate::campaign::play::{Done, Play};
use crate::refusal::within;
use crate::rules::magic::{MEDITATION, NIGHTS_REST};
use crate::rules::time::YEAR;
use crate::value::Value;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub enum Clock {
    /// By so many seconds.
    Advance(i64),
    Sleep,
    Meditate,
}

impl Order for Clock {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let span = match self {
            Self::Advance(span) => *span,
            Self::Sleep => NIGHTS_REST,
            Self::Meditate => MEDITATION,
        };
        within(&"time", span, 1..=100 * YEAR)?;
        tell!(play, TimePassed, Value::Span(span));
        save.campaign.time += span;
        play.now = save.campaign.time;
        for character in save.campaign.characters.iter_mut().map(Rc::make_mut) {
            play.turn_to(character);
            if character.recovers_hourly(&play.rules) {
                character.spellbook.spent = character.spellbook.spent.after(span, character.level);
            }
            if !matches!(self, Self::Advance(_)) && character.wake(play.now, &play.rules) {
                tell!(play, Refreshed);
            }
        }
        Ok(())
    }
}
