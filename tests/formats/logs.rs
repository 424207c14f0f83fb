//! Each campaign keeps its log, through imports and undo.

use crate::browser::{Tab, assert_same, exported};
use crate::samples::{damage, lines, long_played, restore, roll};
use crate::support::Table;
use six_twenties::campaign::log::entry::{LogEntry, LogLine};
use six_twenties::campaign::log::event::{Event, EventKind};
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::save::Save;
use six_twenties::engine::{Command, Edit};
use std::sync::Arc;

/// Longer than any log that format 1 would keep.
fn long_campaign() -> Table {
    let (table, _) = long_played(50);
    let mut save = Save::clone(table.save());
    let lines: Vec<LogLine> = lines(table.campaign()).into_iter().cloned().collect();
    for step in 100..350 {
        save.campaign.log.record(Arc::new(LogEntry {
            step,
            undone: false,
            lines: lines.clone(),
        }));
    }
    assert!(save.campaign.log.lines() > 13_000);
    Table::of(save, 1)
}

#[test]
fn a_large_backup_restored_over_itself_keeps_every_line() {
    let old = long_campaign();
    let mut tab = Tab::holding(old.save());
    tab.tap(Command::ReplaceEverything {
        backup: exported(old.save()),
    });
    let tab = tab.reloaded();
    let now = lines(&tab.save().campaign);
    let (last, earlier) = now.split_last().unwrap();
    assert!(earlier == lines(old.campaign()));
    assert_eq!((&last.event, tab.save().bin.len()), (&Event::Imported, 0));
}

#[test]
fn what_was_played_since_a_backup_waits_in_the_bin() {
    let (mut table, _) = long_played(5);
    let backup = exported(table.save());
    table.roll(roll("d20"));
    let later = table.campaign().log.clone();
    table.roll(Command::ReplaceEverything { backup });
    table.roll(restore(table.save()));
    assert!(
        table
            .campaign()
            .log
            .entries()
            .rev()
            .skip(1)
            .eq(later.entries().rev())
    );
}

#[test]
fn a_backup_added_as_another_campaign_keeps_every_line() {
    let old = long_campaign();
    let mut tab = Tab::holding(old.save());
    tab.tap(Command::AddBackup {
        backup: exported(old.save()),
    });
    let tab = tab.reloaded();
    let save = tab.save();
    assert!(save.others == [old.campaign().clone()]);
    assert!(lines(&save.campaign).split_last().unwrap().1 == lines(old.campaign()));
    assert_eq!(save.campaign.characters, old.campaign().characters);
    assert_ne!(save.campaign.id, old.campaign().id);
}

#[test]
fn playing_one_campaign_leaves_anothers_log_alone() {
    let (mut table, _) = long_played(5);
    let first = table.campaign().clone();
    table.roll(Command::BeginCampaign);
    (0..700).for_each(|_| _ = table.roll(roll("d6")));
    assert_eq!(
        (&table.save().others[0], table.campaign().log.lines()),
        (&first, 701)
    );
}

#[test]
fn a_new_campaign_inherits_nothing_from_a_removed_one() {
    let (mut table, _) = Table::with_party();
    let first = table.campaign().id;
    table.roll(Command::BeginCampaign);
    let removed = table.campaign().id;
    table.roll(roll("d6"));
    table.roll(Command::OpenCampaign { campaign: first });
    table.roll(Command::RemoveCampaign { campaign: removed });
    table.roll(Command::BeginCampaign);
    assert_ne!(table.campaign().id, removed);
    assert_eq!(table.campaign().log.lines(), 1);
}

#[test]
fn a_renamed_character_keeps_its_lines() {
    let (mut table, party) = Table::with_party();
    table.edit(party.igor, Edit::Name("Ivan".into()));
    table.roll(damage(party.igor, 1));
    let his = lines(table.campaign())
        .into_iter()
        .filter(|line| line.who.characters == [party.igor]);
    let kinds: Vec<_> = his.map(|line| line.event.kind()).collect();
    assert_eq!(
        kinds,
        [EventKind::Joined, EventKind::Renamed, EventKind::Damaged]
    );
}

#[test]
fn forgetting_takes_only_the_lines_that_were_offered() {
    let (mut table, _) = long_played(300);
    let old = table.campaign().clone();
    let half = old.log.older_half();
    let forget = Command::ForgetLog {
        campaign: old.id,
        through: half.through,
    };
    assert_eq!(
        table.roll(forget.clone()),
        [Event::LogForgotten { lines: 152 }]
    );
    assert_eq!((half.lines, old.log.lines()), (152, 304));
    assert_eq!(
        lines(table.campaign()).split_last().unwrap().1,
        &lines(&old)[152..]
    );
    assert_eq!(table.refused(forget), Refusal::Gone);
}

#[test]
fn the_older_half_of_a_closed_page_is_half() {
    let mut tab = Tab::holding(long_played(660).0.save());
    let log = &tab.save().campaign.log;
    assert_eq!((log.pages[0].lines(), log.lines()), (600, 664));
    tab.tap(Command::ForgetLog {
        campaign: tab.save().campaign.id,
        through: log.older_half().through,
    });
    assert_eq!(tab.reloaded().save().campaign.log.lines(), 332 + 1);
}

#[test]
fn a_hundred_steps_undo_and_stay_in_the_log() {
    let (mut table, party) = Table::with_party();
    table.edit(party.igor, Edit::FullHitPoints(500));
    table.edit(party.igor, Edit::CurrentHitPoints(500));
    for _ in 0..120 {
        table.play(damage(party.igor, 1), &[]);
    }
    while table.session.undo().is_some() {}
    assert_eq!(table.hp(party.igor).0, 480);
    table.session.redo();
    assert_eq!(
        table
            .campaign()
            .log
            .entries()
            .filter(|entry| entry.undone)
            .count(),
        99
    );
}

#[test]
fn undo_strikes_out_a_line_on_a_closed_page() {
    let (mut table, _) = long_played(657);
    while table.session.undo().is_some() {}
    let log = &table.campaign().log;
    assert!(!log.pages[0].is_open());
    assert!(
        log.entries()
            .all(|entry| entry.undone == (entry.step > 558))
    );
    Tab::holding(table.save()).assert_stored();
}

#[test]
fn undo_and_redo_cross_an_import_or_a_forgetting_with_the_logs() {
    let (table, _) = long_played(100);
    let (before, campaign) = (table.save(), table.campaign().id);
    for command in [
        Command::ReplaceEverything {
            backup: Arc::default(),
        },
        Command::ReplaceEverything {
            backup: exported(before),
        },
        Command::AddBackup {
            backup: exported(before),
        },
        Command::ForgetLog {
            campaign,
            through: u64::MAX,
        },
    ] {
        let mut tab = Tab::holding(before);
        tab.tap(command);
        let done = tab.save().clone();
        tab.table.session.undo();
        tab.write();
        assert_same(tab.reloaded().save(), before);
        tab.table.session.redo();
        tab.write();
        assert_same(tab.reloaded().save(), &done);
    }
}
