//! What did not carry over as it was.

use crate::units::{Ability, SavingThrow};

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// The library has no such class, so it has no table to follow.
    WrittenClass {
        name: String,
    },
    /// Not in the library, and kept with the file's figures.
    WrittenItem {
        name: String,
    },
    WrittenSpell {
        name: String,
    },
    /// An ability, or anything else that is kept only as text.
    Noted {
        name: String,
    },
    /// The value is left out, or brought within its limits. `of` is an item's name, or empty.
    Unusable {
        field: Field,
        of: String,
        text: String,
    },
    /// It has no place here.
    Dropped {
        field: Field,
        of: String,
        text: String,
    },
    /// The usual figure stands in.
    Missing {
        field: Field,
    },
    /// One of Foundry's active effects.
    Effect {
        name: String,
    },
    /// What was in containers is carried loose.
    Containers,
    /// Something worn would improve the saves, but the file's are kept.
    SavesKept,
    Portrait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Score(Ability),
    Save(SavingThrow),
    Level,
    Xp,
    XpShare,
    HitPoints,
    HitDice,
    ArmourClass,
    Attack,
    MeleeBonus,
    MissileBonus,
    Damage,
    Initiative,
    Movement,
    Exploration,
    Retainer,
    Morale,
    Appearing,
    Treasure,
    Specials,
    Quantity,
    Cost,
    Weight,
    Charges,
    Slots,
    SaveOnHit,
}
