//! Commands and saves that several tests use.

use crate::support::{Party, Table};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::log::entry::LogLine;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::Entry;
use six_twenties::dice::{Asking, DiceSource};
use six_twenties::engine::{Blueprint, Command, Edit};
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::hit_points::{Hardship, Layer};
use six_twenties::units::{Id, Span};
use std::sync::Arc;

pub fn damage(target: Id, amount: i64) -> Command {
    Command::Damage { target, amount }
}

pub fn wound(target: Id, lasts: Span) -> Command {
    Command::Lose {
        target,
        layer: Layer::Wound,
        amount: 50,
        hardship: Hardship::default(),
        cause: "A bear".into(),
        lasts: Some(lasts),
    }
}

pub fn notes(who: Id, text: &str) -> Command {
    Command::Edit {
        who,
        edit: Edit::Notes(text.into()),
    }
}

pub fn roll(notation: &str) -> Command {
    Command::Roll {
        notation: notation.into(),
    }
}

pub fn newcomer(name: &str) -> Command {
    let character = Box::new(Character {
        name: name.into(),
        ..Character::default()
    });
    Command::AddCharacter { character }
}

pub fn note_hex(row: i64, notes: &str) -> Command {
    Command::NoteHex {
        hex: HexNumber::new(1, row),
        notes: notes.into(),
    }
}

pub fn new_map(side: i64) -> Command {
    Command::NewMap {
        blueprint: Blueprint {
            width: side,
            height: side,
            seed: Some(6),
        },
    }
}

pub fn monster(id: &str, name: &str) -> Arc<Monster> {
    Arc::new(Monster {
        id: id.into(),
        name: name.into(),
        ..Monster::plain()
    })
}

pub fn brew(id: &str, name: &str) -> Command {
    Command::PutEntry {
        entry: Entry::Monster(monster(id, name)),
    }
}

pub fn save_roll(name: &str) -> Command {
    Command::SaveRoll {
        name: name.into(),
        notation: "3d6".into(),
    }
}

/// For the newest thing in the bin.
pub fn restore(save: &Save) -> Command {
    Command::Restore {
        binned: save.bin.last().unwrap().id,
    }
}

pub fn destroy(save: &Save) -> Command {
    Command::Destroy {
        binned: save.bin.last().unwrap().id,
    }
}

/// Text that does not compress.
pub fn noise(length: usize) -> String {
    let mut dice = DiceSource::new(length as u64, Asking::Never);
    (0..length)
        .map(|_| char::from(b'a' + dice.below(26) as u8))
        .collect()
}

pub fn names(campaign: &Campaign) -> Vec<&str> {
    campaign
        .characters
        .iter()
        .map(|each| each.name.as_str())
        .collect()
}

pub fn lines(campaign: &Campaign) -> Vec<&LogLine> {
    campaign
        .log
        .entries()
        .flat_map(|entry| &entry.lines)
        .collect()
}

/// The party, with so many rolls of a line each in its log.
pub fn long_played(rolls: usize) -> (Table, Party) {
    let (mut table, party) = Table::with_party();
    for _ in 0..rolls {
        table.roll(roll("3d6"));
    }
    (table, party)
}

/// A save with a part of every sort.
pub fn furnished() -> (Table, Party) {
    let (mut table, party) = Table::with_party();
    for command in [
        Command::NameCampaign {
            name: "The Marches".into(),
        },
        Command::Advance { span: Span::WEEK },
        new_map(3),
        Command::StockTheRest,
        brew("homebrew/hag", "Hag"),
        Command::MakeLair {
            monster: "homebrew/hag".into(),
            hex: None,
        },
        save_roll("Ability"),
        newcomer("Pip"),
    ] {
        table.roll(command);
    }
    let who = table.campaign().characters[4].id;
    table.roll(Command::RemoveCharacter { who });
    (table, party)
}
