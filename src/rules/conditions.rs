//! The conditions that a creature can be in, and what each does.

use super::damage::DamageKind;
use crate::dice::{Expression, Notation};
use crate::units::ArmourClass;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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
pub enum ConditionKind {
    /// It has only a name, a time and its modifiers.
    #[default]
    Other,
    Stun,
    Light,
    Darkness,
    Asleep,
    Paralysed,
    Held,
    Petrified,
    /// It has left the fight.
    Turned,
    Afraid,
    Charmed,
    Confused,
    Blind,
    Entangled,
    Feebleminded,
    Silenced,
    /// Its next attack is spent in picking the weapon up.
    Disarmed,
    /// Nobody picks it as a target, until it attacks or casts.
    Invisible,
    /// It attacks twice as often.
    Hasted,
    Poisoned,
    /// Magic does not heal it.
    Diseased,
    /// A fallen monster that regenerates, and gets up when this ends.
    Rising,
}

impl ConditionKind {
    /// It is hit without a roll, and never critically.
    pub fn is_helpless(self) -> bool {
        matches!(
            self,
            Self::Asleep | Self::Paralysed | Self::Held | Self::Petrified
        )
    }

    /// A monster in this state counts as beaten.
    pub fn defeats(self) -> bool {
        self.is_helpless() || matches!(self, Self::Turned | Self::Afraid | Self::Charmed)
    }

    pub fn is_mental(self) -> bool {
        matches!(
            self,
            Self::Asleep
                | Self::Held
                | Self::Afraid
                | Self::Charmed
                | Self::Confused
                | Self::Feebleminded
        )
    }

    pub fn stops_acting(self) -> bool {
        self.defeats() || matches!(self, Self::Stun | Self::Entangled | Self::Feebleminded)
    }

    pub fn stops_attacking(self) -> bool {
        self.stops_acting() || self == Self::Blind
    }

    /// Nobody would wish it on a friend.
    pub fn is_harmful(self) -> bool {
        !matches!(
            self,
            Self::Other | Self::Light | Self::Darkness | Self::Invisible | Self::Hasted
        )
    }
}

/// What a condition changes for as long as it lasts.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Modifiers {
    #[garde(range(min = -99, max = 99))]
    pub attack: i64,
    #[garde(range(min = -99, max = 99))]
    pub damage: i64,
    #[garde(range(min = -99, max = 99))]
    pub saves: i64,
    /// More is better, whichever way AC is shown.
    #[garde(range(min = -99, max = 99))]
    pub ac: i64,
    #[garde(range(min = -99, max = 99))]
    pub morale: i64,
    /// AC is at least this good.
    #[garde(dive)]
    pub least_ac: Option<ArmourClass>,
    #[garde(dive)]
    pub least_ac_at_range: Option<ArmourClass>,
    /// Added to the damage of each hit.
    #[garde(dive)]
    pub extra_damage: Notation,
    pub doubles_damage: bool,
    /// Its attacks count as magic.
    pub enchants: bool,
    /// Missiles that are not magic do it no harm.
    pub stops_missiles: bool,
    /// It saves better against this, and takes less from each die.
    pub resists: Option<DamageKind>,
}

impl Modifiers {
    pub fn is_harmful(&self) -> bool {
        self.attack + self.damage + self.saves + self.ac + self.morale < 0
    }

    pub fn changes_attacks(&self) -> bool {
        self.attack != 0
            || self.damage != 0
            || !self.extra_damage.is_blank()
            || self.doubles_damage
            || self.enchants
    }
}

/// What a confused creature does with its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Confusion {
    AttacksEnemies,
    DoesNothing,
    AttacksFriends,
}

impl Confusion {
    pub fn roll() -> Expression {
        Expression::dice(2, 6)
    }

    pub fn of(total: i64) -> Self {
        match total {
            ..=5 => Self::AttacksEnemies,
            6..=8 => Self::DoesNothing,
            _ => Self::AttacksFriends,
        }
    }
}
