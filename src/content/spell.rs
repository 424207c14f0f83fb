//! Spells.

use super::effect::{Duration, Effect};
use crate::dice::Notation;
use crate::units::fold;
use crate::units::json::is_default;
use crate::units::{Gold, SpellLevel, TimeUnit, Words};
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
pub enum SpellList {
    #[default]
    #[serde(rename = "magic_user")]
    Arcane,
    #[serde(rename = "cleric")]
    Divine,
    Druid,
    Illusionist,
    Bard,
    Paladin,
    Ranger,
    Sorcerer,
    Warlock,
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
pub enum Component {
    #[default]
    Verbal,
    Somatic,
    Material,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Spell {
    pub id: String,
    pub name: Words,
    #[garde(dive)]
    pub level: SpellLevel,
    pub lists: Vec<SpellList>,
    /// The name of its reversed form.
    pub reversed: Words,
    pub range: Words,
    pub duration: Words,
    pub casting_time: Words,
    pub area: Words,
    /// As the book has it. The effects say what is rolled.
    pub save: Words,
    /// How many of `unit` it lasts, for the game clock.
    #[garde(dive)]
    pub lasts: Notation,
    #[garde(range(min = 0, max = 9_999))]
    pub lasts_per_level: i64,
    pub unit: TimeUnit,
    /// None listed means verbal and somatic.
    pub components: Vec<Component>,
    /// Of its materials or focus.
    #[garde(dive)]
    pub cost: Gold,
    /// For a power word or sign, the highest level of spell that it carries.
    #[garde(dive)]
    pub carries: SpellLevel,
    /// The ways to cast it. With none, what it does is left to the referee.
    #[garde(dive, length(max = 100))]
    pub effects: Vec<Effect>,
    #[garde(dive, length(max = 100))]
    pub reversed_effects: Vec<Effect>,
    /// A character's copy has its own effects, even if that is none.
    pub own_effects: bool,
    pub text: Words,
}

impl SpellList {
    /// Its casters have every spell of it, and learn none.
    pub fn is_granted(self) -> bool {
        matches!(self, Self::Divine | Self::Druid | Self::Paladin)
    }

    /// From the name of a class that is typed in, in either language.
    pub fn suggested_by(class: &str) -> Option<Self> {
        let stems: [(Self, &[&str]); 4] = [
            (
                Self::Divine,
                &["cleric", "priest", "paladin", "chieric", "sacerdot"],
            ),
            (Self::Druid, &["druid"]),
            (Self::Illusionist, &["illusionist"]),
            (
                Self::Arcane,
                &["magicuser", "mage", "wizard", "mago", "maga"],
            ),
        ];
        let class = fold(class).replace([' ', '-'], "");
        let is_named = |(_, stems): &(Self, &[&str])| stems.iter().any(|stem| class.contains(stem));
        stems.into_iter().find(is_named).map(|(list, _)| list)
    }
}

impl Spell {
    pub fn needs(&self, component: Component) -> bool {
        if self.components.is_empty() {
            component != Component::Material
        } else {
            self.components.contains(&component)
        }
    }

    pub fn time_in_force(&self) -> Duration {
        Duration {
            dice: self.lasts.clone(),
            per_level: self.lasts_per_level,
            unit: self.unit,
        }
    }

    /// Each with the spell's duration, unless it has its own.
    pub fn timed_effects(&self, reversed: bool) -> Vec<Effect> {
        let mut effects = if reversed {
            &self.reversed_effects
        } else {
            &self.effects
        }
        .clone();
        for effect in effects.iter_mut().filter(|effect| !effect.lasts.is_set()) {
            effect.lasts = self.time_in_force();
        }
        effects
    }

    pub fn is_power_spell(&self) -> bool {
        self.carries > SpellLevel::CANTRIP
    }
}
