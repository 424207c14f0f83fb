//! The particulars of the commands that have many.

use crate::campaign::career::MOST_CLASSES;
use crate::campaign::character::Character;
use crate::campaign::combat::Arms;
use crate::campaign::fight::Fighter;
use crate::campaign::gear::Wielding;
use crate::campaign::hoard::{Hoard, Loot};
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::{Stat, Typed};
use crate::campaign::turns::Attackers;
use crate::campaign::wilds::lair::{LairPart, LairState};
use crate::campaign::wilds::region::Region;
use crate::content::class::Class;
use crate::content::item::Item;
use crate::content::race::Race;
use crate::rules::alignment::Alignment;
use crate::rules::coins::Coin;
use crate::rules::critical::Armour;
use crate::rules::encounter::LARGEST_BAND;
use crate::rules::hex::{HexNumber, LONGEST_SIDE};
use crate::rules::legends::{self, Talent};
use crate::rules::proficiency::{Edge, Proficiency};
use crate::rules::skills::Skill;
use crate::rules::wilderness::{Settlement, Terrain};
use crate::units::json::is_default;
use crate::units::{self, Ability, Gold, Id, Level, SpellLevel, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// One thing written on a character's sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub enum Edit {
    Name(String),
    /// By its id.
    Game(String),
    /// It leaves the scores as they are.
    Race(#[garde(dive)] Option<Arc<Race>>),
    Alignment(Option<Alignment>),
    /// The character's own copy of the class in this place, as it should now read.
    Class {
        place: usize,
        #[garde(dive)]
        class: Arc<Class>,
    },
    /// Of a character who has several.
    LeaveClass {
        place: usize,
    },
    /// One for each class, or one for all.
    Levels(#[garde(inner(range(min = 0, max = 100)), length(min = 1))] Vec<i64>),
    /// In the same way.
    Xp(#[garde(inner(range(min = 0, max = 999_999_999)), length(min = 1))] Vec<i64>),
    Strength {
        #[garde(range(min = 0, max = 99))]
        score: i64,
        #[garde(range(min = 0, max = 100))]
        percentile: i64,
    },
    /// What was typed at another level still holds.
    Confirm(Typed),
    Edge(Edge),
    Proficiency {
        check: String,
        proficiency: Proficiency,
    },
    /// A line of gear.
    InHand(Id),
    /// Of a caster of prepared spells.
    SlotsLeft {
        #[garde(dive)]
        level: SpellLevel,
        #[garde(range(min = 0, max = 99))]
        left: i64,
    },
    Score {
        ability: Ability,
        #[garde(range(min = 0, max = 99))]
        score: i64,
    },
    FullHitPoints(#[garde(range(min = 1, max = 9_999))] i64),
    CurrentHitPoints(#[garde(range(min = 0, max = 9_999))] i64),
    Dead(bool),
    Armour(Armour),
    Helmet(bool),
    /// With no number, the stat goes back to its working.
    Overrule {
        stat: Stat,
        #[garde(range(min = -99, max = 999_999_999))]
        number: Option<i64>,
    },
    HouseProgression(bool),
    Coins {
        coin: Coin,
        #[garde(range(min = 0, max = 999_999_999))]
        count: i64,
    },
    Banked(#[garde(dive)] Gold),
    /// For each month.
    Upkeep(#[garde(dive)] Gold),
    UpkeepOwed(#[garde(dive)] Gold),
    Notes(String),
    Silenced(bool),
    Bound(bool),
    /// With none, they go back to the class's table.
    Slots {
        pool: usize,
        #[garde(inner(range(min = 0, max = 99)), length(max = 9))]
        slots: Vec<i64>,
    },
    PointsLeft(#[garde(range(min = 0, max = 9_999))] i64),
    SkillAdjustments {
        skill: Skill,
        #[garde(range(min = -99, max = 99))]
        race: i64,
        #[garde(range(min = -99, max = 99))]
        dexterity: i64,
        #[garde(range(min = -99, max = 99))]
        armour: i64,
    },
    LegendRace(legends::Race),
    Talent {
        talent: Talent,
        #[garde(range(min = -99, max = 99))]
        bonus: i64,
    },
    Wage(#[garde(dive)] Gold),
    Loyalty(#[garde(range(min = 0, max = 12))] i64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub enum CompanionEdit {
    Name(String),
    Role(Words),
    HitPoints(#[garde(range(min = 0, max = 9_999))] i64),
    Dead(bool),
    ForgetTrick(Words),
    EndCondition(Id),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub enum HoardEdit {
    Coins {
        coin: Coin,
        #[garde(range(min = 0, max = 999_999_999))]
        count: i64,
    },
    Valuables(#[garde(dive)] Gold),
    Add {
        #[garde(dive)]
        item: Arc<Item>,
        #[garde(range(min = 1, max = 9_999))]
        count: i64,
    },
    Remove {
        loot: Id,
    },
}

impl HoardEdit {
    /// Gives what it takes out. What it adds gets the `fresh` id.
    pub fn apply(self, hoard: &mut Hoard, fresh: Id) -> Result<Option<Loot>, Refusal> {
        match self {
            Self::Coins { coin, count } => hoard.purse.coins[coin] = count,
            Self::Valuables(worth) => hoard.valuables = worth,
            Self::Add { item, count } => hoard.items.push(Loot {
                count: Some(count),
                ..Loot::new(fresh, item)
            }),
            Self::Remove { loot } => {
                return units::remove(&mut hoard.items, loot)
                    .map(Some)
                    .ok_or(Refusal::Gone);
            }
        }
        Ok(None)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub enum LairEdit {
    Line { part: LairPart, words: Words },
    Number(#[garde(range(min = 0, max = LARGEST_BAND))] i64),
    Young(#[garde(range(min = 0, max = LARGEST_BAND))] i64),
    State(LairState),
    Treasure(#[garde(dive)] HoardEdit),
}

/// One attack in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Clash {
    pub attacker: Fighter,
    pub arms: Arms,
    pub defender: Fighter,
    #[garde(range(min = -99, max = 99))]
    pub situational: i64,
    /// The defender tries to catch what is thrown.
    pub catches: bool,
    /// The attack harms a monster that ordinary weapons cannot.
    pub harms_anyway: bool,
}

impl Clash {
    pub fn new(attacker: Fighter, arms: Arms, defender: Fighter) -> Self {
        Clash {
            attacker,
            arms,
            defender,
            situational: 0,
            catches: false,
            harms_anyway: false,
        }
    }
}

/// A whole turn of attacks, such as claw, claw and bite, by each attacker.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct FullAttack {
    pub attackers: Attackers,
    /// With none, each keeps to its last target or takes a new one.
    pub target: Option<Fighter>,
    /// Of a monster. With none, it makes the one that it made last.
    pub routine: Option<i64>,
    /// Of one character, in the same way.
    pub wielding: Option<Wielding>,
    #[garde(range(min = -99, max = 99))]
    pub situational: i64,
}

impl FullAttack {
    pub fn by(attackers: Attackers) -> Self {
        FullAttack {
            attackers,
            target: None,
            routine: None,
            wielding: None,
            situational: 0,
        }
    }
}

/// What a tap on the map paints.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Paint {
    Terrain(Terrain),
    Settlement(Settlement),
    Road(bool),
    River(bool),
    /// Whether the players' view shows it.
    Seen(bool),
    /// With none, it is nobody's.
    Domain(Option<Id>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Brush {
    pub paint: Paint,
    /// In hexes beyond the one that is tapped.
    #[garde(range(min = 0, max = 9_999))]
    pub reach: i64,
}

impl Brush {
    /// A second tap takes away a road, a river or a claim.
    pub fn on(self, region: &Region, number: HexNumber) -> Self {
        let hex = region.hex(number);
        let claim = region.domain_of(number).map(|domain| domain.id);
        let paint = match self.paint {
            // A wide brush always overlaps what it has just painted.
            _ if self.reach > 0 => self.paint,
            Paint::Road(true) => Paint::Road(!hex.road),
            Paint::River(true) => Paint::River(!hex.river),
            Paint::Domain(domain) if domain == claim => Paint::Domain(None),
            other => other,
        };
        Brush { paint, ..self }
    }
}

/// A new map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Blueprint {
    #[garde(range(min = 1, max = LONGEST_SIDE))]
    pub width: i64,
    #[garde(range(min = 1, max = LONGEST_SIDE))]
    pub height: i64,
    /// Without one, the map is blank.
    pub seed: Option<u64>,
}

/// An attempt to tame a monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Taming {
    /// Its id in the library.
    pub monster: String,
    pub young: bool,
    /// It was bought or bred, and needs no roll.
    pub already_tame: bool,
    /// The owner pays what an untrained one is worth.
    pub paid_for: bool,
    /// The lair that the young one is taken from. One that is not tamed gets
    /// away.
    pub lair: Option<Id>,
}

/// What a new character is to be, by ids in the library. What is blank is left to
/// the dice, except the game, which is then the campaign's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Recipe {
    pub game: String,
    pub race: String,
    #[garde(length(max = MOST_CLASSES))]
    pub classes: Vec<String>,
    #[garde(dive)]
    pub level: Level,
}

impl Recipe {
    pub fn anyone(level: Level) -> Self {
        Recipe {
            game: String::new(),
            race: String::new(),
            classes: Vec::new(),
            level,
        }
    }
}

/// A ready character, who takes a class, gear and spells from the library by
/// their ids.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Example {
    #[garde(dive)]
    pub character: Character,
    pub class: String,
    pub gear: Vec<String>,
    pub spells: Vec<String>,
}
