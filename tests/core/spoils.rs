//! Who is in a fight, and what they get from it.

use crate::steps::name;
use crate::support::{Party, Table, library};
use six_twenties::campaign::attendance::Attendance;
use six_twenties::campaign::encounter::Troop;
use six_twenties::content::monster::Monster;
use six_twenties::engine::{Command, Edit, Event, Halt, LairEdit, Refusal};
use six_twenties::rules::encounter::Side;
use six_twenties::rules::training::Way;
use six_twenties::units::Fault;

fn xp(table: &Table) -> Vec<i64> {
    Vec::from_iter(table.campaign().characters.iter().map(|each| each.xp))
}

fn end(table: &mut Table) -> Vec<Event> {
    table.roll(Command::EndFight { lair: false })
}

#[test]
fn a_routed_band_stays_routed() {
    let (mut table, _) = Table::with_party();
    let (band, _) = table.band_of("classic/orc", 4, 4);
    table.play(Command::CheckMorale { band }, &[6, 6]);
    assert_eq!(
        table.refused(Command::CheckMorale { band }),
        Refusal::OutOfTheFight {
            name: name("classic/orc")
        }
    );
    assert_eq!(table.fight().xp(), 40);
}

#[test]
fn a_band_that_is_taken_out_leaves_the_xp_of_its_slain() {
    let (mut table, _) = Table::with_party();
    let (band, _) = table.band_of("classic/orc", 4, 4);
    table.set_foe(table.foes(0)[0], 0);
    table.play(Command::RemoveBand { band }, &[]);
    assert_eq!(table.campaign().creatures(Side::Monsters).count(), 0);
    assert_eq!(end(&mut table)[0], Event::FightEnds { xp: 10 });
}

#[test]
fn the_training_and_the_absent_neither_fight_nor_share() {
    let (
        mut table,
        Party {
            igor,
            berta,
            ottavio,
            lince,
        },
    ) = Table::with_party();
    table.play(
        Command::Train {
            career: 0,
            who: igor,
            way: Way::Intensive,
        },
        &[],
    );
    table.play(
        Command::SetAttendance {
            who: berta,
            attendance: Attendance::NotTonight,
        },
        &[],
    );
    let (band, _) = table.band_of("classic/ogre", 1, 20);
    table.play(
        Command::SetAttendance {
            who: ottavio,
            attendance: Attendance::NotInThisFight,
        },
        &[],
    );
    assert_eq!(
        Vec::from_iter(table.campaign().present().map(|each| each.id)),
        [lince]
    );
    let before = xp(&table);
    table.play(Command::Rout { band }, &[]);
    end(&mut table);
    assert_eq!(
        xp(&table),
        [before[0], before[1], before[2], before[3] + 137]
    );
    table.play(Command::ShareXp { xp: 300 }, &[]);
    assert_eq!(xp(&table)[..2], before[..2]);
}

#[test]
fn one_award_stops_short_of_a_second_level() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    table.edit(who, Edit::Xp(vec![4_000]));
    let award = Command::EarnXp { who, xp: 20_000 };
    assert_eq!(
        table.play(award.clone(), &[])[..2],
        [
            Event::Earned {
                xp: 11_999,
                total: 15_999
            },
            Event::XpLost { xp: 10_001 }
        ]
    );
    table.session.undo();
    table.set_rules(|rules| rules.one_level_at_a_time = false);
    assert_eq!(
        table.play(award, &[])[0],
        Event::Earned {
            xp: 22_000,
            total: 26_000
        }
    );
}

#[test]
fn a_retreat_finds_nothing_and_says_nothing_of_treasure() {
    let (mut table, _) = Table::with_party();
    table.band_of("classic/orc", 4, 4);
    assert_eq!(
        table.halted(Command::EndFight { lair: true }),
        Halt::Forbidden(Refusal::MonstersStillStand)
    );
    assert_eq!(end(&mut table), [Event::FightEnds { xp: 0 }]);
}

#[test]
fn the_young_join_in_once() {
    let (mut table, _) = Table::with_party();
    let lair = table.make_lair("classic/orc", None).id;
    table.play(
        Command::EditLair {
            lair,
            edit: LairEdit::Young(3),
        },
        &[],
    );
    table.play(Command::AttackLair { lair }, &[]);
    table.play(Command::RouseYoung { lair }, &[]);
    assert!(matches!(
        table.refused(Command::RouseYoung { lair }),
        Refusal::AlreadyFighting { .. }
    ));
}

#[test]
fn a_number_of_monsters_is_read_as_people_say_it() {
    let read = |text| {
        let (number, name) = library().read_muster(text);
        (number.unwrap().0, name)
    };
    for (text, number, found) in [
        ("a wight", "1", "wight"),
        ("An ogre", "1", "ogre"),
        ("tre orchi", "3", "orco"),
        ("0 orcs", "0", "orc"),
    ] {
        assert_eq!(read(text), (number.into(), found.into()));
    }
    let troop = Troop::of(library().monster("classic/orc").unwrap(), 0);
    let none = Fault::OutOfRange {
        number: 0,
        least: 1,
        most: 500,
    };
    assert_eq!(
        Table::default().refused(Command::AddMonsters { troop }),
        none.into()
    );
}

#[test]
fn a_treasure_type_that_no_table_has_is_left_to_the_referee() {
    let (mut table, _) = Table::with_party();
    let monster = Monster {
        treasure: vec!["ZZ".into()],
        ..Monster::plain()
    };
    table.roll(Command::AddMonsters {
        troop: Troop::of(monster.into(), 1),
    });
    table.set_foe(table.foes(0)[0], 0);
    let events = table.roll(Command::EndFight { lair: true });
    assert!(events.contains(&Event::UnknownTreasure {
        letter: "ZZ".into()
    }));
}
