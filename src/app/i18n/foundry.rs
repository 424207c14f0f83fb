//! What became of an actor from Foundry.

use super::{InWords, listed};
use six_twenties::formats::foundry::{Field, FoundryError, MOST_ITEMS, MOST_MEGABYTES, Remark};

impl InWords for FoundryError {
    fn in_words(&self) -> String {
        match self {
            FoundryError::TooLarge => t!(foundry.too_large, most = MOST_MEGABYTES),
            FoundryError::TooManyItems => t!(foundry.too_many_items, most = MOST_ITEMS),
            FoundryError::Broken => t!(foundry.broken),
            FoundryError::OtherSystem { system } => t!(foundry.other_system, system),
            FoundryError::NotAnActor => t!(foundry.not_an_actor),
            FoundryError::Refused(refusal) => refusal.in_words(),
        }
    }
}

impl InWords for Field {
    fn in_words(&self) -> String {
        match self {
            Field::Score(ability) => ability.in_words(),
            Field::Save(save) => t!(foundry.save_against, save),
            Field::Level => t!(common.level_label),
            Field::Xp => t!(common.xp),
            Field::XpShare => t!(foundry.xp_share),
            Field::HitPoints => t!(common.hit_points),
            Field::HitDice => t!(common.hit_dice),
            Field::ArmourClass => t!(common.armour_class),
            Field::Attack => t!(common.attack_noun),
            Field::MeleeBonus => t!(foundry.melee_bonus),
            Field::MissileBonus => t!(foundry.missile_bonus),
            Field::Damage => t!(common.damage),
            Field::Initiative => t!(library.knack_initiative),
            Field::Movement => t!(common.movement),
            Field::Exploration => t!(foundry.exploration),
            Field::Retainer => t!(foundry.retainer),
            Field::Morale => t!(common.morale),
            Field::Appearing => t!(library.appearing),
            Field::Treasure => t!(common.treasure),
            Field::Specials => t!(common.special_abilities),
            Field::Quantity => t!(common.how_many),
            Field::Cost => t!(library.cost),
            Field::Weight => t!(library.weight),
            Field::Charges => t!(names.charges),
            Field::Slots => t!(common.slots),
            Field::SaveOnHit => t!(common.saving_throw),
        }
    }
}

/// A line for each remark, but only one for all the names of a kind.
pub fn remark_lines(remarks: &[Remark]) -> Vec<String> {
    let [
        mut items,
        mut spells,
        mut noted,
        mut missing,
        mut effects,
        mut lines,
    ] = <[Vec<String>; 6]>::default();
    let whose = |field: &Field, of: &String| listed(&[of.clone(), field.in_words()], ", ");
    for remark in remarks {
        match remark {
            Remark::WrittenItem { name } => items.push(name.clone()),
            Remark::WrittenSpell { name } => spells.push(name.clone()),
            Remark::Noted { name } => noted.push(name.clone()),
            Remark::Missing { field } => missing.push(field.in_words()),
            Remark::Effect { name } => effects.push(name.clone()),
            Remark::WrittenClass { name } => lines.push(t!(foundry.written_class, name)),
            Remark::Unusable { field, of, text } => {
                lines.push(t!(foundry.unusable, field = whose(field, of), text))
            }
            Remark::Dropped { field, of, text } => {
                lines.push(t!(foundry.dropped, field = whose(field, of), text))
            }
            Remark::Containers => lines.push(t!(foundry.containers)),
            Remark::SavesKept => lines.push(t!(foundry.saves_kept)),
            Remark::Portrait => lines.push(t!(foundry.portrait)),
        }
    }
    let all = |names: Vec<String>| (!names.is_empty()).then(|| listed(&names, "; "));
    let gathered = [
        all(missing).map(|names| t!(foundry.missing, names)),
        all(items).map(|names| t!(foundry.written_items, names)),
        all(spells).map(|names| t!(foundry.written_spells, names)),
        all(noted).map(|names| t!(foundry.noted, names)),
        all(effects).map(|names| t!(foundry.effects, names)),
    ];
    gathered.into_iter().flatten().chain(lines).collect()
}
