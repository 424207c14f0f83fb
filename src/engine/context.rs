//! What a command has to hand while it runs: the dice, the rules, and a place
//! for its events.

use crate::campaign::character::Character;
use crate::campaign::fight::Fighter;
use crate::campaign::life::Change;
use crate::campaign::log::entry::{LogLine, Subject};
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::content::library::Library;
use crate::dice::{DiceError, DiceSource, Digit, Expression, Faces, Notation, Rolled, Stop};
use crate::rules::abilities::Scores;
use crate::rules::creation;
use crate::rules::hit_dice::{Gain, HitPointRoll};
use crate::rules::house_rules::HouseRules;
use crate::rules::proficiency::Edge;
use crate::units::{Ability, GameTime, Id, Language, SCORE, Span, Words};
use std::sync::Arc;
use strum::VariantArray;

/// Whatever the dice say, a rule never applies more than this.
const LARGEST_RESULT: i64 = 999_999_999;

/// A die that the player must roll before the command can go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub who: Words,
    pub purpose: Purpose,
    pub notation: String,
    pub die: Faces,
    pub digit: Option<Digit>,
    /// How many dice are rolled together, if each is read by itself.
    pub handful: Option<usize>,
    pub so_far: Vec<i64>,
    /// What has happened up to this roll.
    pub lines: Vec<LogLine>,
}

/// Why a command stopped short, changing nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Needs(Box<Request>),
    Refused(Refusal),
    /// By a rule of the game, which the referee may overrule.
    Forbidden(Refusal),
}

impl<T: Into<Refusal>> From<T> for Halt {
    fn from(reason: T) -> Self {
        Halt::Refused(reason.into())
    }
}

pub type Outcome<T = ()> = Result<T, Halt>;

pub struct Context {
    pub rules: Arc<HouseRules>,
    pub library: Library,
    /// Of names that are made up and then become the player's own text.
    pub language: Language,
    pub dice: DiceSource,
    pub now: GameTime,
    /// Whom the next events are about.
    pub who: Subject,
    /// The referee has set aside whichever rule forbids this command.
    pub overruled: bool,
    /// Nobody is watching, so nothing is told, and the book settles what would be
    /// left to the referee.
    pub is_rehearsal: bool,
    pub lines: Vec<LogLine>,
    /// The lines that later ones have summed up.
    pub retracted: Vec<LogLine>,
}

impl Context {
    pub fn new(campaign: &Campaign, library: Library, dice: DiceSource) -> Self {
        Context {
            rules: campaign.rules.clone(),
            library,
            language: Language::English,
            dice,
            now: campaign.time,
            who: Subject::default(),
            overruled: false,
            is_rehearsal: false,
            lines: Vec::new(),
            retracted: Vec::new(),
        }
    }

    pub fn turn_to(&mut self, character: &Character) {
        if !self.is_rehearsal {
            self.who = character.subject();
        }
    }

    pub fn turn_to_fighter(&mut self, campaign: &Campaign, fighter: Fighter) -> Outcome {
        if !self.is_rehearsal {
            self.who = campaign.creature(fighter)?.subject();
        }
        Ok(())
    }

    /// The character that a command is about, whom its events then name.
    pub fn sheet<'a>(&mut self, campaign: &'a mut Campaign, id: Id) -> Outcome<&'a mut Character> {
        let character = campaign.character_mut(id)?;
        self.turn_to(character);
        Ok(character)
    }

    /// As [`Self::sheet`], for a roll that writes nothing on it.
    pub fn roller<'a>(&mut self, campaign: &'a Campaign, id: Id) -> Outcome<&'a Character> {
        let character = campaign.character(id)?;
        self.turn_to(character);
        Ok(character)
    }

    pub fn tell(&mut self, event: Event) {
        if !self.is_rehearsal {
            self.lines.push(LogLine {
                time: self.now,
                who: self.who.clone(),
                event,
            });
        }
    }

    /// Takes back the subject's latest event that `read` makes something of, so
    /// that what happens day after day is told once, with its total.
    pub fn retract<T>(&mut self, read: impl Fn(&Event) -> Option<T>) -> Option<T> {
        let mut own = self
            .lines
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, line)| line.who.characters == self.who.characters);
        let (place, found) = own.find_map(|(place, line)| Some((place, read(&line.event)?)))?;
        self.retracted.push(self.lines.remove(place));
        Some(found)
    }

    pub fn settle(&self, character: &mut Character, change: Change) {
        character.settle(self.now, change, &self.rules);
    }

    /// When something that begins now ends, if it does.
    pub fn after(&self, lasts: Option<Span>) -> Option<GameTime> {
        lasts.map(|span| self.now + span)
    }

    /// Stops on a rule of the game, unless the referee has overruled it.
    pub fn object(&mut self, objection: Option<Refusal>) -> Outcome {
        match objection {
            Some(refusal) if refusal.is_final() => return Err(refusal.into()),
            Some(_) if self.overruled => self.tell(Event::Overruled),
            Some(refusal) => return Err(Halt::Forbidden(refusal)),
            None => {}
        }
        Ok(())
    }

    pub fn roll(&mut self, purpose: Purpose, expression: &Expression) -> Outcome<i64> {
        let total = if self.is_rehearsal {
            self.throw(purpose, expression, "", None)?.total
        } else {
            self.roll_as(purpose, expression, expression.to_string())?
        };
        Ok(total.clamp(-LARGEST_RESULT, LARGEST_RESULT))
    }

    /// None if there is nothing to roll.
    pub fn roll_any(&mut self, purpose: Purpose, dice: &Notation) -> Outcome<Option<i64>> {
        dice.expression()?
            .map(|dice| self.roll(purpose, &dice))
            .transpose()
    }

    pub fn die(&mut self, purpose: Purpose, sides: i64) -> Outcome<i64> {
        self.roll(purpose, &Expression::dice(1, sides))
    }

    pub fn d20(&mut self, purpose: Purpose, edge: Edge) -> Outcome<i64> {
        let face = self.die(purpose, 20)?;
        self.with_edge(purpose, edge, face)
    }

    /// The face that counts, after any second d20.
    pub fn with_edge(&mut self, purpose: Purpose, edge: Edge, face: i64) -> Outcome<i64> {
        if edge == Edge::Normal {
            return Ok(face);
        }
        let second = self.die(purpose, 20)?;
        let kept = edge.keeps(face, second);
        self.tell(Event::Edged {
            edge,
            other: face + second - kept,
            kept,
        });
        Ok(kept)
    }

    /// So many of one die, rolled in one go and each read by itself.
    pub fn handful(&mut self, purpose: Purpose, count: usize, sides: i64) -> Outcome<Vec<i64>> {
        if count < 2 {
            return (0..count).map(|_| self.die(purpose, sides)).collect();
        }
        let dice = Expression::dice(count as i64, sides);
        let faces = self
            .throw(purpose, &dice, &dice.to_string(), Some(count))?
            .kept;
        self.tell(Event::Handful {
            purpose,
            faces: faces.clone(),
        });
        Ok(faces)
    }

    pub fn roll_as(
        &mut self,
        purpose: Purpose,
        expression: &Expression,
        notation: String,
    ) -> Outcome<i64> {
        let Rolled {
            total,
            kept,
            dropped,
        } = self.throw(purpose, expression, &notation, None)?;
        if expression.has_dice() || purpose == Purpose::Free {
            self.tell(Event::Rolled {
                purpose,
                notation,
                total,
                kept,
                dropped,
            });
        }
        Ok(total)
    }

    fn throw(
        &mut self,
        purpose: Purpose,
        expression: &Expression,
        notation: &str,
        handful: Option<usize>,
    ) -> Outcome<Rolled> {
        let mut rolled = Rolled::default();
        self.dice.begin_roll(purpose.falls_due());
        match expression.roll(&mut self.dice, &mut rolled) {
            Ok(_) => Ok(rolled),
            Err(Stop::Failed(error)) => Err(error.into()),
            Err(Stop::Needs(die, digit)) => Err(Halt::Needs(Box::new(Request {
                who: self.who.name.clone(),
                purpose,
                notation: notation.into(),
                die,
                digit,
                handful,
                so_far: rolled.kept,
                lines: self.lines.clone(),
            }))),
        }
    }

    /// For the many small rolls that nobody wants to be asked for or told of,
    /// such as a horde's hit points.
    pub fn roll_aside(&mut self, dice: &Notation) -> Outcome<i64> {
        let Some(expression) = dice.expression()? else {
            return Ok(0);
        };
        match expression.roll(&mut self.dice.aside(), &mut Rolled::default()) {
            Ok(total) => Ok(total.clamp(-LARGEST_RESULT, LARGEST_RESULT)),
            Err(_) => Err(DiceError::EndlessRolling.into()),
        }
    }

    pub fn roll_hit_points(&mut self, purpose: Purpose, roll: &HitPointRoll) -> Outcome<Gain> {
        Ok(roll.gain(self.roll(purpose, &roll.dice)?))
    }

    /// Each ability in order, with these dice or the usual ones.
    pub fn roll_scores(&mut self, dice: &Notation) -> Outcome<Scores> {
        let dice = dice.expression()?.unwrap_or_else(creation::score_roll);
        let mut scores = Scores::default();
        for &ability in Ability::VARIANTS {
            scores[ability] = self
                .roll(ability.into(), &dice)?
                .clamp(*SCORE.start(), *SCORE.end());
        }
        Ok(scores)
    }
}
