//! Monsters, with as much as the attack strip, a fight and a lair need.

use super::defences::Defences;
use super::effect::Effect;
use crate::dice::{DiceError, Notation};
use crate::rules::abilities::{ORDINARY_SAVES, Saves, Scores};
use crate::rules::attack::{Attack, Target};
use crate::rules::conditions::ConditionKind;
use crate::rules::critical::{Armour, WeaponType};
use crate::rules::damage::{DamageKind, Share};
use crate::rules::house_rules::HouseRules;
use crate::rules::monsters::{MonsterKind, Strength};
use crate::rules::taming::Husbandry;
use crate::rules::wilderness::{Terrain, Wilderness};
use crate::units::json::is_default;
use crate::units::{ArmourClass, Gold, SavingThrow, Words};
use crate::units::{Fraction, ratio, whole};
use garde::Validate;
use serde::{Deserialize, Serialize};

use strum::VariantArray;

/// Of one attack in one turn.
pub const MOST_BLOWS: i64 = 99;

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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Power {
    #[default]
    Poison,
    Paralysis,
    Petrification,
    Drain,
    Disease,
    Breath,
    Spells,
    Charm,
    Regeneration,
    Immunity,
    Invisibility,
    Swallowing,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Monster {
    pub id: String,
    pub name: Words,
    pub kind: MonsterKind,
    /// Larger than a human, which some weapons and races take into account.
    pub large: bool,
    /// A demon or a devil, which clerics of some games can turn.
    pub fiend: bool,
    /// 0 is less than one.
    #[garde(range(min = 0, max = 100))]
    pub hit_dice: i64,
    /// The 1 of "3+1 hit dice".
    #[garde(range(min = -99, max = 99))]
    pub plus: i64,
    /// Special abilities, which raise its XP.
    #[garde(range(min = 0, max = 20))]
    pub specials: i64,
    /// Those of its special abilities that have a name.
    pub powers: Vec<Power>,
    /// The names of the abilities that only its text has.
    #[garde(length(max = 100))]
    pub traits: Vec<Words>,
    #[garde(dive)]
    pub hit_points: Notation,
    #[garde(dive)]
    pub ac: ArmourClass,
    #[garde(range(min = -99, max = 99))]
    pub level_bonus: i64,
    pub armour: Armour,
    /// A critical range of its own, in place of its armour's.
    #[garde(range(min = 1, max = 21))]
    pub critical_from: Option<i64>,
    #[garde(dive)]
    pub attacks: Vec<MonsterAttack>,
    #[serde_with(skip_apply)]
    #[garde(inner(range(min = -99, max = 99)))]
    pub saves: Saves,
    #[garde(range(min = 0, max = 12))]
    pub morale: i64,
    #[garde(range(min = 0, max = 999_999_999))]
    pub xp: i64,
    /// Added to `xp` for each hit point that it has when whole.
    #[garde(range(min = 0, max = 9_999))]
    pub xp_per_hit_point: i64,
    pub movement: Words,
    pub harmed_only_by: Vec<DamageKind>,
    #[garde(dive)]
    pub defences: Defences,
    /// What it can do in place of attacking, such as breathe.
    #[garde(dive, length(max = 100))]
    pub effects: Vec<Effect>,
    #[garde(dive)]
    pub appearing: Notation,
    #[garde(dive)]
    pub in_lair: Notation,
    /// Treasure types.
    pub treasure: Vec<String>,
    #[garde(dive)]
    pub extra_gold: Gold,
    pub terrains: Vec<Terrain>,
    /// Whatever its kind: it is too clever, or too mindless.
    pub untameable: bool,
    /// Of an individual. Its other figures already include them.
    #[garde(inner(inner(range(min = 0, max = 99))))]
    pub scores: Option<Scores>,
    pub proficiencies: Vec<Words>,
    pub text: Words,
}

impl Default for Monster {
    fn default() -> Self {
        Monster {
            id: Default::default(),
            name: Default::default(),
            kind: Default::default(),
            large: Default::default(),
            fiend: Default::default(),
            hit_dice: Default::default(),
            plus: Default::default(),
            specials: Default::default(),
            powers: Default::default(),
            traits: Default::default(),
            hit_points: Default::default(),
            ac: Default::default(),
            level_bonus: Default::default(),
            armour: Default::default(),
            critical_from: Default::default(),
            attacks: Default::default(),
            saves: ORDINARY_SAVES,
            morale: Default::default(),
            xp: Default::default(),
            xp_per_hit_point: Default::default(),
            movement: Default::default(),
            harmed_only_by: Default::default(),
            defences: Default::default(),
            effects: Default::default(),
            appearing: Default::default(),
            in_lair: Default::default(),
            treasure: Default::default(),
            extra_gold: Default::default(),
            terrains: Default::default(),
            untameable: Default::default(),
            scores: Default::default(),
            proficiencies: Default::default(),
            text: Default::default(),
        }
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct MonsterAttack {
    pub name: Words,
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 99))]
    pub count: i64,
    /// Rolled at each turn, in place of `count`.
    #[garde(dive)]
    pub rolled_count: Notation,
    /// It is made once more in every other round, as in "3/2".
    pub and_a_half: bool,
    #[garde(dive)]
    pub damage: Notation,
    pub weapon: WeaponType,
    /// On top of the monster's level bonus.
    #[garde(range(min = -99, max = 99))]
    pub bonus: i64,
    /// The levels that it would drain.
    #[garde(range(min = 0, max = 10))]
    pub drain: i64,
    pub thrown: bool,
    /// It is shot or spat, from a distance.
    pub shot: bool,
    /// A claw or a bite, which cannot be knocked away.
    pub natural: bool,
    pub element: Option<DamageKind>,
    /// Attacks with the same number are made together, in one turn.
    #[garde(range(min = 0, max = 99))]
    pub routine: i64,
    /// What a hit does besides damage, such as poison.
    #[garde(dive, length(max = 100))]
    pub effects: Vec<Effect>,
}

impl Default for MonsterAttack {
    fn default() -> Self {
        MonsterAttack {
            name: Default::default(),
            count: 1,
            rolled_count: Default::default(),
            and_a_half: Default::default(),
            damage: Default::default(),
            weapon: Default::default(),
            bonus: Default::default(),
            drain: Default::default(),
            thrown: Default::default(),
            shot: Default::default(),
            natural: Default::default(),
            element: Default::default(),
            routine: Default::default(),
            effects: Default::default(),
        }
    }
}

impl Monster {
    /// A plain one-die monster, to start typing from.
    pub fn plain() -> Self {
        Monster {
            hit_dice: 1,
            hit_points: "1d8".into(),
            ac: ArmourClass(13),
            level_bonus: 1,
            armour: Armour::Leather,
            attacks: vec![MonsterAttack::plain()],
            morale: 8,
            xp: 10,
            appearing: "1d6".into(),
            in_lair: "2d6".into(),
            ..Monster::default()
        }
    }

    /// Each power that comes or goes changes the count of special abilities.
    /// Drain goes on the first attack.
    pub fn set_powers(&mut self, powers: Vec<Power>) {
        self.specials =
            (self.specials + powers.len() as i64 - self.powers.len() as i64).clamp(0, 20);
        let drains = powers.contains(&Power::Drain);
        if drains != self.powers.contains(&Power::Drain) && drains != self.drains() {
            for (place, attack) in self.attacks.iter_mut().enumerate() {
                attack.drain = i64::from(drains && place == 0);
            }
        }
        self.powers = powers;
    }

    /// An old copy has attacks, but knows nothing of what they do besides
    /// damage. This takes that from today's entry.
    pub fn brought_up_to_date(&self, current: &Monster) -> Monster {
        let is_plain = |attack: &MonsterAttack| {
            !attack.natural && attack.routine == 0 && attack.effects.is_empty()
        };
        if !self.effects.is_empty()
            || self.defences != Defences::default()
            || !self.attacks.iter().all(is_plain)
        {
            return self.clone();
        }
        let renewed = |old: &MonsterAttack| {
            let Some(new) = current.attacks.iter().find(|new| new.name == old.name) else {
                // A breath or a gaze has become an effect.
                let is_an_effect = current.effects.iter().any(|effect| effect.name == old.name);
                return (!is_an_effect && !old.damage.is_blank()).then(|| old.clone());
            };
            Some(MonsterAttack {
                damage: old.damage.clone(),
                bonus: old.bonus,
                ..new.clone()
            })
        };
        Monster {
            attacks: self.attacks.iter().filter_map(renewed).collect(),
            defences: current.defences.clone(),
            effects: current.effects.clone(),
            ..self.clone()
        }
    }

    pub fn strength(&self) -> Strength {
        Strength {
            hit_dice: self.hit_dice,
            has_plus: self.plus > 0,
        }
    }

    pub fn drains(&self) -> bool {
        self.attacks.iter().any(|attack| attack.drain > 0)
    }

    /// Those of its powers that none of its figures carries out.
    pub fn powers_left_to_referee(&self) -> Vec<Power> {
        let on_hits = || self.attacks.iter().flat_map(|attack| &attack.effects);
        let effects = || self.effects.iter().chain(on_hits());
        let leaves = |kind| effects().any(|effect| effect.condition == Some(kind));
        let is_poison =
            |effect: &Effect| effect.element == Some(DamageKind::Poison) && effect.is_automated();
        let immunities = Defences {
            regeneration: None,
            ..self.defences.clone()
        };
        let is_automated = |power: &Power| match power {
            Power::Poison => {
                leaves(ConditionKind::Poisoned)
                    || effects().any(is_poison)
                    || on_hits().any(|effect| effect.kills)
            }
            Power::Paralysis => leaves(ConditionKind::Paralysed) || leaves(ConditionKind::Held),
            Power::Petrification => leaves(ConditionKind::Petrified),
            Power::Drain => self.drains() || effects().any(|effect| effect.drain > 0),
            Power::Disease => leaves(ConditionKind::Diseased),
            Power::Breath => self.effects.iter().any(|effect| {
                effect.does_damage()
                    || effect
                        .save
                        .is_some_and(|save| save.against == SavingThrow::Breath)
            }),
            Power::Charm => leaves(ConditionKind::Charmed),
            Power::Regeneration => self.defences.regeneration.is_some(),
            Power::Immunity => !self.harmed_only_by.is_empty() || !is_default(&immunities),
            Power::Invisibility => leaves(ConditionKind::Invisible),
            Power::Spells | Power::Swallowing => false,
        };
        let powers = self.powers.iter().copied();
        powers.filter(|power| !is_automated(power)).collect()
    }

    /// Whether it is immune to these kinds, whatever else may harm it.
    pub fn is_immune_to(&self, kinds: &[DamageKind]) -> bool {
        let is_magic = kinds.contains(&DamageKind::Magic);
        let Defences {
            immune_to,
            immune_to_ordinary,
            ..
        } = &self.defences;
        kinds.iter().any(|kind| {
            immune_to.contains(kind) || (!is_magic && immune_to_ordinary.contains(kind))
        })
    }

    /// How much it takes of damage that is of all these kinds.
    pub fn takes(&self, kinds: &[DamageKind]) -> Share {
        let any_of = |listed: &[DamageKind]| kinds.iter().any(|kind| listed.contains(kind));
        let can_be_harmed = self.harmed_only_by.is_empty() || any_of(&self.harmed_only_by);
        if !can_be_harmed || self.is_immune_to(kinds) {
            Share::Nothing
        } else if any_of(&self.defences.half_damage_from) {
            Share::Half
        } else {
            Share::Whole
        }
    }

    /// The numbers of its routines, in order.
    pub fn routines(&self) -> Vec<i64> {
        let mut numbers = Vec::from_iter(self.attacks.iter().map(|attack| attack.routine));
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// This number, if it has such a routine.
    pub fn routine_or_first(&self, wanted: i64) -> i64 {
        let numbers = self.attacks.iter().map(|attack| attack.routine);
        numbers
            .min_by_key(|number| (*number != wanted, *number))
            .unwrap_or(wanted)
    }

    pub fn routine(&self, number: i64) -> impl Iterator<Item = &MonsterAttack> {
        self.attacks
            .iter()
            .filter(move |attack| attack.routine == number)
    }

    pub fn target(&self, rules: &HouseRules) -> Target {
        let mut target = Target::wearing(Some(self.ac), self.armour, true, rules);
        target.large = self.large;
        if rules.criticals.heeds_armour() {
            target.critical_from = self.critical_from.unwrap_or(target.critical_from);
        }
        target
    }

    /// A monster's personal bonus is 0.
    pub fn attack(&self, attack: &MonsterAttack, situational: i64) -> Result<Attack, DiceError> {
        Ok(Attack {
            name: if attack.name.is_empty() {
                &self.name
            } else {
                &attack.name
            }
            .clone(),
            level_bonus: self.level_bonus + attack.bonus,
            personal_bonus: 0,
            situational,
            damage: attack.damage.expression()?,
            weapon: attack.weapon,
        })
    }

    /// None if it cannot be tamed.
    pub fn husbandry(&self, wilderness: &Wilderness) -> Option<Husbandry> {
        let breed = wilderness
            .breeds
            .iter()
            .find(|breed| breed.kind == self.kind && !self.untameable)?;
        Some(breed.husbandry(self.hit_dice, self.specials))
    }
}

impl MonsterAttack {
    /// How many are made in a round, on average.
    pub fn mean_count(&self) -> Result<Fraction, DiceError> {
        let count = match self.rolled_count.expression()? {
            Some(dice) => dice.odds()?.map(&|count| count.clamp(1, MOST_BLOWS)).mean(),
            None => whole(self.count),
        };
        Ok(count + ratio(self.and_a_half.into(), 2))
    }

    pub fn plain() -> Self {
        MonsterAttack {
            damage: "1d6".into(),
            ..MonsterAttack::default()
        }
    }
}
