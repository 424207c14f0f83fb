//! Monsters, with as much as the attack strip, a fight and a lair need.

use crate::dice::Notation;
use crate::refusal::{FORTUNE, MODIFIER, Refusal};
use crate::rules::abilities::{ORDINARY_SAVES, Saves, Scores};
use crate::rules::attack::{Attack, Target};
use crate::rules::critical::{Armour, WeaponType};
use crate::rules::house_rules::HouseRules;
use crate::words::Words;

term!(MonsterKind "monster" {
    Beast "beast",
    Human "human",
    Humanoid "humanoid",
    Giant "giant",
    Animal "animal",
    Flyer "flyer",
    Vermin "vermin",
    Sea "sea",
    River "river",
    Dragon "dragon",
    Undead "undead",
    Construct "construct",
    Ooze "ooze",
    Fey "fey",
    Elemental "elemental",
    Lycanthrope "lycanthrope",
});

term!(Terrain "terrain" {
    Clear "clear",
    Grassland "grassland",
    Scrub "scrub",
    Desert "desert",
    Barrens "barrens",
    Hills "hills",
    Woods "woods",
    Mountains "mountains",
    Swamp "swamp",
    Jungle "jungle",
});

term!(Bane "bane" { Silver "silver", Magic "magic", Fire "fire", Cold "cold", Lightning "lightning", Acid "acid" });

term!(Power "power" {
    Poison "poison",
    Paralysis "paralysis",
    Petrification "petrification",
    Drain "drain",
    Disease "disease",
    Breath "breath",
    Spells "spells",
    Charm "charm",
    Regeneration "regeneration",
    Immunity "immunity",
    Invisibility "invisibility",
    Swallowing "swallowing",
});

record! {
    pub struct Monster {
        pub id: String,
        pub name: Words,
        pub kind: MonsterKind,
        /// 0 is less than one.
        pub hit_dice: i64 => 0..=100,
        /// The 1 of "3+1 hit dice".
        pub plus: i64 => MODIFIER,
        /// Special abilities, which raise its XP.
        pub specials: i64 => 0..=20,
/// Those of its special abilities that have a name.
pub powers: Vec<Power>,
        pub hit_points: Notation,
        /// Ascending.
        pub ac: i64 => MODIFIER,
        pub level_bonus: i64 => MODIFIER,
        pub armour: Armour,
        /// A critical range of its own, in place of its armour's.
        pub critical_from: Option<i64> => 1..=21,
        pub attacks: Vec<MonsterAttack>,
        pub saves: Saves = ORDINARY_SAVES => MODIFIER,
        pub morale: i64 => 0..=12,
        pub xp: i64 => FORTUNE,
        pub movement: String,
        pub harmed_only_by: Vec<Bane>,
        pub appearing: Notation,
        pub in_lair: Notation,
        /// Treasure types.
        pub treasure: Vec<String>,
        pub extra_gold: i64 => FORTUNE,
        pub terrains: Vec<Terrain>,
/// Whatever its kind: it is too clever, or too mindless.
pub untameable: bool,
/// Of an individual. Its other figures already include them.
pub scores: Option<Scores> => 0..=99,
pub proficiencies: Vec<Words>,
        pub text: Words,
    }
}

record! {
    pub struct MonsterAttack {
        pub name: Words,
        pub count: i64 = 1 => 1..=99,
        pub damage: Notation,
        pub weapon: WeaponType,
        /// On top of the monster's level bonus.
        pub bonus: i64 => MODIFIER,
        /// The levels that it would drain.
        pub drain: i64 => 0..=10,
        pub thrown: bool,
    }
}

impl Monster {
    /// A plain one-die monster, to start typing from.
    pub fn plain() -> Self {
        Monster {
            hit_dice: 1,
            hit_points: "1d8".into(),
            ac: 13,
            level_bonus: 1,
            armour: Armour::Leather,
            attacks: vec![MonsterAttack::plain()],
            morale: 8,
            xp: 10,
            appearing: "1d6".into(),
            in_lair: "2d6".into(),
            ..Monster::default()
        }
    }

    /// Each power that comes or goes changes the count of special abilities. Drain goes on the first attack.
    pub fn set_powers(&mut self, powers: Vec<Power>) {
        self.specials = (self.specials + powers.len() as i64 - self.powers.len() as i64).clamp(0, 20);
        let drains = powers.contains(&Power::Drain);
        if drains != self.powers.contains(&Power::Drain) && drains != self.drains() {
            for (place, attack) in self.attacks.iter_mut().enumerate() {
                attack.drain = i64::from(drains && place == 0);
            }
        }
        self.powers = powers;
    }

    pub fn drains(&self) -> bool {
        self.attacks.iter().any(|attack| attack.drain > 0)
    }

    pub fn target(&self, rules: &HouseRules) -> Target {
        let mut target = Target::wearing(Some(self.ac), self.armour, true, rules);
        if rules.criticals.heeds_armour() {
            target.critical_from = self.critical_from.unwrap_or(target.critical_from);
        }
        target
    }

    /// A monster's personal bonus is 0.
    pub fn attack(&self, place: usize, situational: i64) -> Result<Attack, Refusal> {
        let attack = self.attacks.get(place).ok_or_else(|| refusal!(Gone))?;
        Ok(Attack {
            name: if attack.name.is_empty() { &self.name } else { &attack.name }.clone(),
            level_bonus: self.level_bonus + attack.bonus,
            personal_bonus: 0,
            situational,
            damage: attack.damage.expression()?,
            weapon: attack.weapon,
        })
    }
}

impl MonsterAttack {
    pub fn plain() -> Self {
        MonsterAttack { damage: "1d6".into(), ..MonsterAttack::default() }
    }
}
