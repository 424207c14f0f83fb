//! Attacks under the repeated 20s.

use super::critical::{Armour, WeaponType};
use super::house_rules::HouseRules;
use crate::dice::Expression;
use crate::fraction::Fraction;
use crate::refusal::Refusal;
use crate::term::Term;
use crate::words::Words;

pub const THRESHOLD_DAMAGE: i64 = 5;

term!(Progression "progression" { Fighter "fighter", Cleric "cleric", Thief "thief", MagicUser "magic-user" });
term!(ArmourClassStyle "ac-style" { Ascending "20", AscendingFromNineteen "19", Descending "descending" });

impl Progression {
    pub fn level_bonus(self, level: i64) -> i64 {
        let (step, span) = [(1, 1), (2, 3), (1, 2), (1, 5)][self.index()];
        step * ((level - 1).max(0) / span)
    }
}

impl ArmourClassStyle {
    /// From the stored AC, which ascends as 20 − descending AC. A level bonus converts the same way,
    /// and becomes THAC0 when AC descends.
    pub fn show(self, ac: i64) -> i64 {
        match self {
            Self::Ascending => ac,
            Self::AscendingFromNineteen => ac - 1,
            Self::Descending => 20 - ac,
        }
    }

    pub fn read(self, shown: i64) -> i64 {
        match self {
            Self::AscendingFromNineteen => shown + 1,
            _ => self.show(shown),
        }
    }
}

/// The face needed on the classic table, which repeats 20 that many times.
pub fn classic_table(thac0: i64, descending_ac: i64, twenties: i64) -> i64 {
    let linear = thac0 - descending_ac;
    if linear < 20 { linear } else { (linear - (twenties - 1)).max(20) }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attack {
    pub name: Words,
    pub level_bonus: i64,
    pub personal_bonus: i64,
    pub situational: i64,
    pub damage: Option<Expression>,
    pub weapon: WeaponType,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// With none, every face is reported with the best AC that it hits.
    pub ac: Option<i64>,
    pub armour: Armour,
    pub critical_from: i64,
}

/// What one face of the d20 does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub face: i64,
    /// Also the best ascending AC that it hits.
    pub total: i64,
    pub hit: bool,
    pub threshold: bool,
    pub critical: bool,
}

pub struct Chances {
    pub hit: Fraction,
    pub critical: Fraction,
}

impl Target {
    /// Only a face that is critical against any armour counts as one.
    pub fn unknown(rules: &HouseRules) -> Self {
        Self::wearing(None, Armour::Plate, true, rules)
    }

    pub fn wearing(ac: Option<i64>, armour: Armour, helmet: bool, rules: &HouseRules) -> Self {
        Target { ac, armour, critical_from: rules.criticals.range(armour, helmet) }
    }
}

impl Attack {
    pub fn threshold(&self) -> i64 {
        20 - self.personal_bonus
    }

    pub fn blow(&self, face: i64, target: &Target, rules: &HouseRules) -> Blow {
        let threshold = face >= self.threshold() && rules.threshold_matters();
        let leap = if threshold && rules.threshold_to_hit { rules.twenties - 1 } else { 0 };
        let total = face + self.level_bonus + self.personal_bonus + self.situational + leap;
        let hit = match face {
            1 | 20 if rules.naturals_are_automatic => face == 20,
            _ => target.ac.is_none_or(|ac| total >= ac),
        };
        let has_dice = self.damage.as_ref().is_some_and(Expression::has_dice);
        Blow { face, total, hit, threshold, critical: hit && has_dice && face >= target.critical_from }
    }

    pub fn strip(&self, target: &Target, rules: &HouseRules) -> Vec<Blow> {
        (1..=20).map(|face| self.blow(face, target, rules)).collect()
    }

    pub fn chances(&self, target: &Target, rules: &HouseRules) -> Chances {
        let strip = self.strip(target, rules);
        let share = |wanted: fn(&&Blow) -> bool| Fraction::ratio(strip.iter().filter(wanted).count() as i64, 20);
        Chances { hit: share(|blow| blow.hit), critical: share(|blow| blow.critical) }
    }

    /// What to roll for this blow. The result counts as at least 1.
    pub fn damage_of(&self, blow: &Blow, rules: &HouseRules) -> Option<Expression> {
        let damage = self.damage.as_ref().filter(|_| blow.hit)?;
        let damage = if blow.critical { rules.critical_effect.damage(damage, self.weapon) } else { damage.clone() };
        Some(damage.plus(if blow.threshold && rules.threshold_damage { THRESHOLD_DAMAGE } else { 0 }))
    }

    /// For each attack, misses included. `table_damage` is the mean that a critical's table adds.
    pub fn mean_damage(
        &self,
        target: &Target,
        rules: &HouseRules,
        table_damage: &Fraction,
    ) -> Result<Fraction, Refusal> {
        let strip = self.strip(target, rules);
        let mut mean = table_damage.times(&self.chances(target, rules).critical);
        let rolls: Vec<Expression> = strip.iter().filter_map(|blow| self.damage_of(blow, rules)).collect();
        for alike in rolls.chunk_by(|one, other| one == other) {
            let damage = alike[0].odds()?.map(&|damage| damage.max(1)).mean();
            mean = mean.plus(&damage.times(&Fraction::ratio(alike.len() as i64, 20)));
        }
        Ok(mean)
    }
}
