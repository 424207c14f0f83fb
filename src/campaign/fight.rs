//! A fight in progress.

use super::companion::Companion;
use super::condition::{Condition, Conditions};
use super::gear::Wielding;
use super::uses::DailyUses;
use crate::content::monster::Monster;
use crate::rules::conditions::ConditionKind;
use crate::rules::encounter::Side;
use crate::units::json::is_default;
use crate::units::{FORTUNE, GameTime, HasId, Id, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::VariantArray;

/// What a band is to the fight's lair, or to a prepared encounter.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Tie {
    #[default]
    Stranger,
    Occupant,
    Leader,
    Young,
    Prepared,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Fight {
    /// 0 until initiative is first rolled.
    #[garde(range(min = 0, max = 999_999_999))]
    pub round: i64,
    #[garde(dive)]
    pub bands: Vec<Band>,
    pub surprised: Vec<Side>,
    /// This round's, first to last.
    #[garde(dive)]
    pub initiative: Vec<Turn>,
    /// The lair that is being attacked.
    pub lair: Option<Id>,
    /// Characters who are elsewhere, as when the party has split up.
    pub absent: Vec<Id>,
    /// The prepared encounters that are being played.
    pub encounters: Vec<Id>,
    /// Those of them that had monsters taken out unbeaten.
    pub guarded: Vec<Id>,
    /// The lairs whose young have joined in.
    pub roused: Vec<Id>,
    /// Of characters. A monster has its own.
    pub stances: Vec<(Id, Stance)>,
    /// A character and a line of their gear, for each weapon that lies on the
    /// field.
    pub thrown: Vec<(Id, Id)>,
    /// The last step of the log before this round.
    pub since: u64,
}

/// What a fighter is doing, so that it need not be said each round.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stance {
    /// In this round.
    pub acted: bool,
    /// Those of its routine that it has made one at a time in this round.
    pub blows: usize,
    /// A blow at the threshold has earned an attack that is yet to be made.
    pub extra_attack: bool,
    pub target: Option<Fighter>,
    pub wielding: Option<Wielding>,
    pub routine: i64,
}

impl Stance {
    /// Nothing is left of its turn.
    pub fn is_spent(self) -> bool {
        self.acted && !self.extra_attack
    }

    /// It has had its turn in this round, or a part of it.
    pub fn has_begun(self) -> bool {
        self.acted || self.extra_attack || self.blows > 0
    }
}

/// Monsters of one sort.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Band {
    pub id: Id,
    #[garde(dive)]
    pub monster: Arc<Monster>,
    #[garde(dive, length(max = 10_000))]
    pub members: Vec<Foe>,
    pub fled: bool,
    /// It has lost enough for a check of morale.
    pub shaken: bool,
    /// It was taken out of the fight, and only its beaten are kept, for their XP.
    pub withdrawn: bool,
    /// Some of it were taken out unbeaten.
    pub escaped: bool,
    /// How many of the checks of morale that its losses bring have fallen due.
    #[garde(range(min = 0, max = 2))]
    pub checks: i64,
    pub tie: Tie,
    /// The companion that this is. It fights for the party.
    pub companion: Option<Id>,
}

impl HasId for Band {
    fn id(&self) -> Id {
        self.id
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Foe {
    pub id: Id,
    #[garde(range(min = 0, max = 9_999))]
    pub hit_points: i64,
    #[garde(range(min = 0, max = 9_999))]
    pub maximum: i64,
    #[garde(dive)]
    pub conditions: Vec<Condition>,
    pub stance: Stance,
    #[garde(dive)]
    pub used: DailyUses,
    /// When it next regenerates.
    #[garde(dive)]
    pub mends: Option<GameTime>,
    /// Damage that does not regenerate.
    #[garde(range(min = 0, max = 9_999))]
    pub scars: i64,
    pub post: Option<Post>,
    /// As a module prints it for this one alone.
    #[garde(range(min = 0, max = 999_999_999))]
    pub xp: Option<i64>,
    /// For its latest turn: the count of each of its attacks, if any is rolled.
    #[garde(inner(range(min = 1, max = 99)))]
    pub counts: Vec<i64>,
}

/// Which monster of a prepared encounter a foe is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Post {
    pub encounter: Id,
    pub troop: usize,
    pub place: usize,
}

impl HasId for Foe {
    fn id(&self) -> Id {
        self.id
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Turn {
    /// With no name, it is the whole side's.
    pub name: Words,
    pub side: Side,
    #[garde(range(min = -999, max = 999))]
    pub roll: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fighter {
    Character(Id),
    Foe(Id),
}

impl Foe {
    pub fn new(id: Id, maximum: i64) -> Self {
        Foe {
            id,
            hit_points: maximum,
            maximum,
            ..Foe::default()
        }
    }

    pub fn conditions(&self) -> Conditions<'_> {
        Conditions(&self.conditions)
    }
}

impl Band {
    pub fn side(&self) -> Side {
        if self.companion.is_some() {
            Side::Party
        } else {
            Side::Monsters
        }
    }

    pub fn slain(&self) -> i64 {
        self.members
            .iter()
            .filter(|foe| foe.hit_points == 0)
            .count() as i64
    }

    /// It is alive, and has not left the fight. A rout leaves the helpless behind.
    pub fn stands(&self, foe: &Foe) -> bool {
        foe.hit_points > 0
            && (!self.fled || foe.conditions().are_helpless())
            && !self.withdrawn
            && !foe.conditions().has(ConditionKind::Turned)
    }

    pub fn standing(&self) -> usize {
        self.members.iter().filter(|foe| self.stands(foe)).count()
    }

    /// It is slain or gone, or can fight no more.
    pub fn is_beaten(&self, foe: &Foe) -> bool {
        !self.stands(foe) || foe.conditions().first(ConditionKind::defeats).is_some()
    }

    pub fn beaten(&self) -> usize {
        self.members
            .iter()
            .filter(|foe| self.is_beaten(foe))
            .count()
    }

    fn xp_of_the_beaten(&self) -> impl Iterator<Item = i64> {
        let usual = |foe: &Foe| self.monster.xp + self.monster.xp_per_hit_point * foe.maximum;
        let beaten = self.members.iter().filter(|foe| self.is_beaten(foe));
        beaten.map(move |foe| foe.xp.unwrap_or_else(|| usual(foe)))
    }

    /// The slain and the helpless, whose pockets can be gone through.
    pub fn left_on_the_field(&self) -> i64 {
        let lies = |foe: &&Foe| foe.hit_points == 0 || foe.conditions().are_helpless();
        self.members.iter().filter(lies).count() as i64
    }

    pub fn is_morale_due(&self) -> bool {
        self.shaken && !self.fled && self.beaten() < self.members.len()
    }

    /// With the best of what is on its members.
    pub fn morale(&self) -> i64 {
        let standing = self.members.iter().filter(|foe| self.stands(foe));
        let best = standing
            .map(|foe| foe.conditions().total(|each| each.morale))
            .max();
        self.monster.morale + best.unwrap_or(0)
    }

    /// Each member with its name. They are numbered if there are several.
    pub fn named(&self) -> impl Iterator<Item = (&Foe, Words)> {
        self.members
            .iter()
            .enumerate()
            .map(|(place, foe)| (foe, self.name_at(place)))
    }

    pub(super) fn name_at(&self, place: usize) -> Words {
        let name = &self.monster.name;
        if self.members.len() == 1 {
            name.clone()
        } else {
            name.then(&(place + 1).to_string().into())
        }
    }
}

impl Fight {
    pub fn enemies(&self) -> impl Iterator<Item = &Band> {
        self.bands
            .iter()
            .filter(|band| band.side() == Side::Monsters)
    }

    /// Some enemies are beaten, and no others are left in the fight.
    pub fn is_won(&self) -> bool {
        self.enemies().any(|band| !band.members.is_empty())
            && self
                .enemies()
                .all(|band| band.beaten() == band.members.len())
    }

    /// It is won, and nobody got away to guard the hoard.
    pub fn wins_the_hoard(&self) -> bool {
        self.is_won() && self.enemies().all(|band| !band.escaped)
    }

    /// A prepared encounter's own monsters are all beaten, whoever else fights on.
    pub fn wins(&self, encounter: Id) -> bool {
        let is_its_own = |foe: &&Foe| foe.post.is_some_and(|post| post.encounter == encounter);
        let is_beaten = |band: &Band| {
            let mut its_own = band.members.iter().filter(is_its_own);
            its_own.all(|foe| band.is_beaten(foe))
        };
        self.encounters.contains(&encounter)
            && !self.guarded.contains(&encounter)
            && self.enemies().all(is_beaten)
    }

    /// It is won, and none of the fallen will rise.
    pub fn is_settled(&self) -> bool {
        let bands = self.enemies().filter(|band| !band.withdrawn);
        let mut foes = bands.flat_map(|band| &band.members);
        self.is_won() && !foes.any(|foe| foe.conditions().has(ConditionKind::Rising))
    }

    /// When both sides are, neither gains by it.
    pub fn is_surprised(&self, side: Side) -> bool {
        self.surprised == [side]
    }

    /// Whether a round has begun, even if initiative was not rolled.
    pub fn is_under_way(&self) -> bool {
        let foes = self.bands.iter().flat_map(|band| &band.members);
        let mut stances = foes
            .map(|foe| &foe.stance)
            .chain(self.stances.iter().map(|(_, stance)| stance));
        self.round > 0 || stances.any(|stance| stance.has_begun())
    }

    /// For the beaten.
    pub fn xp(&self) -> i64 {
        self.enemies()
            .flat_map(Band::xp_of_the_beaten)
            .fold(0, i64::saturating_add)
            .min(*FORTUNE.end())
    }

    /// Whether the companion could be brought in.
    pub fn lacks(&self, companion: &Companion) -> bool {
        !companion.dead
            && self
                .bands
                .iter()
                .all(|band| band.companion != Some(companion.id))
    }
}
