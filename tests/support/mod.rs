//! A table to play at, for the tests to share.
#![allow(dead_code, reason = "each test binary uses a part of it")]

use proptest::test_runner::{Config, RngSeed};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::log::event::{Event, EventKind};
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::wilds::region::Region;
use six_twenties::content::library::Library;
use six_twenties::content::pack::Pack;
use six_twenties::dice::{Answer, Asking, DiceSource};
use six_twenties::engine::{Attempt, Blueprint, Brush, Command, Edit, Halt, Paint, Session};
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::{Id, json};
use std::sync::Arc;
use std::sync::LazyLock;

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(620),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The shipped packs. `scripts/build` and `scripts/test` convert those that
/// are not in the repository.
pub fn packs() -> Vec<Arc<Pack>> {
    const FILES: [&str; 10] = [
        "public/data/house.json",
        "public/data/tables.json",
        "public/data/names.json",
        "public/data/leggende.json",
        "public/data/lairs.json",
        "target/packs/ready-made.json",
        "target/packs/classic.json",
        "public/data/games.json",
        "target/packs/1e.json",
        "target/packs/srd.json",
    ];
    static PACKS: LazyLock<Vec<Arc<Pack>>> = LazyLock::new(|| FILES.map(read_pack).into());
    PACKS.clone()
}

pub fn read_pack(file: &str) -> Arc<Pack> {
    let text = std::fs::read_to_string(file).expect("run scripts/build once, to fetch the packs");
    json::read(&text).unwrap()
}

pub fn library() -> Library {
    Library {
        shipped: packs(),
        ..Library::default()
    }
}

pub fn attempt(command: Command, dice: DiceSource) -> Attempt {
    Attempt {
        packs: packs(),
        ..Attempt::new(command, dice)
    }
}

/// The example party, in its marching order.
#[derive(Clone, Copy)]
pub struct Party {
    pub igor: Id,
    pub berta: Id,
    pub ottavio: Id,
    pub lince: Id,
}

#[derive(Default)]
pub struct Table {
    pub session: Session,
    /// Each command has a seed of its own, as in the app, so that what it makes
    /// has new ids.
    seed: u64,
}

impl Table {
    /// Tables with different seeds stand for different devices.
    pub fn of(save: Save, seed: u64) -> Self {
        Table {
            session: Session::new(save),
            seed: seed << 32,
        }
    }

    pub fn with_party() -> (Self, Party) {
        let mut table = Table::default();
        let party = table.add_party();
        (table, party)
    }

    pub fn add_party(&mut self) -> Party {
        let examples = json::read(include_str!("../../public/data/example-party.json")).unwrap();
        self.play(Command::AddExamples { examples }, &[]);
        let ids: Vec<Id> = self
            .campaign()
            .characters
            .iter()
            .map(|each| each.id)
            .collect();
        let [.., igor, berta, ottavio, lince] = ids[..] else {
            panic!("the party has four")
        };
        Party {
            igor,
            berta,
            ottavio,
            lince,
        }
    }

    /// The party in hex 0101 of a map that is all one terrain.
    pub fn afield(terrain: Terrain, side: i64) -> (Self, Party) {
        let (mut table, party) = Table::with_party();
        let (hex, brush) = (
            HexNumber::FIRST,
            Brush {
                paint: Paint::Terrain(terrain),
                reach: 100,
            },
        );
        table.play(
            Command::NewMap {
                blueprint: Blueprint {
                    width: side,
                    height: side,
                    seed: None,
                },
            },
            &[],
        );
        table.play(Command::Paint { hex, brush }, &[]);
        table.play(Command::Gather { hex }, &[]);
        (table, party)
    }

    pub fn dice(&mut self, asking: Asking) -> DiceSource {
        self.seed += 1;
        DiceSource::new(self.seed, asking)
    }

    /// Dice that show these faces, as the player would type them in.
    pub fn typed(&mut self, faces: &[i64]) -> DiceSource {
        let mut dice = self.dice(Asking::Always);
        faces
            .iter()
            .for_each(|face| dice.answer(Answer::Face(*face)));
        dice
    }

    /// Runs a command with these faces typed in, and gives what happened apart
    /// from the rolls.
    #[track_caller]
    pub fn play(&mut self, command: Command, faces: &[i64]) -> Vec<Event> {
        let dice = self.typed(faces);
        self.in_or_out_of_turn(attempt(command, dice))
    }

    /// Lets the app roll.
    #[track_caller]
    pub fn roll(&mut self, command: Command) -> Vec<Event> {
        let dice = self.dice(Asking::Never);
        self.in_or_out_of_turn(attempt(command, dice))
    }

    /// Most tests are about what a blow does, and not about whose turn it is, so
    /// their referee lets a fighter act again. `attempt` and `halted` do not.
    #[track_caller]
    fn in_or_out_of_turn(&mut self, mut attempt: Attempt) -> Vec<Event> {
        let mut outcome = self.session.run(&attempt);
        if let Err(Halt::Forbidden(Refusal::HasActed { .. })) = outcome {
            attempt.overruled = true;
            outcome = self.session.run(&attempt);
        }
        let is_told = |event: &&Event| {
            use EventKind::{Handful, Overruled, Rolled};
            !matches!(event.kind(), Rolled | Handful | Overruled)
        };
        outcome.unwrap().events().filter(is_told).cloned().collect()
    }

    #[track_caller]
    pub fn attempt(&mut self, attempt: &Attempt) -> Vec<Event> {
        let entry = self.session.run(attempt).unwrap();
        entry
            .events()
            .filter(|event| !matches!(event.kind(), EventKind::Rolled | EventKind::Handful))
            .cloned()
            .collect()
    }

    /// Why the command halts. It must change nothing.
    #[track_caller]
    pub fn halted(&mut self, command: Command) -> Halt {
        let (before, dice) = (self.save().clone(), self.dice(Asking::Never));
        let halt = self.session.run(&attempt(command, dice)).unwrap_err();
        assert_eq!(*self.save(), before);
        halt
    }

    /// Whether or not the referee could overrule it.
    #[track_caller]
    pub fn refused(&mut self, command: Command) -> Refusal {
        match self.halted(command) {
            Halt::Refused(refusal) | Halt::Forbidden(refusal) => refusal,
            Halt::Needs(request) => panic!("asked for {request:?}"),
        }
    }

    #[track_caller]
    pub fn edit(&mut self, who: Id, edit: Edit) {
        self.play(Command::Edit { who, edit }, &[]);
    }

    /// Sets up a state that would take many commands to reach. Undo starts
    /// afresh.
    pub fn arrange(&mut self, who: Id, change: impl FnOnce(&mut Character)) {
        let mut save = Save::clone(self.save());
        change(save.campaign.character_mut(who).unwrap());
        self.session = Session::new(save);
    }

    pub fn set_rules(&mut self, change: impl FnOnce(&mut HouseRules)) {
        let mut rules = self.rules().clone();
        change(&mut rules);
        self.play(
            Command::ChangeRules {
                rules: rules.into(),
            },
            &[],
        );
    }

    pub fn save(&self) -> &Arc<Save> {
        self.session.save()
    }

    pub fn campaign(&self) -> &Campaign {
        &self.save().campaign
    }

    pub fn region(&self) -> &Region {
        &self.campaign().region
    }

    pub fn rules(&self) -> &HouseRules {
        &self.campaign().rules
    }

    pub fn character(&self, id: Id) -> &Character {
        self.campaign().character(id).unwrap()
    }

    /// Current and maximum.
    pub fn hp(&self, id: Id) -> (i64, i64) {
        let character = self.character(id);
        (
            character.hit_points.current,
            character.maximum(self.rules()),
        )
    }
}
