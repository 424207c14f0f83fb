//! Plays the campaigns that the benchmarks open, and writes a backup of each to `target/bench`.

use six_twenties::campaign::commands::{Command, Deed, Order, attack::Strike, creation::Create, groups::Groups};
use six_twenties::campaign::commands::{hit_points::HitPoints, lairs::Lairs, mapping::Mapping, rolls::Rolls};
use six_twenties::campaign::commands::{routine::Routine, sheet::Sheet, taming::Tame, training::Train};
use six_twenties::campaign::life::{Activity, Affliction};
use six_twenties::campaign::session::{Attempt, Session};
use six_twenties::content::pack::Pack;
use six_twenties::dice::{Asking, Cup};
use six_twenties::rules::{attack::Target, hit_points::Hardship, training::Way};
use six_twenties::save::{json, parcel::Parcel};
use std::rc::Rc;

struct Game {
    session: Session,
    packs: Vec<Rc<Pack>>,
    seed: u64,
}

impl Game {
    /// Level 5 characters of random classes, with their kits and spells.
    fn of(characters: i64) -> Self {
        let files = ["data/house", "data/tables", "data/names", "data/lairs", "packs/classic"];
        let read = |file| json::read(&std::fs::read_to_string(format!("dist/{file}.json")).unwrap()).unwrap();
        let mut game = Game { session: Session::default(), packs: files.map(read).into(), seed: 0 };
        for id in 1..=characters {
            game.play(Create { class: None, level: 5, employer: None }.command());
            let mut rich = (**game.session.save.campaign.character(id).unwrap()).clone();
            (rich.purse.banked, rich.hit_points.full) = (50_000, 20);
            game.play(Sheet::Rewrite(Box::new(rich)).by(id));
        }
        game
    }

    fn play(&mut self, command: Command) {
        self.seed += 1;
        let attempt = Attempt::new(command, Cup::new(self.seed, Asking::Never));
        self.session.run(&Attempt { packs: self.packs.clone(), overruled: true, ..attempt }).unwrap();
    }

    /// A lair is made in every tenth hex.
    fn stock(&mut self, width: i64, height: i64) {
        self.play(Mapping::Begin { width, height, seed: Some(6) }.command());
        self.play(Mapping::StockTheRest.command());
        self.play(Groups::Gather(505).command());
        for hex in self.session.save.campaign.region.numbers().step_by(10) {
            self.play(Lairs::Make("classic/orc".into(), Some(hex)).command());
        }
    }

    fn fill_log(&mut self, entries: usize) {
        let target = Target::unknown(&self.session.save.campaign.rules);
        for turn in self.session.save.log.entries().count()..entries {
            self.play(match turn % 4 {
                0 => Strike { wielding: Default::default(), situational: 0, target }.by(1),
                1 => HitPoints::Damage(1).by(2),
                2 => HitPoints::Heal(1).by(2),
                _ => Rolls::Roll("2d6".into()).command(),
            });
        }
        assert_eq!(self.session.save.log.entries().count(), entries);
    }

    fn write(self, name: &str) {
        std::fs::write(format!("target/bench/{name}.json"), Parcel::Backup(self.session.save).write()).unwrap();
    }
}

fn main() {
    for (name, scale, width, height) in [("usual", 1, 10, 10), ("tenfold", 10, 40, 25), ("largest-map", 1, 50, 50)] {
        let mut game = Game::of(8 * scale);
        game.stock(width, height);
        game.fill_log(500 * scale as usize);
        game.write(name);
    }
    let mut town = Game::of(40);
    for id in 1..=40 {
        town.play(HitPoints::Damage(5).by(id));
        let wolf =
            Tame { owner: id, monster: "classic/normal_wolf".into(), young: true, already_tame: true, lair: None };
        town.play(match id % 5 {
            0 => Train(Way::Expert).by(id),
            1 => Routine::TakeUp(Activity::Resting).by(id),
            2 => Routine::Afflict(Affliction { hardship: Hardship::Disease, ..Affliction::default() }).by(id),
            3 => wolf.command(),
            _ => Routine::TakeUp(Activity::Idle).by(id),
        });
    }
    town.write("town");
}
