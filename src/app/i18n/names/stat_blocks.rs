//! What the reader of stat blocks assumes, and why it refuses.

use crate::app::i18n::InWords;
use six_twenties::formats::stat_blocks::{
    BlockError, Derived, MOST_CHARACTERS, MOST_MONSTERS, Style,
};

names! {
    Style {
        Classic: blocks.style_classic,
        Advanced: blocks.style_advanced,
        BasicFantasy: blocks.style_basic_fantasy,
        Acks: blocks.style_acks,
    }
    Derived {
        ArmourClass: common.armour_class,
        HitDice: common.hit_dice,
        HitPoints: common.hit_points,
        Damage: common.damage,
        LevelBonus: common.level_bonus,
        Saves: common.saving_throws,
        Morale: common.morale,
        Xp: common.xp,
        Armour: common.armour,
    }
}

impl InWords for BlockError {
    fn in_words(&self) -> String {
        match self {
            Self::TooLong => t!(blocks.too_long, most = MOST_CHARACTERS as i64),
            Self::TooMany => t!(blocks.too_many, most = MOST_MONSTERS as i64),
            Self::NoneFound => t!(blocks.none_found),
            Self::Incomplete { line } => t!(blocks.incomplete, line = *line as i64),
            Self::Unusable { line, invalid } => {
                t!(blocks.unusable, line = *line as i64, reason = invalid)
            }
            Self::NotInLibrary(missing) => missing.in_words(),
        }
    }
}
