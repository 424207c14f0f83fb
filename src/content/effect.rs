//! Effects: what spells, breath, gazes, poison, potions, wands and traps do.

use crate::dice::{DiceError, Expression, Notation};
use crate::rules::conditions::{ConditionKind, Modifiers};
use crate::rules::damage::DamageKind;
use crate::rules::effects::{MISSILE_LEVELS, missiles};
use crate::rules::monsters::MonsterKind;
use crate::rules::proficiency::cantrip_dice;
use crate::rules::saving_throws::Threat;
use crate::units::Ability;
use crate::units::json::is_default;
use crate::units::{SavingThrow, TimeUnit, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// One way of using a spell, an ability or an item.
///
/// ```
/// use six_twenties::content::effect::{Aim, Effect, EffectSave, Scale};
/// use six_twenties::units::SavingThrow;
///
/// let fire_ball = Effect {
///     aim: Aim::Several,
///     damage: "1d6".into(),
///     scale: Scale::PerLevel,
///     save: Some(EffectSave { against: SavingThrow::Spells, halves: true, ..EffectSave::default() }),
///     ..Effect::default()
/// };
/// assert!(fire_ball.is_harmful());
/// ```
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Effect {
    /// Tells it from the other effects of the same thing.
    pub name: Words,

    pub aim: Aim,
    /// How many targets at most, or how many hit dice of them. None means all
    /// who are in the area.
    #[garde(dive)]
    pub number: Notation,
    #[garde(dive)]
    pub affects: Affects,
    /// It takes an attack roll, which has no threshold and no critical.
    pub needs_a_hit: bool,
    /// Catch Object can be tried against it.
    pub thrown: bool,

    #[garde(dive)]
    pub damage: Notation,
    #[garde(dive)]
    pub healing: Notation,
    pub scale: Scale,
    /// The dice are rolled for this many levels at most.
    #[garde(range(min = 1, max = 100))]
    pub most_levels: Option<i64>,
    /// The caster's spell ability is added to the damage or the healing.
    pub adds_modifier: bool,
    /// Added to the damage, the healing or else the number, for each level of
    /// the slot above the spell's.
    #[garde(dive)]
    pub higher: Notation,
    /// In the same way.
    #[garde(range(min = 0, max = 9))]
    pub higher_missiles: i64,
    pub element: Option<DamageKind>,
    /// The damage is rolled for each, and they are dealt out among the targets.
    #[garde(range(min = 0, max = 99))]
    pub missiles: i64,
    /// For every five levels after the first, or every `missile_levels`.
    #[garde(range(min = 0, max = 9))]
    pub more_missiles: i64,
    #[garde(range(min = 1, max = 99))]
    pub missile_levels: Option<i64>,

    #[garde(dive)]
    pub save: Option<EffectSave>,

    pub condition: Option<ConditionKind>,
    #[garde(dive)]
    pub modifiers: Modifiers,
    /// With none, a spell's own duration holds, or else it lasts until it is
    /// ended.
    #[garde(dive)]
    pub lasts: Duration,
    /// At once, or when its condition has run its course.
    pub kills: bool,
    /// In levels.
    #[garde(range(min = 0, max = 10))]
    pub drain: i64,
    pub cures: Vec<ConditionKind>,
    /// It ends every condition that magic began.
    pub dispels: bool,
    /// It brings a dead character back, as the 5th-level spell does.
    pub raises: bool,

    /// 0 is no limit.
    #[garde(range(min = 0, max = 99))]
    pub per_day: i64,
    /// What is left to the referee when it takes hold.
    pub note: Words,
}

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
pub enum Aim {
    #[default]
    One,
    #[serde(rename = "self")]
    User,
    Several,
    /// As many as fit a budget of hit dice, weakest first.
    HitDice,
}

/// What the damage or the healing comes to.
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
pub enum Scale {
    #[default]
    Dice,
    /// The dice, for each of the user's levels or hit dice.
    PerLevel,
    /// The dice, and 1 for each of the user's levels.
    PlusLevel,
    /// The dice, or else the missiles, and as many again at levels 5, 11 and 17.
    Cantrip,
    /// Damage equal to the user's current hit points.
    HitPoints,
}

/// Who can be affected. A character is human, with a hit die for each level.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Affects {
    #[garde(range(min = 0, max = 100))]
    pub least_hit_dice: i64,
    #[garde(range(min = 0, max = 100))]
    pub most_hit_dice: Option<i64>,
    /// The cap lets in a plus, as in "4+1".
    pub or_plus: bool,
    /// None means every kind.
    pub only: Vec<MonsterKind>,
    /// Besides those kinds.
    pub or_fiends: bool,
    pub spares: Vec<MonsterKind>,
    pub spares_elves: bool,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct EffectSave {
    #[serde_with(skip_apply)]
    pub against: SavingThrow,
    #[garde(range(min = -99, max = 99))]
    pub modifier: i64,
    /// Success halves the damage and stops the rest. Otherwise it stops all.
    pub halves: bool,
    /// For a target whose game saves by ability, if the category does not tell.
    pub ability: Option<Ability>,
    /// For such a target, in place of the caster's or the campaign's.
    #[garde(range(min = 0, max = 99))]
    pub dc: Option<i64>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Duration {
    #[garde(dive)]
    pub dice: Notation,
    #[garde(range(min = 0, max = 9_999))]
    pub per_level: i64,
    pub unit: TimeUnit,
}

impl Duration {
    pub fn is_set(&self) -> bool {
        !self.dice.is_blank() || self.per_level > 0
    }
}

impl Effect {
    pub fn does_damage(&self) -> bool {
        !self.damage.is_blank() || self.scale == Scale::HitPoints
    }

    /// One that has no element counts as magic, whatever its source.
    pub fn damage_kinds(&self, is_magical: bool) -> Vec<DamageKind> {
        let magic = (is_magical || self.element.is_none()).then_some(DamageKind::Magic);
        self.element.into_iter().chain(magic).collect()
    }

    /// The condition that it leaves. Modifiers need one to hang on.
    pub fn leaves(&self) -> Option<ConditionKind> {
        let modifies = self.modifiers != Modifiers::default();
        self.condition.or(modifies.then_some(ConditionKind::Other))
    }

    /// How many it can be aimed at, by a user of this level. None is any number.
    pub fn most_targets(&self, level: i64) -> Option<i64> {
        match self.aim {
            _ if self.missiles > 0 => Some(self.missiles_at(level)),
            Aim::One | Aim::User => Some(1),
            Aim::Several | Aim::HitDice => None,
        }
    }

    pub fn levels_per_missile(&self) -> i64 {
        self.missile_levels.unwrap_or(MISSILE_LEVELS)
    }

    pub fn missiles_at(&self, level: i64) -> i64 {
        let count = missiles(
            self.missiles,
            self.more_missiles,
            self.missile_levels,
            level,
        );
        match self.scale {
            Scale::Cantrip => count * cantrip_dice(level),
            _ => count,
        }
    }

    /// These dice of it, as a user of this level rolls them.
    pub fn scaled(&self, dice: &Expression, level: i64) -> Expression {
        let levels = self.most_levels.map_or(level, |most| level.min(most));
        match self.scale {
            Scale::PerLevel => dice.repeated(levels),
            Scale::PlusLevel => dice.clone().plus(levels),
            Scale::Cantrip if self.missiles == 0 => dice.repeated(cantrip_dice(level)),
            Scale::Dice | Scale::HitPoints | Scale::Cantrip => dice.clone(),
        }
    }

    /// Whether it does more from a higher slot.
    pub fn grows(&self) -> bool {
        !self.higher.is_blank() || self.higher_missiles > 0
    }

    /// As it is cast from a slot so many levels above the spell's, by one with
    /// this modifier and this DC.
    pub fn as_cast(
        mut self,
        above: i64,
        modifier: i64,
        dc: Option<i64>,
    ) -> Result<Effect, DiceError> {
        let more = self.higher.expression()?.filter(|_| above > 0);
        let grows = [&mut self.damage, &mut self.healing, &mut self.number]
            .into_iter()
            .find(|dice| !dice.is_blank());
        if let Some(amount) = grows
            && let Some(mut dice) = amount.expression()?
            && (more.is_some() || self.adds_modifier)
        {
            if let Some(more) = more {
                dice = dice.and(more.repeated(above));
            }
            *amount = dice
                .plus(if self.adds_modifier { modifier } else { 0 })
                .into();
        }
        self.missiles += self.higher_missiles * above;
        self.adds_modifier = false;
        if let Some(save) = &mut self.save {
            save.dc = save.dc.or(dc);
        }
        Ok(self)
    }

    /// What its save is made against.
    pub fn threat(&self) -> Option<Threat> {
        self.save.map(|save| Threat {
            category: save.against,
            petrifies: self.condition == Some(ConditionKind::Petrified),
            is_area_damage: self.aim == Aim::Several && self.does_damage(),
            ability: save.ability,
            dc: save.dc,
            element: self.element,
            is_mental: save.against == SavingThrow::Spells
                && self.condition.is_some_and(ConditionKind::is_mental),
        })
    }

    /// Whether it is meant for enemies.
    pub fn is_harmful(&self) -> bool {
        self.does_damage()
            || self.kills
            || self.drain > 0
            || self.save.is_some()
            || self.condition.is_some_and(ConditionKind::is_harmful)
            || self.modifiers.is_harmful()
    }

    /// Whether it can take an enemy out of a fight, or help to.
    pub fn is_an_attack(&self) -> bool {
        let disables =
            |kind: ConditionKind| kind.stops_attacking() || kind == ConditionKind::Confused;
        self.aim != Aim::User
            && (self.does_damage()
                || self.kills
                || self.drain > 0
                || self.condition.is_some_and(disables))
    }

    /// Whether the app would apply anything at all.
    pub fn is_automated(&self) -> bool {
        self.is_harmful()
            || !self.healing.is_blank()
            || self.leaves().is_some()
            || !self.cures.is_empty()
            || self.dispels
            || self.raises
    }
}
