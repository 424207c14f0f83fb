//! What goes into a character's attack with a weapon.

use crate::campaign::character::Character;
use crate::campaign::gear::{Gear, Wielding};
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::{Source, Stat, Working};
use crate::content::item::{Item, Reach};
use crate::content::knacks::{Against, Opponent};
use crate::dice::{Expression, Operator};
use crate::rules::attack::Attack;
use crate::rules::bonuses::Bonus;
use crate::rules::house_rules::HouseRules;
use crate::units::Words;
use crate::units::{Ability, Id, Level};
use std::sync::Arc;

/// One part of a personal bonus: where it comes from, and what it adds to hit
/// and to damage.
struct Part(Source, i64, i64);

impl Character {
    fn part_of_ability(&self, item: &Item, at_range: bool) -> Part {
        let by_strength = |damage| {
            Part(
                Source::Ability(Ability::Strength),
                self.bonus(Bonus::MeleeHit),
                self.bonus(damage),
            )
        };
        let by_dexterity = |damage| {
            Part(
                Source::Ability(Ability::Dexterity),
                self.bonus(Bonus::MissileHit),
                self.bonus(damage),
            )
        };
        let (strong, deft) = (
            by_strength(Bonus::MeleeDamage),
            by_dexterity(Bonus::MissileDamage),
        );
        match at_range {
            _ if item.finesse => {
                if deft.1 > strong.1 {
                    deft
                } else {
                    strong
                }
            }
            false => strong,
            true if item.reach == Reach::Thrown && self.game.proficiency => strong,
            true if item.ammunition.is_empty() => by_dexterity(Bonus::ThrownDamage),
            true => deft,
        }
    }

    /// Those that a paper sheet's figures would include.
    fn usual_parts(&self, wielding: Wielding) -> Result<Vec<Part>, Refusal> {
        let gear = self.gear(wielding.gear)?;
        let (item, (to_hit, to_damage)) = (&gear.item, gear.specialisation.bonuses());
        let magic = if item.as_written {
            item.plus_in_name().unwrap_or(0)
        } else {
            item.bonus
        };
        let mut parts = vec![
            self.part_of_ability(item, wielding.at_range),
            Part(Source::Item(item.name.clone()), magic, magic),
            Part(Source::Specialisation, to_hit, to_damage),
        ];
        for (name, knacks, _) in self.knacks() {
            let favoured = i64::from(knacks.favoured.contains(&item.id)) * knacks.favoured_bonus;
            parts.push(Part(
                Source::Item(name.clone()),
                favoured + i64::from(wielding.at_range) * knacks.missiles,
                0,
            ));
        }
        Ok(parts)
    }

    /// Those that come of the ammunition and the foe.
    fn passing_parts(&self, wielding: Wielding, foe: Opponent) -> Result<Vec<Part>, Refusal> {
        self.weapon(wielding)?;
        let shot = self.ammunition(wielding).map(|quiver| &quiver.item);
        let mut parts = Vec::from_iter(
            shot.map(|shot| Part(Source::Item(shot.name.clone()), shot.bonus, shot.bonus)),
        );
        for (name, against, level) in self.knacks_against(wielding) {
            if against.holds(foe) {
                let by_level = i64::from(!wielding.at_range) * against.damage_per_level * level.0;
                parts.push(Part(
                    Source::Item(name.clone()),
                    against.attack,
                    against.damage + by_level,
                ));
            }
        }
        Ok(parts)
    }

    /// The personal bonus, and what is added to the damage.
    pub fn attack_working(
        &self,
        wielding: Wielding,
        foe: Opponent,
    ) -> Result<(Working, Working), Refusal> {
        let item = self.weapon(wielding)?;
        let (mut to_hit, mut to_damage) = (Vec::new(), Vec::new());
        for Part(source, hit, damage) in self.usual_parts(wielding)? {
            to_hit.extend((!item.as_written).then(|| (source.clone(), hit)));
            to_damage.extend((!item.whole_damage).then_some((source, damage)));
        }
        to_hit.extend(item.as_written.then_some((Source::Book, item.bonus)));
        for Part(source, hit, damage) in self.passing_parts(wielding, foe)? {
            to_hit.push((source.clone(), hit));
            to_damage.push((source, damage));
        }
        for working in [&mut to_hit, &mut to_damage] {
            working.retain(|(_, part)| *part != 0);
        }
        Ok((to_hit, to_damage))
    }

    pub fn attack(
        &self,
        wielding: Wielding,
        situational: i64,
        rules: &HouseRules,
    ) -> Result<Attack, Refusal> {
        self.attack_on(Opponent::default(), wielding, situational, rules)
    }

    pub fn attack_on(
        &self,
        foe: Opponent,
        wielding: Wielding,
        situational: i64,
        rules: &HouseRules,
    ) -> Result<Attack, Refusal> {
        let item = self.weapon(wielding)?;
        let total = |working: Working| working.iter().map(|(_, part)| part).sum();
        let (to_hit, to_damage) = self.attack_working(wielding, foe)?;
        let mut damage = item
            .damage_against(foe.large)?
            .map(|dice| dice.plus(total(to_damage)));
        if !wielding.at_range && self.has_knack(|knacks| knacks.doubles_damage) {
            damage = damage.map(|dice| dice.with(Operator::Multiply, Expression::Number(2)));
        }
        let is_proficient = !self.game.proficiency || self.may_use(item);
        Ok(self.conditions().modify(Attack {
            name: item.name.clone(),
            level_bonus: if is_proficient {
                self.stat(Stat::LevelBonus, rules)
            } else {
                0
            },
            personal_bonus: total(to_hit),
            situational,
            damage,
            weapon: item.weapon,
        })?)
    }

    /// What holds only against some foes, with this weapon. Each has the name of
    /// what gives it, and the level that it goes by.
    pub fn knacks_against(&self, wielding: Wielding) -> Vec<(&Words, &Against, Level)> {
        let held = self
            .ammunition(wielding)
            .into_iter()
            .chain(self.gear(wielding.gear).ok());
        self.knacks()
            .map(|(name, knacks, level)| (name, &knacks.against[..], level))
            .chain(held.map(|gear| (&gear.item.name, gear.against(), self.level)))
            .flat_map(|(name, all, level)| all.iter().map(move |each| (name, each, level)))
            .collect()
    }

    /// Whether it matters that a foe is large.
    pub fn heeds_size(&self, wielding: Wielding) -> bool {
        let differs = |item: &Item| item.damage_against(true) != item.damage_against(false);
        self.weapon(wielding).is_ok_and(|item| differs(item))
            || self
                .knacks_against(wielding)
                .iter()
                .any(|(_, against, _)| against.large)
    }

    /// The attack that this weapon would make in place of that line of gear, or
    /// on a new line.
    pub fn attack_if_holding(
        &self,
        item: Item,
        line: Option<Id>,
        foe: Opponent,
        rules: &HouseRules,
    ) -> Result<Attack, Refusal> {
        let at_range = item.reach == Reach::Missile;
        let old = line.and_then(|id| self.gear(id).ok()).cloned();
        let held = Gear {
            item: Arc::new(item),
            ..old.unwrap_or_default()
        };
        let wielding = Wielding {
            gear: held.id,
            at_range,
            shot: None,
        };
        let mut holder = self.clone();
        holder.gear.insert(0, held);
        holder.attack_on(foe, wielding, 0, rules)
    }

    pub fn may_use(&self, item: &Item) -> bool {
        self.classes().any(|class| class.allows(item))
    }

    /// With this weapon, in every two rounds.
    pub fn extra_attacks(&self, wielding: Wielding, rules: &HouseRules) -> i64 {
        let by_class = if wielding.at_range && !self.game.proficiency {
            0
        } else {
            self.stat(Stat::ExtraAttacks, rules)
        };
        by_class
            + self
                .gear(wielding.gear)
                .map_or(0, |gear| gear.specialisation.extra_attacks())
    }
}
