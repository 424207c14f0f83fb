//! One simulated fight, a round at a time.

use super::matchup::Matchup;
use super::tactics::Tactics;
use crate::campaign::creature::Creature;
use crate::campaign::fight::{Fight, Fighter, Turn};
use crate::campaign::origin::Origin;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::campaign::turns::Attackers;
use crate::content::library::Library;
use crate::engine::{Command, FullAttack, Halt, Rehearsal};
use crate::rules::encounter::{LONGEST_FIGHT, Side};
use crate::units::Id;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won,
    Lost,
    Drawn,
}

pub struct Battle {
    rehearsal: Rehearsal,
    pub rounds: i64,
    /// The caster of each spell.
    pub cast: Vec<Id>,
    /// The characters who have had a turn.
    veterans: Vec<Id>,
}

impl Battle {
    pub fn new(matchup: &Matchup, seed: u64) -> Result<Self, Refusal> {
        Ok(Battle {
            rehearsal: matchup.begin(seed)?,
            rounds: 0,
            cast: Vec::new(),
            veterans: Vec::new(),
        })
    }

    pub fn campaign(&self) -> &Campaign {
        self.rehearsal.campaign()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.victory()
            .or((self.rounds >= LONGEST_FIGHT).then_some(Ending::Drawn))
    }

    fn victory(&self) -> Option<Ending> {
        let campaign = self.campaign();
        if campaign.fight.as_ref().is_some_and(Fight::is_won) {
            Some(Ending::Won)
        } else {
            (!campaign.creatures(Side::Party).any(Creature::fights_on)).then_some(Ending::Lost)
        }
    }

    /// A real fight that is in the middle of a round finishes it first.
    pub fn play_round(&mut self, tactics: &Tactics, library: &Library) -> Result<(), Refusal> {
        if self.rounds > 0 || self.initiative().is_empty() {
            self.order(Command::NextRound)?;
        }
        self.rounds += 1;
        let mut turns = self.initiative().to_vec();
        // A tie is listed party first, which would favour the party.
        let dice = self.rehearsal.dice();
        turns.sort_by_cached_key(|turn| (Reverse(turn.roll), dice.below(1 << 16)));
        for turn in &turns {
            self.play_turn(turn, tactics, library)?;
        }
        Ok(())
    }

    fn initiative(&self) -> &[Turn] {
        self.campaign()
            .fight
            .as_ref()
            .map_or(&[], |fight| &fight.initiative)
    }

    fn play_turn(
        &mut self,
        turn: &Turn,
        tactics: &Tactics,
        library: &Library,
    ) -> Result<(), Refusal> {
        let (campaign, is_for_all) = (self.campaign(), turn.name.is_empty());
        let characters = campaign.present().filter(|each| {
            turn.side == Side::Party && (is_for_all || each.name == turn.name.english)
        });
        let characters = Vec::from_iter(characters.map(|each| each.id));
        let bands = campaign.bands().iter().filter(|band| {
            band.side() == turn.side && (is_for_all || band.monster.name == turn.name)
        });
        let bands = Vec::from_iter(bands.map(|band| band.id));
        for who in characters {
            self.play_character(who, tactics)?;
        }
        for band in bands {
            self.play_band(band, tactics, library)?;
        }
        Ok(())
    }

    fn is_free(&self, fighter: Fighter) -> bool {
        let campaign = self.campaign();
        campaign.creature(fighter).is_ok_and(|creature| {
            creature.stands()
                && !campaign.stance(creature).is_spent()
                && campaign.cannot_act(creature).is_none()
        })
    }

    fn play_character(&mut self, who: Id, tactics: &Tactics) -> Result<(), Refusal> {
        if !self.is_free(Fighter::Character(who)) || self.victory().is_some() {
            return Ok(());
        }
        let is_first_turn = !self.veterans.contains(&who);
        self.veterans.extend(is_first_turn.then_some(who));
        let Some(command) = tactics.for_character(who, is_first_turn, self.campaign()) else {
            return Ok(());
        };
        let is_spell = matches!(
            command,
            Command::Use {
                origin: Origin::Spell { .. },
                ..
            }
        );
        if self.order(command)? && is_spell {
            self.cast.push(who);
        }
        let attacker = Fighter::Character(who);
        if self
            .campaign()
            .stance(self.campaign().creature(attacker)?)
            .extra_attack
        {
            self.order(Command::FullAttack {
                order: FullAttack::by(Attackers::One(attacker)),
            })?;
        }
        Ok(())
    }

    fn play_band(&mut self, id: Id, tactics: &Tactics, library: &Library) -> Result<(), Refusal> {
        if self.victory().is_some() {
            return Ok(());
        } else if self.campaign().band(id)?.is_morale_due() {
            self.order(Command::CheckMorale { band: id })?;
        }
        let band = self.campaign().band(id)?;
        let specialists = band
            .members
            .iter()
            .filter(|_| !band.monster.effects.is_empty());
        for foe in Vec::from_iter(specialists.map(|foe| foe.id)) {
            let campaign = self.campaign();
            if self.is_free(Fighter::Foe(foe))
                && let Some(command) =
                    Tactics::for_monster(campaign.band(id)?, foe, self.rounds, campaign, library)
            {
                self.order(command)?;
            }
        }
        let attackers = Attackers::Band {
            band: id,
            most: None,
        };
        let routine = tactics.routine(self.campaign().band(id)?);
        self.order(Command::FullAttack {
            order: FullAttack {
                routine,
                ..FullAttack::by(attackers)
            },
        })
        .map(drop)
    }

    /// Says whether it was done. One who cannot act just loses the turn, but dice
    /// or tables that do not work would make every figure wrong.
    fn order(&mut self, command: Command) -> Result<bool, Refusal> {
        match self.rehearsal.run(command) {
            Err(Halt::Refused(
                refusal @ (Refusal::Dice(_)
                | Refusal::Invalid(_)
                | Refusal::NotInLibrary(_)
                | Refusal::EmptyTable { .. }
                | Refusal::TooMuchAtOnce),
            )) => Err(refusal),
            outcome => Ok(outcome.is_ok()),
        }
    }
}
