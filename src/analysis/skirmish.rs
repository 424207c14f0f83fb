//! `#/skirmish`: two sides of identical fighters, with the house rules and by the
//! book.

use super::attack;
use super::figures::{Figures, exact};
use super::link::Link;
use super::simulation::{Progress, Simulation, Tally};
use crate::campaign::refusal::Refusal;
use crate::dice::{Expression, Sampler};
use crate::rules::critical::CriticalEffect;
use crate::rules::encounter::{LARGEST_BAND, LONGEST_FIGHT};
use crate::rules::house_rules::HouseRules;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::ops::RangeInclusive;

pub const NUMBER: RangeInclusive<i64> = 1..=LARGEST_BAND;
pub const HIT_POINTS: RangeInclusive<i64> = 1..=9_999;
pub const ATTACKS: RangeInclusive<i64> = 1..=12;
pub const FIGHTS: RangeInclusive<i64> = 100..=1_000_000;
pub const SEEDS: RangeInclusive<i64> = 0..=i64::MAX;
pub const USUAL_FIGHTS: i64 = 100_000;
pub const USUAL_HIT_POINTS: i64 = 8;
/// The others roll on tables, whose stuns and wounds a skirmish has no place for.
pub const EFFECTS: [CriticalEffect; 3] = [
    CriticalEffect::DoubleDice,
    CriticalEffect::PiercingAddsMaximum,
    CriticalEffect::DieByWeapon,
];

const ATTACKS_IN_A_STEP: u64 = 100_000;

/// ```
/// use six_twenties::analysis::link::Link;
/// use six_twenties::analysis::simulation::Simulation;
/// use six_twenties::analysis::skirmish::Skirmish;
///
/// let link = Link::parse("#/skirmish?a-number=3&b-number=1&fights=1000");
/// let report = Skirmish::read(&link).unwrap().finish().unwrap();
/// assert!(report.with_rules.wins.rough_mean() > 0.9);
/// ```
pub struct Skirmish {
    with_rules: Field,
    by_the_book: Field,
    fights: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    pub with_rules: Results,
    pub by_the_book: Results,
}

/// Wins and the fallen are those of side A.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    pub wins: Tally,
    /// Both sides still stood after the last round.
    pub draws: Tally,
    pub rounds: Tally,
    pub fallen: Tally,
}

/// The fights under one set of rules.
struct Field {
    sides: [Side; 2],
    generator: Xoshiro256PlusPlus,
    results: Results,
}

struct Side {
    hit_points: i64,
    attacks: usize,
    /// Of one attack on the other side.
    damage: Sampler,
    /// The hit points of each fighter, with those who stand first.
    ranks: Vec<i64>,
    standing: usize,
}

impl Skirmish {
    pub fn read(link: &Link) -> Result<Self, Refusal> {
        let rules = HouseRules {
            twenties: link.number("twenties", 1..=7, 6)?,
            critical_effect: link.one_of("effect", &EFFECTS, EFFECTS[0])?,
            ..HouseRules::default()
        };
        let fights = link.number("fights", FIGHTS, USUAL_FIGHTS)?;
        let seed = link.number("seed", SEEDS, 1)? as u64;
        let field = |rules: &HouseRules| {
            Ok::<_, Refusal>(Field {
                sides: [
                    Side::read(link, "a-", "b-", rules)?,
                    Side::read(link, "b-", "a-", rules)?,
                ],
                generator: Xoshiro256PlusPlus::seed_from_u64(seed),
                results: Results::default(),
            })
        };
        Ok(Skirmish {
            with_rules: field(&rules)?,
            by_the_book: field(&rules.by_the_book())?,
            fights,
        })
    }
}

impl Simulation for Skirmish {
    type Report = Report;

    fn step(&mut self) -> Result<(), Refusal> {
        let mut attacks = 0;
        while attacks < ATTACKS_IN_A_STEP && !self.progress().is_complete() {
            attacks += self.with_rules.fight() + self.by_the_book.fight();
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.by_the_book.results.wins.fights,
            of: self.fights,
        }
    }

    fn report(&self) -> Report {
        Report {
            with_rules: self.with_rules.results,
            by_the_book: self.by_the_book.results,
        }
    }
}

impl Report {
    pub fn figures(&self) -> Figures {
        vec![
            exact("win-chance", self.with_rules.wins.mean()),
            exact("book-win-chance", self.by_the_book.wins.mean()),
            exact("mean-fallen", self.with_rules.fallen.mean()),
            exact("mean-rounds", self.with_rules.rounds.mean()),
        ]
    }
}

impl Side {
    /// The inputs of each side have a prefix of their own.
    fn read(link: &Link, own: &str, other: &str, rules: &HouseRules) -> Result<Self, Refusal> {
        let number = |name: &str, range, usual| link.number(&[own, name].concat(), range, usual);
        let size = number("number", NUMBER, 1)? as usize;
        let target = attack::read_target(link, other, rules)?;
        let odds =
            attack::read_attack(link, own)?.damage_odds(&target, rules, Expression::quick_odds)?;
        Ok(Side {
            hit_points: number("hp", HIT_POINTS, USUAL_HIT_POINTS)?,
            attacks: number("attacks", ATTACKS, 1)? as usize,
            damage: Sampler::new(&odds),
            ranks: vec![0; size],
            standing: 0,
        })
    }

    fn muster(&mut self) {
        self.ranks.fill(self.hit_points);
        self.standing = self.ranks.len();
    }

    /// Everyone standing makes all their attacks. Gives how many there were to make.
    fn attack(&self, enemy: &mut Side, generator: &mut Xoshiro256PlusPlus) -> u64 {
        let (ranks, mut standing) = (enemy.ranks.as_mut_slice(), enemy.standing);
        let attacks = self.standing * self.attacks;
        // A local copy stays in registers.
        let mut dice = generator.clone();
        let mut left = attacks;
        while left > 0 && standing > 0 {
            // Half of the bits pick the target, and the other half the damage.
            let draw = dice.next_u64();
            let target = (((draw >> u32::BITS) * standing as u64) >> u32::BITS) as usize;
            let (last, hit_points) = (
                ranks[standing - 1],
                ranks[target] - self.damage.value(draw as u32),
            );
            // The last in line takes the place of one who falls.
            let falls = hit_points <= 0;
            ranks[target] = std::hint::select_unpredictable(falls, last, hit_points);
            standing -= usize::from(falls);
            left -= 1;
        }
        (enemy.standing, *generator) = (standing, dice);
        attacks as u64
    }
}

impl Field {
    /// Gives the number of attacks, as a measure of the work done.
    fn fight(&mut self) -> u64 {
        let [a, b] = &mut self.sides;
        a.muster();
        b.muster();
        let (mut rounds, mut attacks, mut coins) = (0, 0, 0);
        while a.standing > 0 && b.standing > 0 && rounds < LONGEST_FIGHT {
            if rounds % i64::from(u64::BITS) == 0 {
                coins = self.generator.next_u64();
            }
            let (first, second) = if coins & 1 == 0 {
                (&mut *a, &mut *b)
            } else {
                (&mut *b, &mut *a)
            };
            attacks += first.attack(second, &mut self.generator);
            attacks += second.attack(first, &mut self.generator);
            (rounds, coins) = (rounds + 1, coins >> 1);
        }
        let results = &mut self.results;
        results.wins.add(i64::from(b.standing == 0));
        results
            .draws
            .add(i64::from(a.standing > 0 && b.standing > 0));
        results.rounds.add(rounds);
        results.fallen.add((a.ranks.len() - a.standing) as i64);
        attacks
    }
}
