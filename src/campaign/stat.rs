//! The numbers that a sheet derives, and can overrule.

use crate::rules::attack::Progression;
use crate::rules::bonuses::Bonus;
use crate::rules::legends::Talent;
use crate::rules::saving_throws::SaveKind;
use crate::units::Id;
use crate::units::PERCENT;
use crate::units::json::is_default;
use crate::units::{
    AMOUNT, Ability, ByAbility, BySave, FORTUNE, Fault, MODIFIER, SavingThrow, Words,
};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The six abilities stand for their modifiers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    #[default]
    Strength,
    Intelligence,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
    Death,
    Wands,
    Paralysis,
    Breath,
    Spells,
    #[serde(rename = "ac")]
    ArmourClass,
    LevelBonus,
    Initiative,
    NextXp,
    XpBonus,
    Movement,
    MostRetainers,
    OpenDoors,
    Listen,
    SecretDoors,
    RoomTraps,
    SpellPoints,
    HighestSpell,
    /// Of the class in this place, which is not the first.
    OtherNextXp(usize),
    /// What an ability gives, unless it has a stat of its own.
    Bonus(Bonus),
    /// What is added to the d20.
    AbilitySave(Ability),
    /// What is added to the d20, for the game's check in this place.
    Check(usize),
    /// In every two rounds.
    ExtraAttacks,
    SpellAttack,
    SpellDc,
    MostPrepared,
}

/// Something that a player can type in place of what the sheet derives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Typed {
    Stat(Stat),
    Slots,
    /// The whole bonus or the whole damage of this line of gear.
    Weapon(Id),
}

impl Stat {
    const MODIFIERS: ByAbility<Stat> = ByAbility::new([
        Self::Strength,
        Self::Intelligence,
        Self::Wisdom,
        Self::Dexterity,
        Self::Constitution,
        Self::Charisma,
    ]);
    const SAVES: BySave<Stat> = BySave::new([
        Self::Death,
        Self::Wands,
        Self::Paralysis,
        Self::Breath,
        Self::Spells,
    ]);
    pub const IN_SIX: [Stat; 4] = [
        Self::OpenDoors,
        Self::Listen,
        Self::SecretDoors,
        Self::RoomTraps,
    ];

    pub fn of_ability(ability: Ability) -> Self {
        Self::MODIFIERS[ability]
    }

    pub fn of_save(save: SavingThrow) -> Self {
        Self::SAVES[save]
    }

    pub fn of_save_kind(save: SaveKind) -> Self {
        save.ability()
            .map_or(Self::of_save(save.category()), Self::AbilitySave)
    }

    pub fn of_bonus(bonus: Bonus) -> Self {
        match bonus {
            Bonus::OpenDoors => Self::OpenDoors,
            Bonus::Initiative => Self::Initiative,
            Bonus::Retainers => Self::MostRetainers,
            _ => Self::Bonus(bonus),
        }
    }

    /// Of the class in this place.
    pub fn next_xp(place: usize) -> Self {
        if place == 0 {
            Self::NextXp
        } else {
            Self::OtherNextXp(place)
        }
    }

    /// Whether a number typed for it needs another look when this score changes.
    pub fn goes_by(self, ability: Ability) -> bool {
        match self {
            Self::ArmourClass | Self::Initiative => ability == Ability::Dexterity,
            Self::Wands | Self::Spells => ability == Ability::Wisdom,
            Self::OpenDoors => ability == Ability::Strength,
            Self::MostRetainers => ability == Ability::Charisma,
            Self::Bonus(bonus) => bonus.ability() == ability,
            Self::AbilitySave(own) => own == ability,
            _ => self.ability() == Some(ability),
        }
    }

    /// Whether a number typed for it needs another look at each level.
    pub fn grows_with_level(self) -> bool {
        use Stat::*;
        self.save().is_some()
            || matches!(
                self,
                LevelBonus
                    | NextXp
                    | OtherNextXp(_)
                    | SpellPoints
                    | HighestSpell
                    | AbilitySave(_)
                    | Check(_)
                    | ExtraAttacks
                    | SpellAttack
                    | SpellDc
                    | MostPrepared
            )
    }

    pub fn ability(self) -> Option<Ability> {
        Self::MODIFIERS
            .iter()
            .find(|(_, stat)| **stat == self)
            .map(|(ability, _)| ability)
    }

    pub fn save(self) -> Option<SavingThrow> {
        Self::SAVES
            .iter()
            .find(|(_, stat)| **stat == self)
            .map(|(save, _)| save)
    }

    pub fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::NextXp | Self::OtherNextXp(_) => FORTUNE,
            Self::Bonus(Bonus::Carrying) => -9_999..=9_999,
            Self::Bonus(
                Bonus::BendBars | Bonus::LearnSpells | Bonus::SystemShock | Bonus::Resurrection,
            ) => PERCENT,
            Self::ExtraAttacks => 0..=20,
            Self::Movement | Self::SpellPoints => AMOUNT,
            _ => MODIFIER,
        }
    }
}

/// A number that the player typed in place of a derived one.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(fits_its_stat))]
pub struct Overruling {
    pub stat: Stat,
    pub number: i64,
}

fn fits_its_stat(&Overruling { stat, number }: &Overruling, _: &()) -> garde::Result {
    if stat.range().contains(&number) {
        return Ok(());
    }
    let (least, most) = stat.range().into_inner();
    Err(Fault::OutOfRange {
        number,
        least,
        most,
    }
    .into())
}

/// Where a part of a stat comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Score,
    Usual,
    Unarmoured,
    ClassTable,
    /// The class's table, continued past its last row.
    Continued,
    PrimeRequisite,
    Load,
    Level,
    Book,
    FocusSkills,
    SpellPoints,
    Ability(Ability),
    Talent(Talent),
    Progression(Progression),
    /// An item, a class or a race, by its name.
    Item(Words),
    /// A shield that does not count, beside a weapon that takes both hands.
    IdleShield(Words),
    Specialisation,
    Proficiency,
}

/// The parts that add up to a stat.
pub type Working = Vec<(Source, i64)>;
