//! Taking a character from one campaign to another.

use crate::campaign::character::Character;
use crate::units::{GameTime, Span};

impl Character {
    /// Moves the end of whatever is running, so that it has as long left on a
    /// clock that is so far ahead.
    pub fn postpone(&mut self, ahead: Span) {
        self.lineage.shift(ahead);
        let wounds = self
            .hit_points
            .losses
            .iter_mut()
            .map(|each| &mut each.until);
        let afflictions = self.life.afflictions.iter_mut().map(|each| &mut each.until);
        let of_companions = self
            .companions
            .iter_mut()
            .flat_map(|each| &mut each.conditions);
        let conditions = self
            .life
            .conditions
            .iter_mut()
            .chain(of_companions)
            .map(|each| &mut each.until);
        let upkeep = [&mut self.life.upkeep.due];
        for until in wounds
            .chain(afflictions)
            .chain(conditions)
            .chain(upkeep)
            .flatten()
        {
            *until = until.shifted(ahead);
        }
    }

    /// The latest date at which something is known to have happened to it.
    pub fn latest_date(&self) -> GameTime {
        let losses = self.hit_points.losses.iter().map(|loss| loss.time);
        losses
            .chain(self.life.history.iter().map(|mark| mark.time))
            .max()
            .unwrap_or_default()
    }

    /// Ends life in the wilds, with the hunger and thirst that came of it.
    pub fn leave_the_wilds(&mut self) {
        if self.life.afield.take().is_some() {
            self.life
                .afflictions
                .retain(|affliction| !affliction.is_privation());
        }
    }

    /// As it arrives in a campaign whose clock is so far ahead of the one that
    /// it left. Its employer and its place on the map stay behind.
    pub fn arriving(&self, ahead: Span) -> Character {
        let mut moved = Character {
            retainer: None,
            ..self.clone()
        };
        moved.leave_the_wilds();
        moved.redate(ahead);
        moved
    }

    /// Puts every date on a clock that is so far ahead. No time passes for it.
    pub fn redate(&mut self, ahead: Span) {
        self.postpone(ahead);
        let losses = self.hit_points.losses.iter_mut().map(|loss| &mut loss.time);
        let marks = self.life.history.iter_mut().map(|mark| &mut mark.time);
        for time in losses.chain(marks).chain(&mut self.spellbook.refilled) {
            *time = time.shifted(ahead);
        }
    }
}
