//! What holds whatever is played.

use crate::commands::any_command;
use crate::support::{Table, attempt, library};
use crate::whim::Whim;
use serde_json::Value;
use six_twenties::campaign::bin::Thing;
use six_twenties::campaign::delve::Wanderers;
use six_twenties::campaign::hoard::Loot;
use six_twenties::campaign::journal::{Appointment, Repeat};
use six_twenties::campaign::log::Log;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::state::Campaign;
use six_twenties::dice::{Answer, Asking, DiceSource};
use six_twenties::engine::Edit;
use six_twenties::engine::LairEdit;
use six_twenties::engine::{Attempt, Command, Halt};
use six_twenties::formats::damage::Damage;
use six_twenties::formats::export::Export;
use six_twenties::formats::storage::Storage;
use six_twenties::formats::store::MemoryStore;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::hit_points::Hardship;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::training::Way;
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::{Fault, Id, Span, json};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A campaign with one of nearly everything, so that every command has
/// something to work on.
fn under_way() -> Save {
    let (mut table, party) = Table::afield(Terrain::Hills, 2);
    let (who, hex) = (party.ottavio, HexNumber::FIRST);
    table.set_rules(|rules| rules.meditation = true);
    table.hire(party.igor);
    let fallen = table.hire(party.berta);
    table.edit(fallen, Edit::Dead(true));
    table.buy_wolf(party.igor, true);
    let spell = library().spell("house/lesser-power-word").unwrap();
    table.roll(Command::Learn {
        who,
        cost: None,
        spell,
    });
    table.roll(Command::Train {
        career: 0,
        who: party.berta,
        way: Way::Expert,
    });
    table.roll(Command::SaveRoll {
        name: "Fire".into(),
        notation: "5d6".into(),
    });
    table.roll(Command::MakeVariant {
        of: library().monster("classic/ogre").unwrap(),
        young: false,
    });
    table.roll(Command::StockTheRest);
    let lair = table.make_lair("classic/normal_wolf", Some(hex)).id;
    table.roll(Command::EditLair {
        lair,
        edit: LairEdit::Young(3),
    });
    table.play(Command::SpendWatch, &[1, 1]);
    table.roll(Command::FoundDomain { hex });
    table.roll(Command::Afflict {
        target: who,
        hardship: Hardship::Disease,
        name: "Fever".into(),
        lasts: None,
    });
    let appointment = Appointment {
        title: "Tax".into(),
        repeat: Repeat::Monthly,
        ..Appointment::default()
    };
    table.roll(Command::Schedule { appointment });
    table.arrange(party.igor, |igor| igor.companions[0].unfed = true);
    table.muster("classic/wight", "2");
    let mut save = Save::clone(table.save());
    save.campaign.delve.met = Some(Wanderers {
        monster: "classic/orc".into(),
        name: "Orc".into(),
        number: 2,
    });
    save.campaign
        .hoard
        .items
        .push(Loot::new(Id(1), library().item("house/helmet").unwrap()));
    save
}

/// Now and then, play starts from nothing.
fn table_for(seed: u64) -> Table {
    let save = if seed % 10 == 9 {
        Save::default()
    } else {
        under_way()
    };
    Table::of(save, seed + 1)
}

/// Shows `after` each command that is accepted, with the save before it.
fn play_at_random(
    table: &mut Table,
    seed: u64,
    commands: usize,
    mut after: impl FnMut(&mut Table, &Command, &Save),
) {
    let mut whim = Whim::new(seed, table.save());
    for _ in 0..commands {
        let before = table.save().clone();
        whim.see(&before);
        let attempt = Attempt {
            overruled: whim.one_in(3),
            ..attempt(any_command(&mut whim), table.dice(Asking::Never))
        };
        match table.session.run(&attempt) {
            Ok(_) => after(table, &attempt.command, &before),
            Err(_) => assert_eq!(*table.save(), before),
        }
    }
}

/// The name of every variant of `Command`, which serde lists when it is given
/// another.
fn every_kind() -> Vec<String> {
    match json::read::<Command>(r#""none""#).unwrap_err().fault {
        Fault::NotAChoice { choices, .. } => choices.split(", ").map(String::from).collect(),
        fault => panic!("{fault:?} lists no commands"),
    }
}

fn kind(command: &Command) -> String {
    match serde_json::to_value(command).unwrap() {
        Value::Object(variant) => variant.keys().next().unwrap().clone(),
        name => name.as_str().unwrap().into(),
    }
}

#[test]
fn every_reachable_state_is_exported_and_stored_whole() {
    let mut accepted = BTreeMap::from_iter(every_kind().into_iter().map(|kind| (kind, 0)));
    for seed in 0..40 {
        let (mut table, store) = (table_for(seed), MemoryStore::default());
        let open = |writer| Storage::open(Some(Box::new(store.clone())), writer);
        let ((mut storage, _), mut count) = (open(1), 0);
        play_at_random(&mut table, seed, 80, |table, command, _| {
            let (save, kind) = (table.save(), kind(command));
            for character in &save.campaign.characters {
                let range = 0..=character.maximum(table.rules());
                assert!(
                    range.contains(&character.hit_points.current),
                    "seed {seed}, after {kind}"
                );
            }
            let backup = Export::Backup(save.clone());
            let imported = Export::read(&backup.write()).map(|imported| imported == backup);
            assert_eq!(imported, Ok(true), "seed {seed}, after {kind}");
            count += 1;
            if count % 10 == 0 {
                storage.store(save);
                let (reopened, reloaded) = open(2);
                assert_eq!(*reopened.damage(), Damage::default(), "seed {seed}");
                assert!(reloaded == **save, "seed {seed}, after {kind}");
            }
            *accepted.get_mut(&kind).unwrap() += 1;
        });
    }
    let total: usize = accepted.values().sum();
    assert!(total >= 2_000, "only {total} commands were accepted");
    accepted.retain(|_, count| *count == 0);
    // A change to any roll deals every play afresh, so a rare kind may be
    // missed.
    assert!(accepted.len() <= 2, "never accepted: {:?}", accepted.keys());
}

#[test]
fn every_command_reads_back_as_it_was_written() {
    let mut whim = Whim::new(620, &Arc::new(under_way()));
    let mut unseen = every_kind();
    let mut check = |command: Command| {
        unseen.retain(|each| *each != kind(&command));
        assert_eq!(json::read(&json::write(&command)), Ok(command));
    };
    for seed in 0..10 {
        play_at_random(&mut table_for(seed), seed, 80, |table, _, _| {
            whim.see(table.save());
            (0..5).for_each(|_| check(any_command(&mut whim)));
        });
    }
    assert_eq!(unseen, [""; 0]);
}

fn without_logs(save: &Save) -> Save {
    let mut save = save.clone();
    save.campaigns_mut()
        .for_each(|campaign| campaign.log = Log::default());
    save
}

#[test]
fn undo_restores_the_state_and_redo_the_next() {
    for seed in 100..140 {
        play_at_random(&mut table_for(seed), seed, 80, |table, command, before| {
            let after = table.save().clone();
            table.session.undo().unwrap();
            assert!(
                without_logs(table.save()) == without_logs(before),
                "seed {seed}, undoing {}",
                kind(command)
            );
            table.session.redo().unwrap();
            assert!(
                *table.save() == after,
                "seed {seed}, redoing {}",
                kind(command)
            );
        });
    }
}

/// Answers each die that is asked for from one stream, so that two runs get the
/// same dice.
fn advance(table: &mut Table, span: Span, stream: &mut DiceSource) -> Result<(), Halt> {
    let mut attempt = attempt(Command::Advance { span }, table.typed(&[]));
    loop {
        match table.session.run(&attempt) {
            Err(Halt::Needs(request)) => attempt
                .dice
                .answer(Answer::Face(*stream.pick(&request.die.all()).unwrap())),
            outcome => return outcome.map(drop),
        }
    }
}

/// Without its log, or the ids of what passing time can make.
fn normalised(table: &Table) -> Campaign {
    let mut campaign = without_logs(table.save()).campaign;
    for character in campaign.characters.iter_mut().map(Arc::make_mut) {
        let losses = character
            .hit_points
            .losses
            .iter_mut()
            .map(|loss| &mut loss.id);
        let afflictions = character
            .life
            .afflictions
            .iter_mut()
            .map(|each| &mut each.id);
        losses.chain(afflictions).for_each(|id| *id = Id::default());
    }
    campaign
}

#[test]
fn many_days_at_once_equal_single_days() {
    let mut compared = 0;
    for seed in 200..240 {
        let mut played = table_for(seed);
        play_at_random(&mut played, seed, 100, |_, _, _| {});
        // The clock would stop for appointments.
        let mut save = Save::clone(played.save());
        save.campaign.journal = Default::default();
        let [mut at_once, mut singly] =
            [seed + 1, seed + 2].map(|seed| Table::of(save.clone(), seed));
        let mut stream = DiceSource::new(seed, Asking::Never);
        let days = 1 + stream.below(90) as i64;
        if advance(&mut at_once, Span::days(days), &mut stream.clone()).is_ok() {
            for _ in 0..days {
                advance(&mut singly, Span::DAY, &mut stream).unwrap();
            }
            assert_eq!(normalised(&at_once), normalised(&singly), "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared >= 35, "only {compared} spans were accepted");
}

#[test]
fn a_backup_that_could_not_be_exported_again_is_refused() {
    let mut table = Table::default();
    table.set_rules(|rules| rules.twenties = 5);
    table.play(
        Command::ReplaceRules {
            rules: Arc::default(),
        },
        &[],
    );
    let mut faulty = Save::clone(table.save());
    Arc::make_mut(&mut faulty.bin[0]).thing = Thing::Rules(Arc::new(HouseRules {
        twenties: 8,
        ..HouseRules::default()
    }));
    let backup = Arc::new(faulty);
    for command in [
        Command::AddBackup {
            backup: backup.clone(),
        },
        Command::ReplaceEverything { backup },
    ] {
        assert_eq!(table.refused(command), Fault::TooHigh { most: 7 }.into());
    }
}
