//! A character, as it is saved.

use super::career::{Career, MOST_CLASSES};
use super::companion::Companion;
use super::gear::Gear;
use super::life::{Life, Ticking};
use super::lineage::Lineage;
use super::practice::Practice;
use super::refusal::Refusal;
use super::spellbook::Spellbook;
use super::stat::{Overruling, Typed};
use crate::campaign::log::entry::Subject;
use crate::content::class::Class;
use crate::content::game::Game;
use crate::content::library::Library;
use crate::content::race::Race;
use crate::rules::abilities::Scores;
use crate::rules::alignment::Alignment;
use crate::rules::coins::Purse;
use crate::rules::critical::Armour;
use crate::rules::hit_points::Ledger;
use crate::rules::legends::Legend;
use crate::rules::proficiency::{Edge, Proficiency};
use crate::rules::retainers::Retainer;
use crate::units::ArmourClass;
use crate::units::json::is_default;
use crate::units::{self, HasId, Id, Level, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::iter;
use std::sync::Arc;

/// ```
/// use six_twenties::campaign::character::Character;
/// use six_twenties::rules::house_rules::HouseRules;
/// use six_twenties::units::{Ability, ArmourClass};
///
/// let mut ada = Character { name: "Ada".into(), ..Character::default() };
/// ada.scores[Ability::Dexterity] = 16;
/// assert_eq!(ada.armour_class(&HouseRules::default()), ArmourClass(13));
/// ```
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Character {
    /// What its campaign calls it by.
    pub id: Id,
    /// Kept for life, so that a character who comes back from another device is
    /// known.
    pub uid: Id,
    #[garde(dive)]
    pub lineage: Lineage,
    pub name: String,
    /// The character's own copy, so that no figure depends on a pack.
    #[garde(dive)]
    pub game: Arc<Game>,
    #[garde(dive)]
    pub race: Option<Arc<Race>>,
    pub alignment: Option<Alignment>,
    /// The first class, to which `level` and `xp` belong.
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub class: Arc<Class>,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub level: Level,
    #[garde(range(min = 0, max = 999_999_999))]
    pub xp: i64,
    #[garde(dive, length(max = MOST_CLASSES - 1))]
    pub other_classes: Vec<Career>,
    #[serde_with(skip_apply)]
    #[garde(inner(range(min = 0, max = 99)))]
    pub scores: Scores,
    /// The percentile after a Strength of 18, in which 00 is 100.
    #[garde(range(min = 0, max = 100))]
    pub exceptional: i64,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub hit_points: Ledger,
    pub dead: bool,
    /// As it was typed. Armour that is worn from the gear takes its place.
    pub armour: Armour,
    /// One that is not in the gear.
    pub helmet: bool,
    #[garde(dive)]
    pub overruled: Vec<Overruling>,
    /// A typed AC, which comes back when the armour that replaced it is taken off.
    #[garde(dive)]
    pub ac_set_aside: Option<ArmourClass>,
    /// What was typed for another level or score, and has not been looked at since.
    pub unchecked: Vec<Typed>,
    /// The line of gear that was last attacked with.
    pub in_hand: Option<Id>,
    /// Of every d20, until it is changed.
    pub edge: Edge,
    /// By the ids of the game's checks.
    pub proficiencies: Vec<(String, Proficiency)>,
    #[garde(dive, length(max = 10_000))]
    pub gear: Vec<Gear>,
    #[garde(dive)]
    pub purse: Purse,
    #[garde(dive)]
    pub life: Life,
    #[garde(dive)]
    pub spellbook: Spellbook,
    #[garde(dive)]
    pub skills: Vec<Practice>,
    /// For a character of Antiche Leggende.
    #[garde(dive)]
    pub legend: Option<Legend>,
    #[garde(dive)]
    pub retainer: Option<Retainer>,
    #[garde(dive)]
    pub companions: Vec<Companion>,
    /// The level bonus follows the house progression, even if the class has a
    /// table.
    pub house_progression: bool,
    pub notes: String,
}

impl Default for Character {
    fn default() -> Self {
        Character {
            id: Default::default(),
            uid: Default::default(),
            lineage: Default::default(),
            name: Default::default(),
            game: Default::default(),
            race: Default::default(),
            alignment: Default::default(),
            other_classes: Default::default(),
            exceptional: Default::default(),
            ac_set_aside: Default::default(),
            unchecked: Default::default(),
            in_hand: Default::default(),
            edge: Default::default(),
            proficiencies: Default::default(),
            class: Arc::new(Class::unwritten()),
            level: Level::FIRST,
            xp: Default::default(),
            scores: Scores::new([10; 6]),
            hit_points: Ledger::new(8),
            dead: Default::default(),
            armour: Default::default(),
            helmet: Default::default(),
            overruled: Default::default(),
            gear: Default::default(),
            purse: Default::default(),
            life: Default::default(),
            spellbook: Default::default(),
            skills: Default::default(),
            legend: Default::default(),
            retainer: Default::default(),
            companions: Default::default(),
            house_progression: Default::default(),
            notes: Default::default(),
        }
    }
}

impl HasId for Character {
    fn id(&self) -> Id {
        self.id
    }
}

impl Character {
    pub fn called(&self) -> Words {
        self.name.as_str().into()
    }

    /// Each class, the first one first.
    pub fn careers(&self) -> Vec<Career> {
        let first = Career {
            class: self.class.clone(),
            level: self.level,
            xp: self.xp,
        };
        iter::once(first)
            .chain(self.other_classes.iter().cloned())
            .collect()
    }

    /// With none, nothing changes.
    pub fn set_careers(&mut self, careers: Vec<Career>) {
        let mut careers = careers.into_iter();
        if let Some(first) = careers.next() {
            (self.class, self.level, self.xp) = (first.class, first.level, first.xp);
            self.other_classes = careers.collect();
        }
    }

    pub fn career(&self, place: usize) -> Result<Career, Refusal> {
        self.careers().into_iter().nth(place).ok_or(Refusal::Gone)
    }

    pub fn change_career<T>(
        &mut self,
        place: usize,
        change: impl FnOnce(&mut Career) -> T,
    ) -> Result<T, Refusal> {
        let mut careers = self.careers();
        let result = change(careers.get_mut(place).ok_or(Refusal::Gone)?);
        self.set_careers(careers);
        Ok(result)
    }

    pub fn classes(&self) -> impl Iterator<Item = &Arc<Class>> {
        iter::once(&self.class).chain(self.other_classes.iter().map(|career| &career.class))
    }

    pub fn highest_level(&self) -> Level {
        self.other_classes
            .iter()
            .map(|career| career.level)
            .fold(self.level, Level::max)
    }

    /// Takes up a game, with the sheet that it needs.
    pub fn play(&mut self, game: &Game) {
        self.game = Arc::new(game.for_a_sheet());
        if game.legend {
            self.legend.get_or_insert_default();
        }
        if !game.proficiency {
            self.edge = Edge::Normal;
        }
    }

    pub fn subject(&self) -> Subject {
        Subject {
            name: self.called(),
            characters: vec![self.id],
        }
    }

    pub fn is_same_person(&self, other: &Character) -> bool {
        self.uid == other.uid && self.uid != Id::default()
    }

    pub fn without_ticking(&self) -> Character {
        let mut still = self.clone();
        still.life.set_ticking(Ticking::default());
        still
    }

    /// Whether nothing but the passing of time tells the two apart.
    pub fn has_only_ticked(&self, earlier: &Character) -> bool {
        let mut wound_back = self.clone();
        wound_back.life.set_ticking(earlier.life.ticking());
        wound_back == *earlier
    }

    pub fn works_for(&self, employer: Id) -> bool {
        self.retainer
            .as_ref()
            .is_some_and(|terms| terms.employer == employer)
    }

    pub fn companion(&self, id: Id) -> Result<&Companion, Refusal> {
        units::find(&self.companions, id).ok_or(Refusal::Gone)
    }

    pub fn companion_mut(&mut self, id: Id) -> Result<&mut Companion, Refusal> {
        units::find_mut(&mut self.companions, id).ok_or(Refusal::Gone)
    }

    pub fn check_alive(&self) -> Result<(), Refusal> {
        if self.dead {
            Err(Refusal::Dead {
                name: self.called(),
            })
        } else {
            Ok(())
        }
    }

    /// Leaves out the descriptions that the shipped packs have.
    pub fn abridge(&mut self, library: &Library) {
        library.abridge_class(&mut self.class);
        for career in &mut self.other_classes {
            library.abridge_class(&mut career.class);
        }
        if let Some(race) = &mut self.race {
            library.abridge_race(race);
        }
        for gear in &mut self.gear {
            library.abridge_item(&mut gear.item);
        }
        for known in &mut self.spellbook.known {
            library.abridge_spell(&mut known.spell);
        }
    }
}
