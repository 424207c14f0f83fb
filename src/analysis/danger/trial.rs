//! Many fights of one matchup, and what they cost the party.

use super::battle::{Battle, Ending};
use super::matchup::Matchup;
use super::tactics::{LeftOut, Tactics};
use crate::analysis::simulation::{Progress, Simulation, Tally};
use crate::campaign::character::Character;
use crate::campaign::refusal::Refusal;
use crate::rules::conditions::ConditionKind;
use crate::rules::hit_points::Layer;
use crate::units::Words;

pub struct Trial {
    matchup: Matchup,
    tactics: Tactics,
    pub(super) fights: i64,
    battle: Option<Battle>,
    pub(super) danger: Danger,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Danger {
    pub wins: Tally,
    /// Neither side could finish the other.
    pub draws: Tally,
    pub rounds: Tally,
    pub deaths: Tally,
    /// The chance that anyone dies.
    pub any_death: Tally,
    /// In marching order.
    pub risks: Vec<Risk>,
    /// Those that casters may use.
    pub spells: Vec<Words>,
    pub left_out: Vec<LeftOut>,
}

/// Wounds and drain count only for one who lives to bear them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Risk {
    pub name: String,
    pub death: Tally,
    pub wound: Tally,
    pub drain: Tally,
    pub hit_points: Tally,
    pub spells: Tally,
}

impl Trial {
    pub fn new(matchup: Matchup, fights: i64) -> Result<Self, Refusal> {
        let tactics = Tactics::new(&matchup)?;
        let risk = |name: &String| Risk {
            name: name.clone(),
            ..Risk::default()
        };
        let danger = Danger {
            risks: matchup
                .campaign
                .characters
                .iter()
                .map(|each| risk(&each.name))
                .collect(),
            spells: tactics.spells.clone(),
            left_out: tactics.left_out.clone(),
            ..Danger::default()
        };
        Ok(Trial {
            matchup,
            tactics,
            fights,
            battle: None,
            danger,
        })
    }

    fn count(&mut self, battle: &Battle, ending: Ending) {
        let danger = &mut self.danger;
        let party = self
            .matchup
            .campaign
            .characters
            .iter()
            .zip(&battle.campaign().characters);
        let mut deaths = 0;
        for ((before, after), risk) in party.zip(&mut danger.risks) {
            let dies = is_lost(after, ending);
            let is_drained = after.hit_points.drain() > before.hit_points.drain()
                || after.highest_level() < before.highest_level();
            risk.death.add(dies.into());
            risk.wound
                .add((!dies && wounds(after) > wounds(before)).into());
            risk.drain.add((!dies && is_drained).into());
            let left = if dies { 0 } else { after.hit_points.current };
            risk.hit_points
                .add((before.hit_points.current - left).max(0));
            risk.spells
                .add(battle.cast.iter().filter(|who| **who == after.id).count() as i64);
            deaths += i64::from(dies);
        }
        danger.wins.add((ending == Ending::Won).into());
        danger.draws.add((ending == Ending::Drawn).into());
        danger.rounds.add(battle.rounds);
        danger.deaths.add(deaths);
        danger.any_death.add(deaths.min(1));
    }
}

/// Dead, stone or dying of poison, or else at the mercy of monsters who have won.
fn is_lost(character: &Character, ending: Ending) -> bool {
    let conditions = character.conditions();
    let is_abandoned = character.hit_points.current == 0
        || conditions.are_helpless()
        || conditions.has(ConditionKind::Charmed);
    character.dead
        || conditions.has(ConditionKind::Petrified)
        || conditions.0.iter().any(|each| each.fatal)
        || (ending == Ending::Lost && is_abandoned)
}

fn wounds(character: &Character) -> usize {
    let losses = character.hit_points.losses.iter();
    losses.filter(|loss| loss.layer == Layer::Wound).count()
}

impl Simulation for Trial {
    type Report = Danger;

    /// One round. Fights with the same number have the same dice in every trial, so
    /// two trials differ only where their matchups do.
    fn step(&mut self) -> Result<(), Refusal> {
        let mut battle = match self.battle.take() {
            Some(battle) => battle,
            None => Battle::new(&self.matchup, self.danger.wins.fights as u64)?,
        };
        if battle.ending().is_none() {
            battle.play_round(&self.tactics, &self.matchup.library)?;
        }
        match battle.ending() {
            Some(ending) => self.count(&battle, ending),
            None => self.battle = Some(battle),
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.danger.wins.fights,
            of: self.fights,
        }
    }

    fn report(&self) -> Danger {
        self.danger.clone()
    }
}
