//! A character as a paper sheet has it.

use super::career::{Career, MOST_CLASSES};
use super::character::Character;
use super::gear::Gear;
use super::refusal::Refusal;
use super::stat::Stat;
use crate::content::class::{Casting, Class};
use crate::content::game::Game;
use crate::content::item::{Item, ItemKind};
use crate::content::library::Library;
use crate::content::pack::{Entry, EntryKind};
use crate::content::race::Race;
use crate::content::search::Query;
use crate::content::spell::SpellList;
use crate::dice::{Expression, Notation};
use crate::rules::abilities::Scores;
use crate::rules::alignment::Alignment;
use crate::rules::coins::Coin;
use crate::rules::critical::Armour;
use crate::rules::hit_dice::HitDie;
use crate::rules::hit_points::Ledger;
use crate::rules::house_rules::{ArmourClassStyle, HouseRules};
use crate::rules::legends;
use crate::rules::saving_throws::SaveKind;
use crate::rules::specialisation::Specialisation;
use crate::units::{Ability, Fault, Id, Level, fold};
use std::sync::Arc;

/// What is left out is worked out from the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paper {
    /// The id of the game.
    pub game: String,
    /// The way that `ac` and `attack` are written.
    pub style: ArmourClassStyle,
    pub name: String,
    pub race: String,
    pub alignment: Option<Alignment>,
    /// With a slash between several.
    pub class: String,
    /// One for each class, or one for all.
    pub levels: Vec<i64>,
    /// In the same way.
    pub xp: Vec<i64>,
    pub scores: Option<Scores>,
    pub exceptional: i64,
    /// Antiche Leggende has these in place of scores.
    pub modifiers: Vec<(Ability, i64)>,
    /// Of that game too.
    pub legend_race: legends::Race,
    /// Of the first class.
    pub hit_die: Option<HitDie>,
    pub full_hit_points: i64,
    pub current_hit_points: Option<i64>,
    pub ac: Option<i64>,
    /// THAC0 where AC descends, and otherwise the attack bonus.
    pub attack: Option<i64>,
    pub armour: Armour,
    pub helmet: bool,
    pub saves: Vec<(SaveKind, i64)>,
    pub weapons: Vec<PaperWeapon>,
    pub gold: i64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PaperWeapon {
    pub name: String,
    /// If it adds more than the library's weapon of that name, it is taken to be
    /// the whole damage.
    pub damage: Notation,
    /// The whole personal bonus, and proficiency too in a game that has it.
    pub to_hit: Option<i64>,
    pub specialisation: Specialisation,
}

impl Character {
    /// Takes a figure from another sheet. One that the class's table gives anyway is not typed in.
    pub fn copy_figure(&mut self, stat: Stat, number: i64, rules: &HouseRules) {
        let has_no_table = stat != Stat::ArmourClass && self.class.levels.is_empty();
        if has_no_table || number != self.stat(stat, rules) {
            self.overrule(stat, Some(number));
        }
    }
}

impl Paper {
    /// The way of writing AC that the figures look like, if it is not the one
    /// that was chosen.
    pub fn likelier_style(&self) -> Option<ArmourClassStyle> {
        let level = self.levels.iter().copied().max().unwrap_or(1);
        let is_a_thac0 = self.attack.is_some_and(|attack| attack > level + 8);
        let is_a_bonus = self.attack.is_some_and(|attack| attack + level < 12);
        match self.style {
            ArmourClassStyle::Descending => {
                (self.ac > Some(13) || is_a_bonus).then_some(ArmourClassStyle::Ascending)
            }
            _ => (self.ac.is_some_and(|ac| ac < 7) || is_a_thac0)
                .then_some(ArmourClassStyle::Descending),
        }
    }

    /// A number that the class's table gives anyway is left to it, and so follows
    /// the character's level. Gold that could not be carried is left at home.
    pub fn character(&self, library: &Library, rules: &HouseRules) -> Result<Character, Refusal> {
        let game = library.game(&self.game)?;
        let mut character = Character {
            name: self.name.trim().into(),
            race: self.race(&game, library),
            alignment: self.alignment,
            exceptional: self.exceptional,
            hit_points: Ledger::new(self.full_hit_points),
            armour: self.armour,
            helmet: self.helmet,
            ..Character::default()
        };
        character.play(&game);
        if let Some(legend) = &mut character.legend {
            legend.race = self.legend_race;
        }
        for &(ability, modifier) in &self.modifiers {
            character.overrule(Stat::of_ability(ability), Some(modifier));
        }
        character.set_careers(self.careers(&game, library)?);
        character.scores = self.scores.unwrap_or(character.scores);
        character.hit_points.current = self.current_hit_points.unwrap_or(self.full_hit_points);
        if character.hit_points.current > self.full_hit_points {
            return Err(Fault::TooHigh {
                most: self.full_hit_points,
            }
            .into());
        }
        let written = self.weapons.iter().filter(|weapon| weapon.is_written());
        for weapon in written {
            let gear = weapon.gear(&game, library)?;
            // A bow comes with one lot of arrows.
            let quiver = library.item(&gear.item.ammunition).ok().map(|item| Gear {
                count: item.lot,
                item,
                ..Gear::default()
            });
            character.gear.extend([gear].into_iter().chain(quiver));
        }
        for (gear, number) in character.gear.iter_mut().zip(1..) {
            gear.id = Id(number);
        }
        let figures = [
            (Stat::ArmourClass, self.ac),
            (Stat::LevelBonus, self.attack),
        ];
        let figures = figures
            .into_iter()
            .filter_map(|(stat, number)| Some((stat, self.style.read(number?))));
        for (stat, number) in figures.chain(
            self.saves
                .iter()
                .map(|(save, number)| (Stat::of_save_kind(*save), *number)),
        ) {
            character.copy_figure(stat, number, rules);
        }
        if game.proficiency {
            // Such a sheet prints one figure, with proficiency in it.
            for place in 0..character.gear.len() {
                let item = &character.gear[place].item;
                if item.as_written && character.may_use(item) {
                    let proficiency = character.stat(Stat::LevelBonus, rules);
                    Arc::make_mut(&mut character.gear[place].item).bonus -= proficiency;
                }
            }
        }
        let unburdened = character.stat(Stat::Movement, rules);
        character.purse.coins[Coin::Gold] = self.gold;
        if character.stat(Stat::Movement, rules) < unburdened {
            character.purse.bank(true);
        }
        Ok(character)
    }

    fn race(&self, game: &Game, library: &Library) -> Option<Arc<Race>> {
        let name = Some(self.race.trim()).filter(|name| !name.is_empty())?;
        let unwritten = || {
            Arc::new(Race {
                name: name.into(),
                ..Race::default()
            })
        };
        Some(library.race_called(game, name).unwrap_or_else(unwritten))
    }

    fn careers(&self, game: &Game, library: &Library) -> Result<Vec<Career>, Refusal> {
        let names = Vec::from_iter(self.class.split('/').map(str::trim));
        if names.len() > MOST_CLASSES {
            return Err(Fault::TooMany {
                most: MOST_CLASSES as i64,
            }
            .into());
        }
        if game.proficiency && !game.multi_classing && names.len() > 1 {
            return Err(Refusal::OneClassOnly {
                game: game.name.clone(),
            });
        }
        let (levels, xp) = (
            for_each_class(&self.levels, names.len())?,
            for_each_class(&self.xp, names.len())?,
        );
        let mut careers = Vec::new();
        for (place, name) in names.into_iter().enumerate() {
            let mut class = library
                .class_called(game, name)
                .unwrap_or_else(|| Arc::new(unwritten_class(name, game)));
            if let Some(die) = self.hit_die.filter(|_| place == 0) {
                let class = Arc::make_mut(&mut class);
                (class.hit_die, class.own_die) = (die, true);
            }
            let mut career = Career::new(
                class,
                levels
                    .get(place)
                    .map_or(Level::FIRST, |level| Level(*level)),
            );
            career.xp = xp
                .get(place)
                .copied()
                .unwrap_or_else(|| career.xp_for(career.level));
            careers.push(career);
        }
        Ok(careers)
    }
}

/// One number stands for all the classes, and none stays none.
pub fn for_each_class(numbers: &[i64], classes: usize) -> Result<Vec<i64>, Fault> {
    match numbers {
        [one] => Ok(vec![*one; classes]),
        _ if numbers.is_empty() || numbers.len() == classes => Ok(numbers.into()),
        _ => Err(Fault::OneForEachClass { classes }),
    }
}

fn unwritten_class(name: &str, game: &Game) -> Class {
    let mut class = Class {
        name: name.into(),
        ..Class::unwritten()
    };
    if let Some(list) = SpellList::suggested_by(name) {
        class.spell_list = list;
        class.casting = if game.proficiency {
            Casting::Prepared
        } else {
            Casting::Slots
        };
    }
    if game.proficiency || game.legend {
        class.last_hit_die = Level::HIGHEST;
    }
    class
}

impl PaperWeapon {
    pub fn is_written(&self) -> bool {
        !self.name.trim().is_empty() || !self.damage.is_blank()
    }

    /// The game's ordinary weapons that its name could mean, less any plus. One with
    /// just the same words is the only one.
    fn in_library(&self, game: &Game, library: &Library) -> Vec<Arc<Item>> {
        let bare = self.name.split('(').next().unwrap_or_default();
        let words = bare
            .split([' ', '+', ','])
            .filter(|word| word.chars().any(char::is_alphabetic));
        let name = Vec::from_iter(words).join(" ");
        let letters = |text: &str| {
            let mut letters =
                Vec::from_iter(fold(text).chars().filter(|each| each.is_alphabetic()));
            letters.sort_unstable();
            letters
        };
        let query = Query {
            text: name.clone(),
            kind: Some(EntryKind::Item),
            ..Query::default()
        };
        let found = library
            .search(&query)
            .into_iter()
            .filter(|found| found.pack.game == game.id && !name.is_empty());
        let weapons = Vec::from_iter(found.filter_map(|found| match found.entry {
            Entry::Item(item) if item.kind == ItemKind::Weapon && !item.magic => Some(item),
            _ => None,
        }));
        let is_it = |item: &&Arc<Item>| {
            [&item.name.english, &item.name.italian]
                .into_iter()
                .any(|each| letters(each) == letters(&name))
        };
        weapons
            .iter()
            .find(is_it)
            .map_or(weapons.clone(), |item| vec![item.clone()])
    }

    fn gear(&self, game: &Game, library: &Library) -> Result<Gear, Refusal> {
        let mut known = self.in_library(game, library);
        // A "Bow" is used as bows are, even if the game also has crossbows.
        let reach = known.first().map(|first| first.reach);
        known.retain(|each| Some(each.reach) == reach);
        let is_sure = known
            .first()
            .is_some_and(|first| known.iter().all(|each| each.damage == first.damage));
        let mut item = known
            .first()
            .map_or_else(Item::written_weapon, |first| Item::clone(first));
        // Of several sorts, only what they all share is taken.
        item.two_handed &= known.iter().all(|each| each.two_handed);
        item.rename(self.name.trim().into());
        if !self.damage.is_blank() {
            item.damage = self.damage.clone();
            let (text, rolls) = (&self.damage.0, |item: &Item| {
                [false, true].map(|large| item.damage_against(large).ok().flatten())
            });
            let [usual, large] = rolls(&item);
            if text.contains(['-', '–', '−']) && !usual.as_ref().is_some_and(Expression::has_dice)
            {
                return Err(Fault::BadDice { text: text.clone() }.into());
            }
            // The dash of a range such as 2-8 takes nothing away.
            let has_a_bonus =
                text.contains('+') || (text.contains(['-', '–', '−']) && text.contains(['d', 'D']));
            let is_the_bare_weapon = |each: &Arc<Item>| {
                rolls(each)[0] == usual && (large == usual || rolls(each)[1] == large)
            };
            item.whole_damage = has_a_bonus && !known.iter().any(is_the_bare_weapon);
        } else if !is_sure {
            return Err(Refusal::NeedsDamage { weapon: item.name });
        }
        if let Some(bonus) = self.to_hit {
            (item.as_written, item.bonus) = (true, bonus);
        }
        Ok(Gear {
            item: Arc::new(item),
            count: 1,
            equipped: true,
            specialisation: self.specialisation,
            ..Gear::default()
        })
    }
}
