//! From the printed fields of one monster to its figures.

use super::attacks::{Routines, arm, lacks_damage};
use super::award::Award;
use super::block::{Derived, StatBlock};
use super::heading::Heading;
use super::hit_points;
use super::labels::Key;
use super::layout::Printed;
use super::rank::{ClassLevel, Rank, dice_for};
use super::style::{Style, attack_throw};
use super::text::{leading_dice, number, numbers, pattern};
use crate::campaign::encounter::Troop;
use crate::content::charts::Charts;
use crate::content::library::Library;
use crate::content::monster::{Monster, MonsterAttack};
use crate::dice::{Expression, Notation};
use crate::rules::abilities::Saves;
use crate::rules::attack::level_bonus_of;
use crate::rules::monsters::MonsterKind;
use crate::units::{ArmourClass, Invalid, Words, json};
use std::sync::Arc;

const UNARMOURED: ArmourClass = ArmourClass(11);

pub struct Reading<'a> {
    printed: &'a Printed,
    library: &'a Library,
    charts: &'a Charts,
    style: Style,
    monster: Monster,
    block: StatBlock,
    /// The fields of which nothing is left over.
    understood: Vec<Key>,
}

impl<'a> Reading<'a> {
    pub fn new(
        printed: &'a Printed,
        style: Option<Style>,
        library: &'a Library,
        charts: &'a Charts,
    ) -> Self {
        Reading {
            printed,
            library,
            charts,
            style: style.unwrap_or_else(|| Style::guess(printed)),
            monster: Monster::default(),
            block: StatBlock::default(),
            understood: Vec::new(),
        }
    }

    pub fn finish(mut self) -> Result<StatBlock, Invalid> {
        let heading = Heading::read(&self.printed.heading);
        self.monster.name = match heading.name.as_str() {
            "" => Words::new("Monster", "Mostro"),
            name => name.into(),
        };
        self.armour_class();
        self.attacks();
        self.rank(&heading)?;
        self.level_bonus();
        self.saves();
        self.morale();
        self.xp();
        self.habits();
        self.notes(&heading);

        let listed = self.block.troop.hit_points.len();
        let appearing = self
            .monster
            .appearing
            .0
            .parse()
            .ok()
            .filter(|_| listed <= 1);
        let number = appearing.unwrap_or(listed).max(1).to_string();
        let number = heading.number.unwrap_or(Notation(number));
        if self.monster.appearing.is_blank() {
            self.monster.appearing = number.clone();
        }
        let troop = Troop {
            monster: Arc::new(self.monster),
            number,
            ..self.block.troop
        };
        troop.check()?;
        json::check(&troop)?;
        Ok(StatBlock {
            troop,
            ..self.block
        })
    }

    /// Reads a field. `read` also gives what it left, which makes the field a note.
    fn field<T, Rest: AsRef<str>>(
        &mut self,
        key: Key,
        read: impl FnOnce(&'a str) -> Option<(T, Rest)>,
    ) -> Option<T> {
        let (value, rest) = read(self.printed.get(key)?)?;
        if rest.as_ref().trim().is_empty() {
            self.understood.push(key);
        }
        Some(value)
    }

    fn or_derived<T>(&mut self, printed: Option<T>, figure: Derived, derived: T) -> T {
        self.block
            .derived
            .extend(printed.is_none().then_some(figure));
        printed.unwrap_or(derived)
    }

    fn armour_class(&mut self) {
        let both = |text: &'a str| {
            let found = pattern!(r"^(-?\d+) ?[\[(/] ?(-?\d+)[\])]?").captures(text)?;
            let (one, other) = (number(&found[1]), number(&found[2]));
            // Anything else in a bracket is the AC without a shield, or the like.
            let is_a_pair = text.contains('[') || (one + other == 19 && one.max(other) > 11);
            is_a_pair.then(|| (ArmourClass(20 - one.min(other)), &text[found[0].len()..]))
        };
        let sure = self.field(Key::Ac, both);
        let sure = sure.or_else(|| {
            self.field(Key::AscendingAc, signed)
                .map(|ac| ArmourClass(ac + 1))
        });
        let ac = sure.or_else(|| {
            let printed = self.field(Key::Ac, signed)?;
            self.block.style = Some(self.style);
            Some(self.style.armour_class(printed))
        });
        self.monster.ac = self.or_derived(ac, Derived::ArmourClass, UNARMOURED);
    }

    fn attacks(&mut self) {
        let (attacks, damage) = (
            self.printed.get(Key::Attacks),
            self.printed.get(Key::Damage),
        );
        let mut routines = Routines::read(attacks, damage);
        if attacks.is_none() && routines.attacks.is_empty() {
            routines.attacks.push(MonsterAttack::default());
        }
        if let Some(weapon) = self.printed.get(Key::Weapon) {
            arm(
                &mut routines.attacks,
                weapon.split([',', '(']).next().unwrap_or(weapon).trim(),
            );
        }
        if routines.attacks.iter().any(lacks_damage) {
            self.block.derived.push(Derived::Damage);
        }
        for attack in routines
            .attacks
            .iter_mut()
            .filter(|attack| lacks_damage(attack))
        {
            attack.damage = MonsterAttack::plain().damage;
        }
        if attacks.is_some_and(|count| count.parse::<u8>().is_ok()) {
            self.understood.push(Key::Attacks);
        }
        if !routines.says_more {
            self.understood.extend([Key::Attacks, Key::Damage]);
        }
        (self.monster.attacks, self.monster.powers) = (routines.attacks, routines.powers);
    }

    /// Hit dice and hit points, and all that follows from them.
    fn rank(&mut self, heading: &Heading) -> Result<(), Invalid> {
        let rank = self.field(Key::HitDice, Rank::read);
        let rank = rank.or_else(|| self.field(Key::Rank, Rank::read));
        let mut rank = rank.or_else(|| Some(Rank::read(heading.rank.as_ref()?)?.0));
        let in_heading = heading.hit_points.as_deref().map(numbers);
        let in_rank = rank
            .as_mut()
            .map(|rank| std::mem::take(&mut rank.hit_points));
        let band = heading.number.as_ref().and_then(|band| band.0.parse().ok());
        let printed = self
            .field(Key::HitPoints, |text| hit_points::read(text, band))
            .or(in_heading)
            .or(in_rank);
        let printed = printed.filter(|figures| !figures.is_empty());
        let guessed = Rank {
            hit_dice: printed.as_ref().map_or(1, |figures| dice_for(figures[0])),
            ..Rank::default()
        };
        let rank = self.or_derived(rank, Derived::HitDice, guessed);
        let rolled = printed
            .is_none()
            .then(|| self.field(Key::HitPoints, leading_dice));
        self.block.troop.hit_points = self.or_derived(printed, Derived::HitPoints, Vec::new());

        let monster = &mut self.monster;
        (monster.hit_dice, monster.plus) = (rank.hit_dice, rank.plus);
        monster.specials = if rank.stars > 0 {
            rank.stars
        } else {
            monster.powers.len() as i64
        };
        json::check(monster)?;
        self.charts.derive(monster);
        if let Some(level) = rank.class
            && let Some(class) = level.class(self.library)
            && let Some(row) = class.row(level.level)
        {
            let dice = level.level.min(class.last_hit_die).0;
            let roll = Expression::dice(dice, class.hit_die.sides());
            monster.hit_points = roll.plus((level.level.0 - dice) * class.flat_hp).into();
            monster.kind = MonsterKind::Human;
            monster.level_bonus = level_bonus_of(row.thac0);
            monster.saves = row.saves;
            // A monster has no class, so the note has to say it.
            self.understood
                .retain(|key| ![Key::HitDice, Key::Rank].contains(key));
        }
        if let Some(roll) = rolled.flatten().or(rank.roll) {
            monster.hit_points = roll;
        }
        Ok(())
    }

    fn level_bonus(&mut self) {
        let thac0 = self.field(Key::Thac0, |text| {
            let (thac0, rest) = signed(text)?;
            Some((thac0, pattern!(r"^ ?\[[+-]?\d+\]").replace(rest, "")))
        });
        let thac0 = thac0
            .or_else(|| Some(attack_throw(self.printed)? + 9))
            .or_else(|| {
                let base = if self.style == Style::BasicFantasy {
                    20
                } else {
                    19
                };
                Some(base - self.field(Key::AttackBonus, signed)?)
            });
        self.monster.level_bonus = self.or_derived(
            thac0.map(level_bonus_of),
            Derived::LevelBonus,
            self.monster.level_bonus,
        );
    }

    fn saves(&mut self) {
        let (library, charts) = (self.library, self.charts);
        let saves = self.field(Key::Saves, |text| {
            let five = pattern!(r"^(?:[a-z]{0,2} ?\d\d?\b[ ,/]*){5}(?:\(\w+ ?\d*\))?");
            if let Some(found) = five.find(text) {
                let each = numbers(found.as_str()).get(..5)?.try_into().ok()?;
                return Some((Saves::new(each), &text[found.end()..]));
            }
            if let Some(found) =
                pattern!(r"^(?:N[MH]|U[CN]|[FG] ?0|normal (?:hu)?man|uomo comune)\b").find(text)
            {
                return Some((charts.monster_ranks.first()?.saves, &text[found.end()..]));
            }
            if let Some((level, rest)) = ClassLevel::read(text) {
                return Some((level.class(library)?.row(level.level)?.saves, rest));
            }
            let (single, rest) = signed(text).filter(|(single, _)| (2..=20).contains(single))?;
            Some((Saves::new([single; 5]), rest))
        });
        self.monster.saves = self.or_derived(saves, Derived::Saves, self.monster.saves);
    }

    fn morale(&mut self) {
        let printed = self.field(Key::Morale, |text| {
            // The second edition writes "Steady (11-12)".
            let in_words = || Some((signed(text.split_once('(')?.1)?.0, text));
            let (morale, rest) = signed(text).or_else(in_words)?;
            ((-6..=20).contains(&morale) && !rest.starts_with('%')).then_some((morale, rest))
        });
        let score = printed.map(|printed| self.style.morale(printed));
        if score != printed {
            self.block.printed_morale = printed;
            self.understood.retain(|key| *key != Key::Morale);
        }
        self.monster.morale = self.or_derived(score, Derived::Morale, Monster::plain().morale);
    }

    fn xp(&mut self) {
        let band = self.block.troop.hit_points.len();
        let xp = self.field(Key::Xp, |text| Award::read(text, band));
        let xp = xp.or_else(|| {
            self.field(Key::ChallengeAndXp, |text| {
                Award::read(text.split_once('/')?.1.trim(), band)
            })
        });
        let derived = Award {
            usual: self.monster.xp,
            ..Award::default()
        };
        let award = self.or_derived(xp, Derived::Xp, derived);
        (self.monster.xp, self.monster.xp_per_hit_point) = (award.usual, award.per_hit_point);
        self.block.troop.xp = award.each;
    }

    fn habits(&mut self) {
        let movement = self.field(Key::Movement, |text| Some((text, "")));
        self.monster.movement = movement.unwrap_or_default().into();
        let size = self.field(Key::Size, |text| {
            let found = pattern!(r"^(?:([lhg]|large|huge|gargantuan|grande|enorme)|[tsmp]|tiny|small|medium|piccola|media)\b").captures(text)?;
            Some((found.get(1).is_some(), &text[found[0].len()..]))
        });
        self.monster.large = size.unwrap_or_default();
        let appearing = self.field(Key::Appearing, |text| {
            let (wandering, rest) = leading_dice(text)?;
            Some(match rest.strip_prefix('(').and_then(leading_dice) {
                Some((in_lair, ")")) => ((wandering, in_lair), ""),
                _ => ((wandering, Notation::default()), rest),
            })
        });
        (self.monster.appearing, self.monster.in_lair) = appearing.unwrap_or_default();
        // Other games have other hoards under the same letters.
        let (types, is_classic) = (&self.charts.treasure, self.style == Style::Classic);
        let treasure = self.field(Key::Treasure, |text| {
            let is_known = is_classic && types.iter().any(|each| each.letter == text);
            is_known.then(|| (text.to_string(), ""))
        });
        self.monster.treasure.extend(treasure);
    }

    fn notes(&mut self, heading: &Heading) {
        let notes = &mut self.block.notes;
        if heading.says_more || heading.rank.is_some() {
            notes.push(self.printed.heading.clone());
        }
        for field in &self.printed.fields {
            // Only the first field with a label is read.
            if self.understood.contains(&field.key) {
                self.understood.retain(|key| *key != field.key);
            } else {
                notes.push(field.printed.clone());
            }
        }
        self.monster.text = notes.join("\n").into();
    }
}

fn signed(text: &str) -> Option<(i64, &str)> {
    let found = pattern!(r"^(?:[+-] ?)?\d+").find(text)?;
    Some((number(found.as_str()), &text[found.end()..]))
}
