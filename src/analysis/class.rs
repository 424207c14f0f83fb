//! `#/class`

use super::figures::{Figures, count};
use super::link::Link;
use crate::campaign::career::{Career, MOST_CLASSES};
use crate::campaign::character::Character;
use crate::campaign::paper::for_each_class;
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::content::class::Class;
use crate::content::game::{CLASSIC, Game};
use crate::content::library::Library;
use crate::rules::bonuses::Bonus;
use crate::rules::house_rules::HouseRules;
use crate::units::{
    Ability, ByAbility, Choice, Fault, Invalid, Level, SCORE, Words, read_several, read_strength,
};
use std::sync::Arc;

/// The names of the scores in a link.
pub const SCORES: ByAbility<&str> = ByAbility::new(["str", "int", "wis", "dex", "con", "cha"]);

/// What a link calls a class or a race.
pub fn link_name(name: &Words) -> String {
    let bare = name
        .english
        .split('(')
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let words = bare
        .split(|each: char| !each.is_alphanumeric())
        .filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-")
}

fn pick<T>(
    text: &str,
    choices: Vec<Arc<T>>,
    name: impl Fn(&T) -> String,
) -> Result<Arc<T>, Invalid> {
    let names = Vec::from_iter(choices.iter().map(|each| name(each)));
    let wanted = text.trim().to_lowercase().replace(' ', "-");
    match names.iter().position(|each| *each == wanted) {
        Some(place) => Ok(choices[place].clone()),
        None => Err(Fault::NotAChoice {
            text: text.into(),
            choices: names.join(", "),
        }
        .into()),
    }
}

/// One of these classes, by the name that another version of it has.
fn renamed(name: &str, classes: &[Arc<Class>], library: &Library) -> Option<Arc<Class>> {
    let versions = library.packs().flat_map(|pack| &pack.classes);
    let mut namesakes = versions.filter(|each| link_name(&each.name) == name);
    namesakes.find_map(|each| classes.iter().find(|class| class.id == each.id).cloned())
}

fn careers(link: &Link, game: &Game, library: &Library) -> Result<Vec<Career>, Refusal> {
    let all = library.classes_of(game);
    let names = Vec::from_iter(all.iter().map(|class| link_name(&class.name)));
    let usual = names
        .iter()
        .find(|name| *name == "fighter")
        .or(names.first())
        .ok_or(Refusal::NoClasses)?;
    let named = Vec::from_iter(link.get("class").unwrap_or(usual).split('/'));
    if named.len() > MOST_CLASSES {
        return Err(Invalid::from(Fault::TooMany {
            most: MOST_CLASSES as i64,
        })
        .within("class")
        .into());
    }
    let levels = read_several(link.get("level").unwrap_or("1"), 1..=Level::HIGHEST.0)
        .and_then(|levels| Ok(for_each_class(&levels, named.len())?))
        .map_err(|invalid| invalid.within("level"))?;
    let career = |(name, level): (&str, i64)| {
        let class = pick(name, all.clone(), |class| link_name(&class.name))
            .or_else(|invalid| renamed(name, &all, library).ok_or(invalid))
            .map_err(|invalid| invalid.within("class"))?;
        Ok(Career::new(class, Level(level)))
    };
    named.into_iter().zip(levels).map(career).collect()
}

/// The scores are taken as they are given, whatever the race or the class needs.
pub fn character(link: &Link, library: &Library) -> Result<Character, Refusal> {
    let game = pick(
        link.get("game").unwrap_or(CLASSIC),
        library.games(),
        |game| game.id.to_lowercase(),
    );
    let game = game.map_err(|invalid| invalid.within("game"))?;
    let mut character = Character::default();
    character.play(&game);
    character.set_careers(careers(link, &game, library)?);
    let races = library.races_of(&game);
    if !races.is_empty() {
        let race = pick(link.get("race").unwrap_or("human"), races, |race| {
            link_name(&race.name)
        });
        character.race = match link.get("race") {
            Some(_) => Some(race.map_err(|invalid| invalid.within("race"))?),
            None => race.ok(),
        };
    }
    for (ability, &name) in SCORES.iter() {
        if ability == Ability::Strength {
            let strength = read_strength(link.get(name).unwrap_or("10"))
                .map_err(|invalid| invalid.within(name))?;
            (character.scores[ability], character.exceptional) = strength;
        } else {
            character.scores[ability] = link.number(name, SCORE, 10)?;
        }
    }
    if character.exceptional > 0 && !game.has_exceptional_strength() {
        return Err(Refusal::NoExceptionalStrength {
            game: game.name.clone(),
        });
    }
    Ok(character)
}

pub fn work_out(link: &Link, library: &Library) -> Result<(Character, Figures), Refusal> {
    let (character, rules) = (character(link, library)?, HouseRules::default());
    let mut figures = vec![
        count("level-bonus", character.stat(Stat::LevelBonus, &rules)),
        count("hit-bonus", character.bonus(Bonus::MeleeHit)),
        count("damage-bonus", character.bonus(Bonus::MeleeDamage)),
        count("theoretical", character.hit_dice().theoretical()),
    ];
    let has_a_next_level = character
        .class
        .highest_level
        .is_none_or(|highest| character.level < highest);
    if has_a_next_level && !character.class.levels.is_empty() {
        figures.push(count("next-xp", character.stat(Stat::NextXp, &rules)));
    }
    for &save in character
        .game
        .saves
        .iter()
        .filter(|save| save.ability().is_none())
    {
        figures.push(count(
            &format!("save-{}", save.id()),
            character.stat(Stat::of_save_kind(save), &rules),
        ));
    }
    Ok((character, figures))
}

pub fn link_for(character: &Character) -> Link {
    let each = |part: fn(&Career) -> String| {
        Vec::from_iter(character.careers().iter().map(part)).join("/")
    };
    let mut link = Link::parse("class")
        .with("game", &character.game.id)
        .with("class", &each(|career| link_name(&career.class.name)))
        .with("level", &each(|career| career.level.to_string()))
        .with(
            "race",
            &character
                .race
                .as_ref()
                .map(|race| link_name(&race.name))
                .unwrap_or_default(),
        );
    for (ability, name) in SCORES.iter() {
        link = link.with(name, &character.written_score(ability));
    }
    link
}
