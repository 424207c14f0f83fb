//! Moving the game clock.
//!
//! Time jumps from one thing that falls due to the next, in order across the whole party. So a long
//! span costs no more than what happens in it, and comes out exactly as many short ones would.

use super::{Order, days};
use crate::campaign::log::{Event, Happening};
use crate::campaign::play::{Done, Play};
use crate::campaign::session::{Attempt, Session};
use crate::campaign::{Campaign, Save, fight::Fighter};
use crate::content::class::Casting;
use crate::dice::{Asking, Cup};
use crate::refusal::within;
use crate::rules::magic::{MEDITATION, NIGHTS_REST};
use crate::rules::time::{DAY, YEAR};
use crate::value::Value;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub enum Clock {
    /// By so many seconds. A span of a day or more includes its nights' sleep.
    Advance(i64),
    Sleep,
    Meditate,
}

impl Order for Clock {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let span = match self {
            Self::Advance(span) => *span,
            Self::Sleep => NIGHTS_REST,
            Self::Meditate if play.rules.meditation => MEDITATION,
            Self::Meditate => return Err(refusal!(SwitchedOff).into()),
        };
        within(&"time", span, 1..=100 * YEAR)?;
        tell!(play, TimePassed, Value::Span(span));
        advance(&mut save.campaign, span, span >= DAY, play)?;
        for character in save.campaign.characters.iter_mut().filter(|character| !character.dead) {
            if matches!(self, Self::Sleep)
                || (matches!(self, Self::Meditate) && character.class.casting == Casting::Points)
            {
                days::wake(Rc::make_mut(character), play);
            }
        }
        Ok(())
    }
}

pub fn advance(campaign: &mut Campaign, span: i64, nights: bool, play: &mut Play) -> Done {
    let (start, end) = (campaign.time, campaign.time + span);
    let living = campaign.characters.iter_mut().filter(|character| !character.dead).map(Rc::make_mut);
    // Each character has a clock of their own, which catches up when something of theirs falls due.
    let mut clocks: Vec<_> =
        living.map(|character| (days::next_due(character, start, nights, &play.rules), start, character)).collect();
    while let Some((due, time, character)) =
        clocks.iter_mut().min_by_key(|clock| clock.0).filter(|clock| clock.0 <= end)
    {
        play.now = *due;
        days::live(character, *due - *time, nights, play)?;
        (*time, *due) = (*due, days::next_due(character, *due, nights, &play.rules));
    }
    play.now = end;
    for (_, time, character) in clocks {
        days::live(character, end - time, nights, play)?;
    }
    campaign.time = end;
    let sizes: Vec<usize> =
        campaign.fight.iter().flat_map(|fight| &fight.bands).map(|band| band.members.len()).collect();
    for (band, size) in sizes.into_iter().enumerate() {
        for place in 0..size {
            play.who = campaign.name_of(Fighter::Foe(band, place))?;
            days::end_effects(&mut campaign.foe_mut(band, place)?.effects, play);
        }
    }
    play.who = Default::default();
    Ok(())
}

/// What would fall due within the span, leaving out all that depends on dice yet to be rolled.
pub fn forecast(save: &Rc<Save>, span: i64) -> Done<Vec<Event>> {
    use Happening::*;
    let session = Session::sharing(save.clone());
    let (_, entry) = session.preview(&Attempt::new(Clock::Advance(span).command(), Cup::new(0, Asking::Never)))?;
    let foreseen = |event: &&Event| {
        !matches!(event.what, TimePassed | Rolled | Healed | Levelled | Improved | NotImproved | SkillPoints)
    };
    Ok(entry.events.iter().filter(foreseen).cloned().collect())
}
