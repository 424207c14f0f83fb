//! Plays the campaigns that the benchmarks open, and writes a backup of each to
//! `target/bench`. Prints how much of a browser's storage two years of play
//! take.

use six_twenties::campaign::character::Character;
use six_twenties::campaign::encounter::Troop;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::life::Change;
use six_twenties::campaign::log::Log;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::spellbook::Memorised;
use six_twenties::campaign::stat::Stat;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::turns::Attackers;
use six_twenties::content::homebrew::homebrew_id;
use six_twenties::content::library::Library;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, Pack};
use six_twenties::dice::{Asking, DiceSource};
use six_twenties::engine::Recipe;
use six_twenties::engine::{Attempt, Blueprint, Command, FullAttack, Halt, Session, Taming};
use six_twenties::formats::export::Export;
use six_twenties::formats::storage::{Status, Storage};
use six_twenties::formats::store::{KeyValueStore, MemoryStore};
use six_twenties::rules::attack::Target;
use six_twenties::rules::days::Activity;
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::hit_points::{Hardship, Ledger};
use six_twenties::rules::recovery::Raising;
use six_twenties::rules::skills::Skill;
use six_twenties::rules::training::Way;
use six_twenties::units::{Gold, Id, Level, SavingThrow, Span, TimeUnit, Words, json};
use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;
use strum::VariantArray;

const PACKS: [&str; 6] = [
    "public/data/house.json",
    "public/data/tables.json",
    "public/data/names.json",
    "public/data/lairs.json",
    "target/packs/ready-made.json",
    "target/packs/classic.json",
];

/// The characters of storage that two years of play may take.
const TARGET: usize = 2_000_000;

struct Game {
    session: Session,
    packs: Vec<Arc<Pack>>,
    /// For the players' choices, and the seed of each command.
    dice: DiceSource,
}

impl Game {
    /// Characters of random classes, with their kits and spells.
    fn of(levels: impl Iterator<Item = i64>) -> Self {
        let read = |file| json::read(&fs::read_to_string(file).expect(file)).unwrap();
        let mut game = Game {
            session: Session::default(),
            packs: PACKS.map(read).into(),
            dice: DiceSource::new(620, Asking::Never),
        };
        for level in levels.map(Level) {
            game.play(Command::RollCharacter {
                recipe: Recipe::anyone(level),
            });
        }
        let mut save = Save::clone(game.session.save());
        let (time, rules) = (save.campaign.time, save.campaign.rules.clone());
        for (place, character) in (1..).zip(save.campaign.living_mut()) {
            // The benchmarks open the first character by its address.
            if place == 1 {
                character.id = Id(1);
            }
            character.purse.banked = Gold(50_000);
            character.hit_points = Ledger::new(character.hit_points.full.max(20));
            // As any command would, or the timed one would have that to do as well.
            character.settle(time, Change::Written, &rules);
        }
        save.campaign.log = Log::default();
        game.session = Session::new(save);
        game
    }

    fn campaign(&self) -> &Campaign {
        &self.session.save().campaign
    }

    fn library(&self) -> Library {
        self.session.save().library(&self.packs)
    }

    fn everyone(&self) -> Vec<Id> {
        self.campaign()
            .characters
            .iter()
            .map(|each| each.id)
            .collect()
    }

    fn character(&self, id: Id) -> Arc<Character> {
        self.campaign().character(id).unwrap().clone()
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.dice.pick(choices).unwrap().clone()
    }

    fn run(&mut self, command: Command, overruled: bool) -> Result<(), Halt> {
        let attempt = Attempt {
            packs: self.packs.clone(),
            overruled,
            ..Attempt::new(command, self.dice.aside())
        };
        self.session.run(&attempt).map(drop)
    }

    fn play(&mut self, command: Command) {
        self.run(command, true).unwrap();
    }

    /// As at the table, the rules may say no.
    fn ask(&mut self, command: Command) {
        _ = self.run(command, false);
    }

    fn stock(&mut self, width: i64, height: i64) {
        self.play(Command::NewMap {
            blueprint: Blueprint {
                width,
                height,
                seed: Some(6),
            },
        });
        self.play(Command::StockTheRest);
    }

    /// A lair is made in every tenth hex.
    fn settle_orcs(&mut self) {
        for hex in self.campaign().region.numbers().step_by(10) {
            self.play(Command::MakeLair {
                monster: "classic/orc".into(),
                hex: Some(hex),
            });
        }
    }

    fn fill_log(&mut self, entries: usize) {
        let [who, target] = [0, 1].map(|place| self.everyone()[place]);
        let strike = Command::Strike {
            monster: None,
            who,
            wielding: self.character(who).wieldings()[0],
            situational: 0,
            target: Target::unknown(&self.campaign().rules),
        };
        let commands = [
            strike,
            Command::Damage { target, amount: 1 },
            Command::Heal { target, amount: 1 },
            Command::Roll {
                notation: "2d6".into(),
            },
        ];
        let lacking = entries - self.campaign().log.entries().count();
        for command in commands.iter().cycle().take(lacking) {
            self.play(command.clone());
        }
    }

    /// They borrow the longest descriptions of the classic monsters, so that
    /// they compress as real prose does.
    fn brew_monsters(&mut self, count: usize) {
        let mut monsters = self.library().monsters();
        monsters.sort_by_key(|monster| monster.text.english.len());
        for model in monsters.iter().rev().take(count) {
            let monster = Monster {
                id: homebrew_id(self.dice.id()),
                name: format!("Marsh {}", model.name.english).into(),
                ..Monster::clone(model)
            };
            self.play(Command::PutEntry {
                entry: Entry::Monster(Arc::new(monster)),
            });
        }
    }

    fn buy(&mut self, who: Id, item: &str) {
        let item = self
            .library()
            .item(&format!("classic/item-{item}"))
            .unwrap();
        self.ask(Command::Buy { who, item });
    }

    /// Makes one of the lairs that the map was stocked with, and says where.
    fn make_lair(&mut self) -> HexNumber {
        let region = &self.campaign().region;
        let unmade = region
            .numbers()
            .filter_map(|hex| Some((hex, region.unmade(hex).next()?.id.clone())));
        let (hex, monster) = self.pick(&Vec::from_iter(unmade));
        self.play(Command::LookIntoLair { hex, monster });
        hex
    }

    /// Six characters travel to a lair, explore it, fight and come home.
    fn evening(&mut self) {
        let mut party = self.everyone();
        while party.len() > 6 {
            party.swap_remove(self.dice.below(party.len()));
        }
        let hex = self.make_lair();
        let lair = self.campaign().region.newest_lair().unwrap().id;
        self.set_out(&party, hex);
        for _ in 0..2 {
            self.day_in_the_wilds();
        }
        self.play(Command::Gather { hex });
        for _ in 0..12 {
            self.explore(&party);
        }
        self.play(Command::AttackLair { lair });
        self.fight();
        self.come_home(&party);
    }

    fn set_out(&mut self, party: &[Id], hex: HexNumber) {
        let start = self.campaign().region.around(hex).next().unwrap_or(hex);
        self.play(Command::Gather { hex: start });
        let group = self.campaign().region.groups[0].clone();
        for &who in party {
            self.play(Command::Assign {
                who,
                group: Some(group.id),
            });
            for (supply, item) in [(Supply::Ration, "rations_iron"), (Supply::Torch, "torch")] {
                if self.character(who).supply(supply) < 3 {
                    self.buy(who, item);
                }
            }
        }
        for &who in group.members.iter().filter(|who| !party.contains(who)) {
            self.play(Command::Assign { who, group: None });
        }
        self.play(Command::SetMovement {
            group: group.id,
            movement: Some(120),
        });
        self.play(Command::HeadFor { group: None, hex });
    }

    fn day_in_the_wilds(&mut self) {
        for _ in 0..3 {
            self.play(Command::SpendWatch);
            let group = &self.campaign().region.groups[0];
            if group.encounter.is_some() {
                self.play(Command::Engage { group: group.id });
                self.fight();
            }
        }
        self.play(Command::Camp);
        if self.campaign().rest_of_the_night().is_some() {
            self.play(Command::Camp);
        }
    }

    /// One turn underground.
    fn explore(&mut self, party: &[Id]) {
        for _ in 0..3 {
            let (who, modifier) = (self.pick(party), self.pick(&[0, 0, 0, 2, -2]));
            let command = match self.dice.below(8) {
                0 | 1 => Command::CheckSkill {
                    who,
                    skill: self.pick(Skill::VARIANTS),
                    modifier: 5 * modifier,
                },
                2 | 3 => Command::TryInSix {
                    who,
                    stat: self.pick(&Stat::IN_SIX),
                },
                4 => Command::RollSave {
                    dc: None,
                    who: Fighter::Character(who),
                    save: self.pick(SavingThrow::VARIANTS).into(),
                    modifier,
                },
                5 => Command::Light {
                    who,
                    fuel: Supply::Torch,
                },
                6 => Command::Damage {
                    target: who,
                    amount: self.pick(&[1, 2, 3, 4, 6]),
                },
                _ => Command::Roll {
                    notation: self
                        .pick(&["1d6", "2d6", "d%", "1d20+2", "3d6x10", "6d6"])
                        .into(),
                },
            };
            self.ask(command);
        }
        self.play(Command::Advance {
            span: self.campaign().rules.span_of(TimeUnit::Turn),
        });
    }

    /// To a victory, or else a retreat after six rounds.
    fn fight(&mut self) {
        self.play(Command::RollSurprise);
        self.play(Command::RollReaction);
        let state = |game: &Game| game.campaign().fight.clone().unwrap();
        while state(self).round < 6 && !state(self).is_won() {
            self.play(Command::NextRound);
            for who in Vec::from_iter(self.campaign().present().map(|each| each.id)) {
                if self.dice.below(3) > 0 || !self.cast(who) {
                    self.attack(Fighter::Character(who));
                }
            }
            for band in state(self).bands.iter().filter(|band| !band.fled) {
                let standing = band.members.iter().filter(|foe| foe.hit_points > 0);
                standing
                    .take(6)
                    .for_each(|foe| self.attack(Fighter::Foe(foe.id)));
                if band.is_morale_due() {
                    self.ask(Command::CheckMorale { band: band.id });
                }
            }
        }
        self.play(Command::EndFight {
            lair: state(self).lair.is_some() && state(self).is_won(),
        });
    }

    /// False if there is no spell to cast.
    fn cast(&mut self, who: Id) -> bool {
        let memorised = self.character(who).spellbook.memorised.clone();
        let Some(Memorised { form, .. }) = self.dice.pick(&memorised).cloned() else {
            return false;
        };
        let origin = Origin::Spell {
            slot: None,
            who,
            form,
            through: None,
        };
        let offer = self.campaign().offer(&origin, &self.library()).unwrap();
        let likely = |effect| self.campaign().likely_targets(&offer, effect);
        let targets = offer.effects.first().map(likely).unwrap_or_default();
        self.run(
            Command::Use {
                origin,
                choice: 0,
                targets,
            },
            false,
        )
        .is_ok()
    }

    fn attack(&mut self, attacker: Fighter) {
        let order = FullAttack {
            situational: self.pick(&[0, 0, 0, 0, 2, -1]),
            ..FullAttack::by(Attackers::One(attacker))
        };
        self.ask(Command::FullAttack { order });
    }

    /// The party mends, divides the spoils and spends a few days in town.
    fn come_home(&mut self, party: &[Id]) {
        for &who in party {
            let target = who;
            if self.character(who).hit_points.drain() > 0 {
                self.play(Command::Restoration { target });
            }
            self.ask(Command::Raise {
                target,
                raising: Raising::SeventhLevel,
            });
            self.play(Command::Heal { target, amount: 99 });
            self.play(Command::TakeUp {
                who,
                activity: Activity::Drilling,
            });
        }
        for loot in self.campaign().hoard.items.clone() {
            let to = self.pick(party);
            self.play(Command::HandOver { loot: loot.id, to });
        }
        if self.campaign().hoard.worth() > Gold(5_000).copper() {
            self.play(Command::ShareTreasure { with_xp: true });
        }
        self.play(Command::Advance {
            span: Span::days(3),
        });
        for &who in party {
            if !self
                .character(who)
                .missing_since_yesterday(&self.session.save().campaign.rules)
                .is_empty()
            {
                self.play(Command::MemoriseYesterdays { who });
            }
        }
    }

    /// Gives the size of the backup, in bytes.
    fn write(&self, name: &str) -> usize {
        let backup = Export::Backup(self.session.save().clone()).write();
        fs::write(format!("target/bench/{name}.json"), &backup).unwrap();
        backup.len()
    }
}

fn at_the_table(scale: usize, width: i64, height: i64) -> Game {
    let mut game = Game::of((0..8 * scale).map(|_| 5));
    game.stock(width, height);
    game.play(Command::Gather {
        hex: HexNumber::new(5, 5),
    });
    game.settle_orcs();
    game.fill_log(500 * scale);
    game
}

fn horde() -> Game {
    let mut game = Game::of((0..8).map(|_| 5));
    let troop = Troop::of(game.library().monster("classic/goblin").unwrap(), 500);
    game.play(Command::AddMonsters { troop });
    game.play(Command::NextRound);
    game
}

/// Everyone has something for the clock to count.
fn town() -> Game {
    let mut game = Game::of((0..40).map(|_| 5));
    for (place, who) in (1..).zip(game.everyone()) {
        game.play(Command::Damage {
            target: who,
            amount: 5,
        });
        game.play(match place % 5 {
            0 => Command::Train {
                career: 0,
                who,
                way: Way::Expert,
            },
            1 => Command::TakeUp {
                who,
                activity: Activity::Resting,
            },
            2 => Command::Afflict {
                target: who,
                hardship: Hardship::Disease,
                name: Words::default(),
                lasts: None,
            },
            3 => Command::Tame {
                owner: who,
                taming: Taming {
                    monster: "classic/normal_wolf".into(),
                    young: true,
                    already_tame: true,
                    paid_for: false,
                    lair: None,
                },
            },
            _ => Command::TakeUp {
                who,
                activity: Activity::Idle,
            },
        });
    }
    game
}

fn two_years() -> Game {
    let mut game = Game::of((5..=9).cycle().take(60));
    for who in game.everyone() {
        for item in [
            "dagger",
            "rope",
            "iron_spikes",
            "holy_water",
            "sack_large",
            "mirror",
        ] {
            game.buy(who, item);
        }
    }
    game.play(Command::AllTakeUp {
        activity: Activity::Drilling,
    });
    game.brew_monsters(100);
    game.stock(50, 50);
    while game.campaign().log.lines() < 70_000 {
        game.evening();
    }
    while game.campaign().region.lairs().count() < 300 {
        game.make_lair();
    }
    game
}

/// Prints what the save takes of a browser's storage.
fn measure_storage(save: &Save) {
    let store = MemoryStore::default();
    let (mut storage, _) = Storage::open(Some(Box::new(store.clone())), 1);
    storage.store(save);
    assert_eq!(storage.status(), Status::Saved);
    assert!(Storage::open(Some(Box::new(store.clone())), 2).1 == *save);

    let mut sorts: BTreeMap<String, (usize, usize)> = BTreeMap::new();
    for (key, text) in store.contents() {
        let sort = match Vec::from_iter(key.split('/'))[..] {
            [_, "data", _, role, ..] => role.to_string(),
            [_, "copy", _, role, ..] => format!("{role}, second copy"),
            _ => "head".into(),
        };
        let (keys, characters) = sorts.entry(sort).or_default();
        *keys += 1;
        *characters += key.encode_utf16().count() + text.encode_utf16().count();
    }
    for (sort, (keys, characters)) in sorts {
        println!("  {sort:<24}{characters:>9} characters in {keys} keys");
    }
    let verdict = if store.used() <= TARGET {
        "within"
    } else {
        "OVER"
    };
    println!(
        "  {:<24}{:>9} characters, {verdict} the target of {TARGET}",
        "in all",
        store.used()
    );
}

fn main() {
    fs::create_dir_all("target/bench").unwrap();
    at_the_table(1, 10, 10).write("usual");
    at_the_table(10, 40, 25).write("tenfold");
    at_the_table(1, 50, 50).write("largest-map");
    town().write("town");
    horde().write("horde");

    let game = two_years();
    let (campaign, backup) = (game.campaign(), game.write("two-years"));
    println!(
        "Two years: {} days, {} characters, {} lairs, {} lines of log, a backup of {backup} bytes",
        campaign.time.day(),
        campaign.characters.len(),
        campaign.region.lairs().count(),
        campaign.log.lines(),
    );
    measure_storage(game.session.save());
}
