//! What a character, and what is on a sheet, is called.

use crate::app::i18n::figures::signed;
use crate::app::i18n::{InWords, listed, text};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::gear::Wielding;
use six_twenties::campaign::stat::{Source, Stat};
use six_twenties::content::item::{Item, Reach};
use six_twenties::rules::bonuses::Bonus;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::saving_throws::SaveKind;

pub fn character_name(character: &Character) -> String {
    if character.name.trim().is_empty() {
        t!(sheet.nameless)
    } else {
        text(&character.name)
    }
}

/// Race, class and level.
pub fn calling(character: &Character) -> String {
    let race = match (&character.race, &character.legend) {
        (Some(race), _) => text(&race.name),
        (None, Some(legend)) => text(&legend.race),
        (None, None) => String::new(),
    };
    if character.other_classes.is_empty() {
        let level = t!(common.level_value, level = character.level);
        return listed(&[race, text(&character.class.name), level], ", ");
    }
    let careers = character.careers();
    let names = Vec::from_iter(careers.iter().map(|career| text(&career.class.name)));
    let levels = Vec::from_iter(careers.iter().map(|career| text(&career.level)));
    let classes = join!("{0} {1}", listed(&names, "/"), listed(&levels, "/"));
    listed(&[race, classes], ", ")
}

/// As the character's own game calls it.
pub fn stat_name(character: &Character, stat: Stat) -> String {
    let game = &character.game;
    let next_xp = |place: usize| {
        let class = character.classes().nth(place)?;
        Some(t!(names.stat_next_xp_of, class = class.name))
    };
    let own = match stat {
        Stat::Paralysis if game.saves.contains(&SaveKind::Petrification) => {
            Some(t!(names.stat_petrification))
        }
        Stat::LevelBonus if game.proficiency => Some(t!(names.proficiency_bonus)),
        Stat::Check(place) => game.checks.get(place).map(|check| text(&check.name)),
        Stat::NextXp if !character.other_classes.is_empty() => next_xp(0),
        Stat::OtherNextXp(place) => next_xp(place),
        _ => None,
    };
    own.unwrap_or_else(|| text(&stat))
}

pub fn bonus_figure(bonus: Bonus, figure: i64) -> String {
    match bonus {
        Bonus::OpenDoors => t!(figures.so_many_in_six, chances = figure),
        Bonus::BendBars | Bonus::LearnSpells | Bonus::SystemShock | Bonus::Resurrection => {
            join!("{0}%", figure)
        }
        Bonus::Reaction => join!("{0}%", signed(figure)),
        Bonus::Languages | Bonus::Retainers | Bonus::Loyalty => text(&figure),
        _ => signed(figure),
    }
}

/// Attacks in a round, such as “3/2”, from the extra ones in every two rounds.
pub fn attack_rate(extra_attacks: i64) -> String {
    let in_two_rounds = 2 + extra_attacks;
    if in_two_rounds % 2 == 0 {
        text(&(in_two_rounds / 2))
    } else {
        join!("{0}/2", in_two_rounds)
    }
}

/// Empty for a class that casts without them.
pub fn spell_points(character: &Character, rules: &HouseRules) -> String {
    if !character.casting().uses_points() {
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
            Source::IdleShield(shield) => t!(names.source_idle_shield, shield),
            Source::Specialisation => t!(names.source_specialisation),
            Source::Proficiency => t!(names.proficiency_bonus),
        }
    }
}
