//! What a command has to hand while it runs: the dice, the rules, and a place for its events.

use super::character::Character;
use super::fight::Side;
use super::life::Change;
use super::log::{Event, Happening};
use crate::content::library::Library;
use crate::dice::{Cup, Expression, Faces, Notation, Rolled, Stop};
use crate::refusal::Refusal;
use crate::rules::abilities::Scores;
use crate::rules::house_rules::HouseRules;
use crate::term::Term;
use crate::value::{ToValue, Value, values};
use crate::words::{Language, Words};
use std::rc::Rc;

/// Keeps one huge command, such as ten years of rest, from flooding the log.
const MOST_EVENTS: usize = 1_100;
/// Whatever the dice say, a rule never applies more than this.
const LARGEST_RESULT: i64 = 999_999_999;

term!(Purpose "purpose" {
    Free "free",
    Attack "attack",
    Damage "damage",
    Save "save",
    SaveAgainstDrain "save-against-drain",
    HitPoints "hit-points",
    Check "check",
    Morale "morale",
    Number "number",
    Gold "gold",
    /// The six abilities follow in their own order.
    Strength "strength",
    Intelligence "intelligence",
    Wisdom "wisdom",
    Dexterity "dexterity",
    Constitution "constitution",
    Charisma "charisma",
    SaveInAFight "save-in-a-fight",
    ExtraAttack "extra-attack",
    Catch "catch",
    DeathTable "death-table",
    EndOfTraining "end-of-training",
    Healing "healing",
    DaysToHeal "days-to-heal",
    Duration "duration",
    Table "table",
    Reaction "reaction",
    Initiative "initiative",
    Party "party",
    Monsters "monsters",
    Lairs "lairs",
    Search "search",
    Encounter "encounter",
    Taming "taming",
});

impl Purpose {
    /// The player did not just ask for this roll, and would want to make it.
    fn falls_due(self) -> bool {
        matches!(
            self,
            Self::SaveAgainstDrain
                | Self::SaveInAFight
                | Self::ExtraAttack
                | Self::Catch
                | Self::DeathTable
                | Self::EndOfTraining
        )
    }

    pub fn of_side(side: Side) -> Self {
        if side == Side::Party { Self::Party } else { Self::Monsters }
    }
}

/// A die that the player must roll before the command can go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub who: Words,
    pub purpose: Purpose,
    pub notation: String,
    pub die: Faces,
    pub so_far: Vec<i64>,
    /// What has happened up to this roll.
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Needs(Box<Request>),
    Refused(Refusal),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Halt::Refused(refusal)
    }
}

pub type Done<T = ()> = Result<T, Halt>;

pub struct Play {
    pub rules: Rc<HouseRules>,
    pub library: Library,
    /// Of names that are made up and then become the player's own text.
    pub language: Language,
    pub cup: Cup,
    pub now: i64,
    /// Whom the next events are about.
    pub who: Words,
    /// The referee has set aside whichever rule forbids this command.
    pub overruled: bool,
    pub events: Vec<Event>,
}

/// Records an event: `tell!(play, Damaged, amount, left)`.
macro_rules! tell {
    ($play:expr, $what:ident $(, $value:expr)*) => {
        $play.tell($crate::campaign::log::Happening::$what, &[$(&$value),*])
    };
}

impl Play {
    pub fn turn_to(&mut self, character: &Character) {
        self.who = character.name.as_str().into();
    }

    pub fn tell(&mut self, what: Happening, particulars: &[&dyn ToValue]) {
        if self.events.len() < MOST_EVENTS {
            self.events.push(Event { time: self.now, who: self.who.clone(), what, values: values(particulars) });
        }
    }

    /// Takes back an earlier event of this sort, and gives its first number, so that what happens day after day
    /// is told once with its total. `about` is its second value.
    pub fn retract(&mut self, what: Happening, about: Option<Value>) -> i64 {
        let same = |event: &Event| {
            event.what == what && event.who == self.who && (about.is_none() || event.values.get(1) == about.as_ref())
        };
        match self.events.iter().rposition(same).map(|place| self.events.remove(place).values).as_deref() {
            Some([Value::Number(earlier), ..]) => *earlier,
            _ => 0,
        }
    }

    pub fn settle(&self, character: &mut Character, change: Change) {
        character.settle(&self.rules);
        character.mark(self.now, change, &self.rules);
    }

    /// Refuses on a rule of the game, unless the referee has overruled it.
    pub fn object(&mut self, objection: Option<Refusal>) -> Done {
        match objection {
            Some(_) if self.overruled => tell!(self, Overruled),
            Some(mut refusal) => {
                refusal.can_overrule = true;
                return Err(refusal.into());
            }
            None => {}
        }
        Ok(())
    }

    pub fn roll(&mut self, purpose: Purpose, expression: &Expression) -> Done<i64> {
        let total = self.roll_as(purpose, expression, &expression.to_string())?;
        Ok(total.clamp(-LARGEST_RESULT, LARGEST_RESULT))
    }

    pub fn roll_as(&mut self, purpose: Purpose, expression: &Expression, notation: &str) -> Done<i64> {
        let mut rolled = Rolled::default();
        self.cup.begin_roll(purpose.falls_due());
        match expression.roll(&mut self.cup, &mut rolled) {
            Ok(total) => {
                if expression.has_dice() || purpose == Purpose::Free {
                    tell!(
                        self,
                        Rolled,
                        purpose,
                        notation,
                        total,
                        Value::Kept(rolled.kept),
                        Value::Dropped(rolled.dropped)
                    );
                }
                Ok(total)
            }
            Err(Stop::Refused(refusal)) => Err(refusal.into()),
            Err(Stop::Needs(die)) => Err(Halt::Needs(Box::new(Request {
                who: self.who.clone(),
                purpose,
                notation: notation.into(),
                die,
                so_far: rolled.kept,
                events: self.events.clone(),
            }))),
        }
    }

    /// For the many small rolls that nobody wants to be asked for or told of, such as a horde's hit points.
    pub fn roll_aside(&mut self, dice: &Notation) -> Done<i64> {
        let Some(expression) = dice.expression()? else { return Ok(0) };
        match expression.roll(&mut self.cup.aside(), &mut Rolled::default()) {
            Ok(total) => Ok(total.clamp(-LARGEST_RESULT, LARGEST_RESULT)),
            Err(_) => Err(refusal!(EndlessRolling).into()),
        }
    }

    /// Three dice for each ability, in order.
    pub fn roll_scores(&mut self) -> Done<Scores> {
        let mut scores = Scores::default();
        for (score, ability) in scores.iter_mut().zip(&Purpose::ALL[Purpose::Strength.index()..]) {
            *score = self.roll(*ability, &Expression::dice(3, 6))?;
        }
        Ok(scores)
    }

    pub fn die(&mut self, purpose: Purpose, sides: i64) -> Done<i64> {
        self.roll(purpose, &Expression::dice(1, sides))
    }
}
