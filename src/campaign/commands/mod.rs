//! Everything that a tap can ask for, a file for each noun.

pub mod attack;
pub mod clash;
pub mod clock;
pub mod creation;
pub mod days;
pub mod exploring;
pub mod fight;
pub mod gear;
pub mod groups;
pub mod hit_points;
pub mod homebrew;
pub mod import;
pub mod lairs;
pub mod magic;
pub mod mapping;
pub mod party;
pub mod provisions;
pub mod recovery;
pub mod rolls;
pub mod roster;
pub mod routine;
pub mod sheet;
pub mod skills;
pub mod tables;
pub mod taming;
pub mod training;
pub mod watch;
pub mod workshop;

use super::character::Character;
use super::life::Change;
use super::play::{Done, Play};
use super::{Id, Save};
use std::rc::Rc;

pub type Command = Rc<dyn Order>;

/// A change to the save. It works on a copy, so one that halts part-way changes nothing.
pub trait Order {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done;

    /// Whether a player may well want the very same again.
    fn repeats(&self) -> bool {
        false
    }

    fn replaces_log(&self) -> bool {
        false
    }

    fn command(self) -> Command
    where
        Self: Sized + 'static,
    {
        Rc::new(self)
    }
}

/// A change to one character.
pub trait Deed {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done;

    /// Whether a player may well want the very same again.
    fn repeats(&self) -> bool {
        false
    }

    fn by(self, character: Id) -> Command
    where
        Self: Sized + 'static,
    {
        By(character, Box::new(self)).command()
    }
}

struct By(Id, Box<dyn Deed>);

impl Order for By {
    fn repeats(&self) -> bool {
        self.1.repeats()
    }

    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        carry_out(&*self.1, save.campaign.character_mut(self.0)?, play)
    }
}

pub fn carry_out(deed: &dyn Deed, character: &mut Character, play: &mut Play) -> Done {
    play.turn_to(character);
    deed.apply(character, play)?;
    play.settle(character, Change::Written);
    Ok(())
}

/// The element that a command names by its place in a list.
fn at<T>(list: &mut [T], place: usize) -> Done<&mut T> {
    list.get_mut(place).ok_or_else(|| refusal!(Gone).into())
}

fn remove<T>(list: &mut Vec<T>, place: usize) -> Done<T> {
    at(list, place)?;
    Ok(list.remove(place))
}
