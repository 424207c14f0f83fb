//! The form as it was typed, which outlasts a reload, and how it is read.

use crate::app::platform::storage::Scope;
use crate::app::prelude::*;
use serde::{Deserialize, Serialize};
use six_twenties::campaign::paper::{Paper, PaperWeapon, for_each_class};
use six_twenties::campaign::stat::Stat;
use six_twenties::content::game::Game as Edition;
use six_twenties::content::item::Item;
use six_twenties::dice::Notation;
use six_twenties::rules::alignment::Alignment;
use six_twenties::rules::critical::Armour;
use six_twenties::rules::hit_dice::HitDie;
use six_twenties::rules::house_rules::ArmourClassStyle;
use six_twenties::rules::legends;
use six_twenties::rules::saving_throws::SaveKind;
use six_twenties::rules::specialisation::Specialisation;
use six_twenties::units::{
    Ability, Invalid, SCORE, json, read_quantity, read_several, read_strength,
};
use std::ops::RangeInclusive;

const KEY: &str = "paper";

/// A place to write. Those of a weapon have its number.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Blank {
    Name,
    Class,
    Race,
    Level,
    Xp,
    Score(Ability),
    Modifier(Ability),
    FullHitPoints,
    CurrentHitPoints,
    ArmourClass,
    Attack,
    Gold,
    Save(SaveKind),
    Weapon(usize),
    Damage(usize),
    ToHit(usize),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// With none, it is the campaign's.
    pub game: Option<String>,
    /// With none, the first question is still open.
    pub style: Option<ArmourClassStyle>,
    texts: Vec<(Blank, String)>,
    pub legend_race: legends::Race,
    pub alignment: Option<Alignment>,
    pub hit_die: Option<HitDie>,
    pub armour: Armour,
    pub helmet: bool,
    /// The number of each.
    pub weapons: Vec<(usize, Specialisation)>,
    /// The campaign is not to take up this game and way of writing AC.
    pub leaves_the_rules: bool,
}

/// What could be read, and what is wrong with the rest.
#[derive(Clone, PartialEq)]
pub struct Reading {
    pub paper: Paper,
    pub faults: Vec<(Blank, String)>,
}

/// The draft, which outlasts its tab.
pub fn kept() -> Model<Draft> {
    let kept = Scope::Device
        .recall(KEY)
        .and_then(|text| json::read(&text).ok());
    let draft = Model::draft(kept.unwrap_or_else(Draft::with_a_weapon));
    Model::new(
        move || draft.get(),
        move |new: Draft| {
            Scope::Device.remember(KEY, &json::write(&new));
            draft.set(new);
        },
    )
}

pub fn forget() {
    Scope::Device.remember(KEY, "");
}

impl Draft {
    pub fn with_a_weapon() -> Self {
        let mut draft = Draft::default();
        draft.add_weapon();
        draft
    }

    pub fn text(&self, blank: Blank) -> String {
        let found = self.texts.iter().find(|(each, _)| *each == blank);
        found.map(|(_, text)| text.clone()).unwrap_or_default()
    }

    pub fn write(&mut self, blank: Blank, text: String) {
        self.texts.retain(|(each, _)| *each != blank);
        self.texts.push((blank, text));
    }

    pub fn add_weapon(&mut self) {
        let number = self.weapons.last().map_or(0, |(last, _)| last + 1);
        self.weapons.push((number, Specialisation::None));
    }

    pub fn remove_weapon(&mut self, number: usize) {
        let blanks = [Blank::Weapon, Blank::Damage, Blank::ToHit].map(|blank| blank(number));
        self.texts.retain(|(blank, _)| !blanks.contains(blank));
        self.weapons.retain(|(each, _)| *each != number);
    }

    /// What the game's form has no place for is left out.
    pub fn read(&self, edition: &Edition) -> Reading {
        let mut reader = Reader {
            draft: self,
            faults: Vec::new(),
        };
        let mut paper = Paper {
            game: edition.id.clone(),
            style: self.style.unwrap_or_default(),
            name: self.text(Blank::Name),
            class: self.text(Blank::Class),
            legend_race: self.legend_race,
            alignment: self
                .alignment
                .filter(|own| edition.alignments.contains(own)),
            hit_die: self.hit_die,
            armour: self.armour,
            helmet: self.helmet,
            levels: reader.for_each_class(Blank::Level, LEVEL, &[]),
            xp: reader.for_each_class(Blank::Xp, FORTUNE, EXPERIENCE),
            ac: reader.figure(Blank::ArmourClass, Stat::ArmourClass),
            attack: reader.figure(Blank::Attack, Stat::LevelBonus),
            gold: reader.number(Blank::Gold, FORTUNE, GOLD).unwrap_or(0),
            ..Paper::default()
        };
        let full = reader.number(Blank::FullHitPoints, 1..=*AMOUNT.end(), HIT_POINTS);
        paper.full_hit_points = full.unwrap_or(1);
        paper.current_hit_points =
            full.and_then(|full| reader.number(Blank::CurrentHitPoints, 0..=full, HIT_POINTS));
        if edition.legend {
            for &ability in Ability::VARIANTS {
                let modifier = reader.number(Blank::Modifier(ability), MODIFIER, &[]);
                paper
                    .modifiers
                    .extend(modifier.map(|modifier| (ability, modifier)));
            }
        } else {
            paper.race = self.text(Blank::Race);
            reader.scores(&mut paper, edition);
        }
        for &save in &edition.saves {
            let number = reader.number(Blank::Save(save), Stat::of_save_kind(save).range(), &[]);
            paper.saves.extend(number.map(|number| (save, number)));
        }
        for &(number, specialisation) in &self.weapons {
            paper.weapons.push(PaperWeapon {
                name: self.text(Blank::Weapon(number)),
                damage: reader
                    .read(Blank::Damage(number), damage)
                    .unwrap_or_default(),
                to_hit: reader.number(Blank::ToHit(number), MODIFIER, &[]),
                specialisation: if edition.specialisation {
                    specialisation
                } else {
                    Specialisation::None
                },
            });
        }
        Reading {
            paper,
            faults: reader.faults,
        }
    }
}

/// Checked as a weapon's is, which may have other dice for large foes.
fn damage(typed: &str) -> Result<Notation, String> {
    let item = Item {
        damage: Notation::typed(typed),
        ..Item::written_weapon()
    };
    for large in [false, true] {
        item.damage_against(large).map_err(|error| text(&error))?;
    }
    Ok(item.damage)
}

struct Reader<'a> {
    draft: &'a Draft,
    faults: Vec<(Blank, String)>,
}

impl Reader<'_> {
    /// Nothing, if it is blank or faulty.
    fn read<T, Error: InWords>(
        &mut self,
        blank: Blank,
        read: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Option<T> {
        let typed = self.draft.text(blank);
        let read = read(Some(typed.trim()).filter(|typed| !typed.is_empty())?);
        read.map_err(|error| self.faults.push((blank, text(&error))))
            .ok()
    }

    fn number(&mut self, blank: Blank, range: RangeInclusive<i64>, units: Units) -> Option<i64> {
        self.read(blank, |typed| read_quantity(typed, range, units))
    }

    /// One that is written in the sheet's style.
    fn figure(&mut self, blank: Blank, stat: Stat) -> Option<i64> {
        let (style, range) = (self.draft.style.unwrap_or_default(), stat.range());
        let [one, other] = [*range.start(), *range.end()].map(|end| style.show(end));
        self.number(blank, one.min(other)..=one.max(other), &[])
    }

    fn for_each_class(
        &mut self,
        blank: Blank,
        range: RangeInclusive<i64>,
        units: Units,
    ) -> Vec<i64> {
        let classes = self.draft.text(Blank::Class).split('/').count();
        let read = |typed: &str| -> Result<_, Invalid> {
            let one = read_quantity(typed, range.clone(), units);
            let numbers = one
                .map(|one| vec![one])
                .or_else(|_| read_several(typed, range))?;
            Ok(for_each_class(&numbers, classes)?)
        };
        self.read(blank, read).unwrap_or_default()
    }

    fn scores(&mut self, paper: &mut Paper, edition: &Edition) {
        let mut scores = Character::default().scores;
        for &ability in Ability::VARIANTS {
            let blank = Blank::Score(ability);
            if ability == Ability::Strength && edition.has_exceptional_strength() {
                let strength = self.read(blank, read_strength);
                (scores[ability], paper.exceptional) = strength.unwrap_or((scores[ability], 0));
            } else if let Some(score) = self.number(blank, SCORE, &[]) {
                scores[ability] = score;
            }
        }
        paper.scores = Some(scores);
    }
}
