use crate::commands::Whim;
use crate::reference::figures;
use crate::storage::Memory;
use crate::support::{Table, attempt, seeded};
use proptest::prelude::*;
use six_twenties::campaign::{Save, log::Log, session::Attempt};
use six_twenties::dice::{Asking, Cup, Rolled, parse};
use six_twenties::save::parcel::Parcel;

fn without_log(save: &Save) -> Save {
    Save { log: Log::default(), ..save.clone() }
}

/// Plays commands at random, and shows `after` each one that was accepted.
pub fn play_at_random(table: &mut Table, seed: u64, commands: u64, mut after: impl FnMut(&mut Table, &Save)) {
    let mut whim = Whim::new(seed);
    for turn in 0..commands {
        let before = table.0.save.clone();
        let attempt = Attempt {
            overruled: turn % 3 == 0,
            ..attempt(whim.command(&before), Cup::new(seed ^ turn, Asking::Never))
        };
        match table.0.run(&attempt) {
            Ok(_) => after(table, &before),
            Err(_) => assert_eq!(table.0.save, before),
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn undo_restores_the_state_and_redo_the_next(seed: u64) {
        play_at_random(&mut Table::with_party(), seed, 80, |table, before| {
            let after = table.0.save.clone();
            table.0.undo().unwrap();
            assert_eq!(without_log(&table.0.save), without_log(before));
            table.0.redo().unwrap();
            assert_eq!(table.0.save, after);
        });
    }

    #[test]
    fn every_reachable_state_is_stored_and_exported_whole(seed: u64) {
        let (memory, mut table) = (Memory::default(), Table::with_party());
        let (mut storage, _) = memory.open();
        play_at_random(&mut table, seed, 80, |table, _| {
            storage.store(&mut table.0.save);
            for character in &table.0.save.campaign.characters {
                assert!((0..=character.maximum(table.rules())).contains(&character.hit_points.current));
            }
        });
        prop_assert_eq!(&memory.open().1, &*table.0.save);
        let backup = Parcel::Backup(table.0.save);
        prop_assert_eq!(Parcel::read(&backup.write()).unwrap(), backup);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_text_is_a_roll_or_a_mistake_within_it(text in r"\PC{0,12}|([0-9]{1,2}|d|d6|d%|kh|dl|ro|rr|min|max|\.\.|[-+x/(){}\[\],<>=!#]){1,10}") {
        match parse(&text) {
            Err(mistake) => prop_assert!(mistake.at <= text.chars().count()),
            Ok(roll) => {
                let total = roll.expression.roll(&mut Cup::new(1, Asking::Never), &mut Rolled::default()).unwrap();
                if let Ok(odds) = roll.expression.odds() {
                    prop_assert!(!odds.chance(&|value| value == total).is_zero());
                }
            }
        }
    }

    #[test]
    fn any_link_gives_figures_or_a_refusal(link in r"#/(dice|training|hit-points|attack|spell-points|skills|recovery|search)\?((die|level|hp|con|ac|bonus|drain|wound|roll|damage|effect|twenties|chance|focus|groups|watches|target)=(-?[0-9]{1,2}|9999|%[0-9a-fz]{2}|d[468]|\PC{0,3})&){0,4}") {
        prop_assert!(figures(&link).map_or(true, |figures| !figures.is_empty()));
    }
}
