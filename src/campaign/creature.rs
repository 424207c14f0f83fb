//! Characters and monsters, seen as the same sort of thing.

use super::character::Character;
use super::condition::{Condition, Conditions};
use super::fight::{Band, Fight, Fighter, Foe};
use super::life::Affliction;
use super::log::entry::Subject;
use super::refusal::Refusal;
use super::stat::Stat;
use super::state::Campaign;
use crate::content::effect::{Affects, Effect};
use crate::content::knacks::{Knacks, Opponent};
use crate::content::monster::Monster;
use crate::rules::attack::Target;
use crate::rules::bonuses::Bonus;
use crate::rules::conditions::ConditionKind;
use crate::rules::damage::{DamageKind, RESISTANCE_TO_SAVES, Share};
use crate::rules::encounter::Side;
use crate::rules::house_rules::HouseRules;
use crate::rules::legends::Race;
use crate::rules::monsters::{MonsterKind, Strength};
use crate::rules::proficiency::Edge;
use crate::rules::saving_throws::{SaveKind, Threat, hardiness};
use crate::units::fold;
use crate::units::{self, Ability, Id, Words};
use std::sync::Arc;

/// Whom a [`Fighter`] stands for.
#[derive(Clone, Copy)]
pub enum Creature<'a> {
    Character(&'a Character),
    /// A band, and a place in it.
    Foe(&'a Band, usize),
}

/// A saving throw, ready to roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saving {
    pub save: SaveKind,
    pub bonus: i64,
    pub needed: i64,
}

impl<'a> Creature<'a> {
    pub fn members_of(band: &'a Band) -> impl Iterator<Item = Self> {
        (0..band.members.len()).map(move |place| Self::Foe(band, place))
    }

    pub fn fighter(self) -> Fighter {
        match self {
            Self::Character(character) => Fighter::Character(character.id),
            Self::Foe(band, place) => Fighter::Foe(band.members[place].id),
        }
    }

    pub fn name(self) -> Words {
        match self {
            Self::Character(character) => character.called(),
            Self::Foe(band, place) => band.name_at(place),
        }
    }

    pub fn subject(self) -> Subject {
        match self {
            Self::Character(character) => character.subject(),
            Self::Foe(..) => self.name().into(),
        }
    }

    pub fn side(self) -> Side {
        match self {
            Self::Character(_) => Side::Party,
            Self::Foe(band, _) => band.side(),
        }
    }

    pub fn monster(self) -> Option<&'a Arc<Monster>> {
        match self {
            Self::Character(_) => None,
            Self::Foe(band, _) => Some(&band.monster),
        }
    }

    pub fn hit_points(self) -> i64 {
        match self {
            Self::Character(character) => character.hit_points.current,
            Self::Foe(band, place) => band.members[place].hit_points,
        }
    }

    pub fn maximum(self, rules: &HouseRules) -> i64 {
        match self {
            Self::Character(character) => character.maximum(rules),
            Self::Foe(band, place) => band.members[place].maximum,
        }
    }

    pub fn conditions(self) -> Conditions<'a> {
        match self {
            Self::Character(character) => character.conditions(),
            Self::Foe(band, place) => band.members[place].conditions(),
        }
    }

    pub fn is_dead(self) -> bool {
        match self {
            Self::Character(character) => character.dead,
            Self::Foe(..) => self.hit_points() == 0,
        }
    }

    /// It is on its feet, and has not fled.
    pub fn stands(self) -> bool {
        match self {
            Self::Character(_) => self.hit_points() > 0 && !self.is_dead(),
            Self::Foe(band, place) => band.stands(&band.members[place]),
        }
    }

    /// It stands, and no sleep, charm or the like has beaten it.
    pub fn fights_on(self) -> bool {
        self.stands() && self.conditions().first(ConditionKind::defeats).is_none()
    }

    pub fn is_hit_without_a_roll(self) -> bool {
        self.conditions().are_helpless() || self.is_dead()
    }

    /// A fallen troll can still be burnt.
    pub fn cannot_be_targeted(self) -> Option<Refusal> {
        let has_left = matches!(self, Self::Foe(..)) && !self.stands();
        if self.conditions().has(ConditionKind::Rising) {
            None
        } else if self.is_dead() {
            Some(Refusal::Dead { name: self.name() })
        } else {
            has_left.then(|| Refusal::OutOfTheFight { name: self.name() })
        }
    }

    pub fn strength(self) -> Strength {
        match self {
            Self::Character(character) => Strength {
                hit_dice: character.highest_level().0,
                has_plus: false,
            },
            Self::Foe(band, _) => band.monster.strength(),
        }
    }

    pub fn level_bonus(self, rules: &HouseRules) -> i64 {
        match self {
            Self::Character(character) => character.stat(Stat::LevelBonus, rules),
            Self::Foe(band, _) => band.monster.level_bonus,
        }
    }

    pub fn saves(self) -> &'a [SaveKind] {
        match self {
            Self::Character(character) => &character.game.saves,
            Self::Foe(..) => &SaveKind::CLASSIC,
        }
    }

    /// What it rolls against this, with what its conditions give.
    pub fn saving(self, threat: Threat, rules: &HouseRules) -> Saving {
        let save = threat.met_by(self.saves());
        let mut bonus = self.conditions().total(|each| each.saves);
        if self.resists(threat.element) {
            bonus += RESISTANCE_TO_SAVES;
        }
        let character = match self {
            Self::Foe(band, _) => {
                return Saving {
                    save,
                    bonus,
                    needed: band.monster.saves[save.category()],
                };
            }
            Self::Character(character) => character,
        };
        if threat.is_mental {
            bonus += character.bonus(Bonus::MentalSaves);
        }
        if character.has_knack(|knacks| {
            threat
                .element
                .is_some_and(|element| knacks.saves_against.contains(&element))
        }) {
            bonus += RESISTANCE_TO_SAVES;
        }
        let is_poison = threat.element == Some(DamageKind::Poison) && save == SaveKind::Death;
        if is_poison && character.has_knack(|knacks| knacks.hardy) {
            bonus += hardiness(character.scores[Ability::Constitution]);
        }
        let figure = character.stat(Stat::of_save_kind(save), rules);
        match save.ability() {
            Some(_) => Saving {
                save,
                bonus: bonus + figure,
                needed: threat.dc.unwrap_or(rules.difficulty),
            },
            None => Saving {
                save,
                bonus,
                needed: figure,
            },
        }
    }

    pub fn resists(self, element: Option<DamageKind>) -> bool {
        let by_knack = matches!(self, Self::Character(each) if each.has_knack(|knacks| knacks.resists == element));
        element.is_some() && (by_knack || self.conditions().any(|each| each.resists == element))
    }

    pub fn edge(self) -> Edge {
        match self {
            Self::Character(character) => character.edge,
            Self::Foe(..) => Edge::Normal,
        }
    }

    pub fn as_opponent(self) -> Opponent<'a> {
        self.monster()
            .map(|monster| Opponent::from(&**monster))
            .unwrap_or_default()
    }

    pub fn target(self, attacker: Opponent, at_range: bool, rules: &HouseRules) -> Target {
        let (ac, target) = match self {
            Self::Character(character) => (
                character.armour_class_against(attacker, at_range, rules),
                character.target(rules),
            ),
            Self::Foe(band, _) => (
                self.conditions().armour_class(band.monster.ac, at_range),
                band.monster.target(rules),
            ),
        };
        Target {
            ac: Some(ac),
            ..target
        }
    }

    pub fn takes(self, kinds: &[DamageKind]) -> Share {
        let halves = |knacks: &Knacks| {
            kinds
                .iter()
                .any(|kind| knacks.half_damage_from.contains(kind))
        };
        match self {
            Self::Character(character) if character.has_knack(halves) => Share::Half,
            Self::Character(_) => Share::Whole,
            Self::Foe(band, _) => band.monster.takes(kinds),
        }
    }

    pub fn is_silenced(self) -> bool {
        matches!(self, Self::Character(character) if character.is_silenced())
    }

    pub fn is_never(self, kind: ConditionKind) -> bool {
        self.monster()
            .is_some_and(|monster| monster.defences.never.contains(&kind))
    }

    fn is_an_elf(self) -> bool {
        let names_one = |name: &Words| {
            let mut words = name.english.split_whitespace().map(fold);
            words.any(|word| matches!(word.as_str(), "elf" | "elven" | "elfo" | "elfa"))
        };
        match self {
            Self::Character(character) => match &character.legend {
                Some(legend) => legend.race == Race::Elf,
                None => names_one(
                    character
                        .race
                        .as_ref()
                        .map_or(&character.class.name, |race| &race.name),
                ),
            },
            Self::Foe(band, _) => names_one(&band.monster.name),
        }
    }

    fn is_among(self, affects: &Affects) -> bool {
        let kind = self
            .monster()
            .map_or(MonsterKind::Human, |monster| monster.kind);
        let cap = affects.most_hit_dice.map(|hit_dice| Strength {
            hit_dice,
            has_plus: affects.or_plus,
        });
        // Beside a list of kinds the cap is on size, and no level makes a
        // character any larger.
        let is_spared_the_cap = self.monster().is_none() && !affects.only.is_empty();
        let is_a_fiend = affects.or_fiends && self.monster().is_some_and(|monster| monster.fiend);
        (affects.only.is_empty() || affects.only.contains(&kind) || is_a_fiend)
            && !affects.spares.contains(&kind)
            && !(affects.spares_elves && self.is_an_elf())
            && self.strength().hit_dice >= affects.least_hit_dice
            && (is_spared_the_cap || cap.is_none_or(|cap| self.strength() <= cap))
    }

    /// Whether the effect would only leave a condition that it has already.
    pub fn is_already_under(self, effect: &Effect) -> bool {
        let named = effect.condition.filter(|kind| kind.stops_attacking());
        !effect.does_damage() && named.is_some_and(|kind| self.conditions().has(kind))
    }

    /// Whether it has anything that the effect cures.
    pub fn needs(self, effect: &Effect) -> bool {
        let is_sick = matches!(self, Self::Character(each) if each.life.afflictions.iter().any(Affliction::is_disease));
        let has = |kind: &ConditionKind| {
            self.conditions().has(*kind) || (is_sick && *kind == ConditionKind::Diseased)
        };
        effect.cures.iter().any(has)
    }

    /// Whether the effect could do anything to it, before any save.
    pub fn is_open_to(self, effect: &Effect, is_magical: bool) -> bool {
        let kinds = effect.damage_kinds(is_magical);
        let is_immune = if effect.does_damage() {
            self.takes(&kinds) == Share::Nothing
        } else {
            let is_proof = |monster: &Arc<Monster>| monster.is_immune_to(&kinds);
            (effect.element.is_some() && self.monster().is_some_and(is_proof))
                || effect.condition.is_some_and(|kind| self.is_never(kind))
        };
        let is_poison = effect.element == Some(DamageKind::Poison);
        let is_harmless_poison =
            is_poison && effect.kills && self.is_never(ConditionKind::Poisoned);
        self.is_among(&effect.affects) && !is_immune && !is_harmless_poison
    }
}

impl Campaign {
    /// Everyone who is or was on this side, standing or not.
    pub fn creatures(&self, side: Side) -> impl Iterator<Item = Creature<'_>> {
        let characters = self.present().filter(move |_| side == Side::Party);
        let bands = self
            .bands()
            .iter()
            .filter(move |band| band.side() == side && !band.withdrawn);
        characters
            .map(|each| Creature::Character(each))
            .chain(bands.flat_map(Creature::members_of))
    }

    pub fn creature(&self, fighter: Fighter) -> Result<Creature<'_>, Refusal> {
        match fighter {
            Fighter::Character(id) => self.character(id).map(|each| Creature::Character(each)),
            Fighter::Foe(id) => self
                .locate(id)
                .map(|(band, place)| Creature::Foe(band, place)),
        }
    }

    pub fn fight_mut(&mut self) -> Result<&mut Fight, Refusal> {
        self.fight.as_mut().ok_or(Refusal::Gone)
    }

    pub fn bands(&self) -> &[Band] {
        self.fight.as_ref().map_or(&[], |fight| &fight.bands)
    }

    pub fn band(&self, id: Id) -> Result<&Band, Refusal> {
        units::find(self.bands(), id).ok_or(Refusal::Gone)
    }

    pub fn band_mut(&mut self, id: Id) -> Result<&mut Band, Refusal> {
        units::find_mut(&mut self.fight_mut()?.bands, id).ok_or(Refusal::Gone)
    }

    /// A foe's band, and its place there.
    fn locate(&self, foe: Id) -> Result<(&Band, usize), Refusal> {
        let place_in = |band: &Band| band.members.iter().position(|each| each.id == foe);
        self.bands()
            .iter()
            .find_map(|band| Some((band, place_in(band)?)))
            .ok_or(Refusal::Gone)
    }

    pub fn foe(&self, id: Id) -> Result<(&Band, &Foe), Refusal> {
        self.locate(id)
            .map(|(band, place)| (band, &band.members[place]))
    }

    pub fn foe_mut(&mut self, id: Id) -> Result<&mut Foe, Refusal> {
        let (band, place) = self.locate(id)?;
        Ok(&mut self.band_mut(band.id)?.members[place])
    }

    pub fn name_of(&self, fighter: Fighter) -> Result<Words, Refusal> {
        self.creature(fighter).map(Creature::name)
    }

    pub fn is_standing(&self, fighter: Fighter) -> bool {
        self.creature(fighter).is_ok_and(Creature::stands)
    }

    pub fn conditions_mut(&mut self, fighter: Fighter) -> Result<&mut Vec<Condition>, Refusal> {
        Ok(match fighter {
            Fighter::Character(id) => &mut self.character_mut(id)?.life.conditions,
            Fighter::Foe(id) => &mut self.foe_mut(id)?.conditions,
        })
    }
}
