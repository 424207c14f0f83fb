//! What a character, and what is on a sheet, is called.

use crate::app::i18n::{InWords, listed, text};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::gear::Wielding;
use six_twenties::campaign::stat::Source;
use six_twenties::content::item::{Item, Reach};
use six_twenties::rules::house_rules::HouseRules;

pub fn character_name(character: &Character) -> String {
    if character.name.trim().is_empty() {
        t!(sheet.nameless)
    } else {
        text(&character.name)
    }
}

/// Race, class and level.
pub fn calling(character: &Character) -> String {
    let race = character
        .legend
        .as_ref()
        .map(|legend| text(&legend.race))
        .unwrap_or_default();
    listed(
        &[
            race,
            text(&character.class.name),
            t!(common.level_value, level = character.level),
        ],
        ", ",
    )
}

/// Empty for a class that casts without them.
pub fn spell_points(character: &Character, rules: &HouseRules) -> String {
    if !character.class.casting.uses_points() {
        return String::new();
    }
    let (left, pool) = character.points(rules);
    t!(sheet.left_pool_points, left, pool)
}

pub fn item_name(item: &Item) -> String {
    if item.name.is_empty() {
        text(&item.kind)
    } else {
        text(&item.name)
    }
}

pub fn wielding_name(character: &Character, wielding: Wielding) -> String {
    match character.weapon(wielding) {
        Ok(item) if wielding.at_range && item.reach == Reach::Thrown => {
            t!(sheet.name_thrown, name = item_name(item))
        }
        Ok(item) => {
            // The arrows are named only where there is a choice of them.
            let has_a_choice = character
                .wieldings()
                .iter()
                .any(|each| each.gear == wielding.gear && each.shot != wielding.shot);
            match character.ammunition(wielding).filter(|_| has_a_choice) {
                Some(quiver) => join!("{0} ({1})", item_name(&quiver.item), item_name(item)),
                None => item_name(item),
            }
        }
        Err(_) => String::new(),
    }
}

impl InWords for Source {
    fn in_words(&self) -> String {
        match self {
            Source::Score => t!(sheet.from_the_score),
            Source::Usual => t!(sheet.usual_figure),
            Source::Unarmoured => t!(sheet.unarmoured),
            Source::ClassTable => t!(sheet.class_table),
            Source::Continued => t!(sheet.class_table_continued_our),
            Source::PrimeRequisite => t!(common.prime_requisite),
            Source::Load => t!(sheet.load_carried),
            Source::Level => t!(sheet.by_level),
            Source::Book => t!(sheet.typed_from_book),
            Source::FocusSkills => t!(common.focus_skills),
            Source::SpellPoints => t!(common.spell_points),
            Source::Ability(ability) => ability.in_words(),
            Source::Talent(talent) => talent.in_words(),
            Source::Progression(progression) => progression.in_words(),
            Source::Item(name) => name.in_words(),
        }
    }
}
