use proptest::test_runner::{Config, RngSeed};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::commands::creation::OpenExamples;
use six_twenties::campaign::commands::{Command, Order, roster::Roster};
use six_twenties::campaign::commands::{
    groups::Groups,
    mapping::{Brush, Mapping},
};
use six_twenties::campaign::log::Happening;
use six_twenties::campaign::play::Halt;
use six_twenties::campaign::session::{Attempt, Session};
use six_twenties::campaign::wilds::region::Region;
use six_twenties::content::monster::Terrain;
use six_twenties::content::{library::Library, pack::Pack};
use six_twenties::dice::{Answer, Asking, Cup};
use six_twenties::refusal::Refusal;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::save::json;
use std::rc::Rc;

pub const IGOR: i64 = 1;
pub const BERTA: i64 = 2;
pub const OTTAVIO: i64 = 3;
pub const LINCE: i64 = 4;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(620), failure_persistence: None, ..Config::default() }
}

/// The shipped packs. `scripts/build` and `scripts/test` convert the two that are not in the repository.
pub fn packs() -> Vec<Rc<Pack>> {
    const FILES: &[&str] = &[
        "public/data/house.json",
        "public/data/tables.json",
        "public/data/names.json",
        "public/data/leggende.json",
        "public/data/lairs.json",
        "target/packs/ready-made.json",
        "target/packs/classic.json",
    ];
    thread_local!(static PACKS: Vec<Rc<Pack>> = FILES.iter().copied().map(read_pack).collect());
    PACKS.with(Vec::clone)
}

pub fn read_pack(file: &str) -> Rc<Pack> {
    json::read(&std::fs::read_to_string(file).expect("run scripts/build once, to fetch the packs")).unwrap()
}

pub fn library() -> Library {
    Library { packs: packs(), ..Library::default() }
}

pub fn attempt(command: Command, cup: Cup) -> Attempt {
    Attempt { packs: packs(), ..Attempt::new(command, cup) }
}

pub fn typed(faces: &[i64]) -> Cup {
    let mut cup = Cup::new(0, Asking::Always);
    faces.iter().for_each(|face| cup.answer(Answer::Face(*face)));
    cup
}

pub struct Table(pub Session);

impl Table {
    pub fn with_party() -> Self {
        let mut table = Table(Session::default());
        table.play(
            OpenExamples(json::read(include_str!("../../public/data/example-party.json")).unwrap()).command(),
            &[],
        );
        table
    }

    /// Runs a command with these faces typed in, and gives what happened apart from the rolls.
    #[track_caller]
    pub fn play(&mut self, command: Command, faces: &[i64]) -> Vec<Happening> {
        self.attempt(&attempt(command, typed(faces)))
    }

    #[track_caller]
    pub fn attempt(&mut self, attempt: &Attempt) -> Vec<Happening> {
        let entry = self.0.run(attempt).unwrap();
        entry.events.iter().map(|event| event.what).filter(|what| *what != Happening::Rolled).collect()
    }

    #[track_caller]
    pub fn refused(&mut self, command: Command) -> Refusal {
        let before = self.0.save.clone();
        let halt = self.0.run(&attempt(command, Cup::new(0, Asking::Never))).unwrap_err();
        assert_eq!(self.0.save, before);
        match halt {
            Halt::Refused(refusal) => refusal,
            Halt::Needs(request) => panic!("asked for {request:?}"),
        }
    }

    /// Lets the app roll.
    #[track_caller]
    pub fn roll(&mut self, command: Command, seed: u64) -> Vec<Happening> {
        self.attempt(&attempt(command, Cup::new(seed, Asking::Never)))
    }

    /// The party in hex 0101 of a map that is all one terrain.
    pub fn afield(terrain: Terrain, side: i64) -> Self {
        let mut table = Table::with_party();
        table.play(Mapping::Begin { width: side, height: side, seed: None }.command(), &[]);
        table.play(Mapping::Paint(101, Brush { terrain: Some(terrain), settlement: None, reach: 100 }).command(), &[]);
        table.play(Groups::Gather(101).command(), &[]);
        table
    }

    pub fn region(&self) -> &Region {
        &self.0.save.campaign.region
    }

    pub fn character(&self, id: i64) -> &Character {
        self.0.save.campaign.character(id).unwrap()
    }

    pub fn rules(&self) -> &HouseRules {
        &self.0.save.campaign.rules
    }

    pub fn set_rules(&mut self, change: impl Fn(&mut HouseRules)) {
        let mut rules = self.rules().clone();
        change(&mut rules);
        self.play(Roster::SetRules(rules.into()).command(), &[]);
    }

    pub fn edit(&mut self, id: i64, change: impl Fn(&mut Character)) {
        use six_twenties::campaign::commands::{Deed, sheet::Sheet};
        let mut character = self.character(id).clone();
        change(&mut character);
        self.play(Sheet::Rewrite(Box::new(character)).by(id), &[]);
    }

    /// Current and maximum.
    pub fn hp(&self, id: i64) -> (i64, i64) {
        (self.character(id).hit_points.current, self.character(id).maximum(self.rules()))
    }
}
