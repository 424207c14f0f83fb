//! The dialogs of a sheet's other pages.

use six_twenties::campaign::spellbook::SpellForm;
use six_twenties::rules::skills::Skill;
use six_twenties::units::Id;

/// The first field of each is the character.
#[derive(Clone)]
pub enum SheetDialog {
    Shop(Id),
    Item {
        who: Id,
        gear: Id,
    },
    NewItem(Id),
    Learn(Id),
    Spell {
        who: Id,
        spell: String,
    },
    NewSpell(Id),
    /// Which spell a power word or sign carries.
    Carry {
        who: Id,
        power: SpellForm,
    },
    Adjust {
        who: Id,
        skill: Skill,
    },
    EarnXp(Id),
    /// The class in this place.
    Class(Id, usize),
}

impl SheetDialog {
    pub fn who(&self) -> Id {
        match *self {
            Self::Shop(who)
            | Self::Item { who, .. }
            | Self::NewItem(who)
            | Self::Learn(who)
            | Self::Spell { who, .. }
            | Self::NewSpell(who)
            | Self::Carry { who, .. }
            | Self::Adjust { who, .. }
            | Self::EarnXp(who)
            | Self::Class(who, _) => who,
        }
    }
}
