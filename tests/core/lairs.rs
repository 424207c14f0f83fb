use crate::support::{Table, library};
use six_twenties::campaign::commands::mapping::{Brush, Mapping};
use six_twenties::campaign::commands::{Order, fight::Fighting, lairs::Lairs};
use six_twenties::campaign::wilds::lair::{Lair, LairPart, LairState};
use six_twenties::campaign::{fight::Tie, log::Happening::*};
use six_twenties::content::lore::Topic;
use six_twenties::content::monster::{MonsterKind, Terrain};
use six_twenties::rules::wilderness::Settlement;
use six_twenties::save::json;
use six_twenties::term::Term;
use std::collections::BTreeSet;

pub fn make(table: &mut Table, monster: &str, hex: Option<i64>, seed: u64) -> Lair {
    table.roll(Lairs::Make(monster.into(), hex).command(), seed);
    (*table.region().lair(table.region().lairs_made).unwrap().1).clone()
}

#[test]
fn every_classic_monster_has_a_whole_lair_that_can_be_fought() {
    let monsters = library().monsters();
    assert_eq!(monsters.len(), 233);
    let mut table = Table::with_party();
    for (seed, monster) in monsters.iter().enumerate() {
        let lair = make(&mut table, &monster.id, None, seed as u64);
        for line in [&lair.site, &lair.sign, &lair.complication, &lair.leader] {
            assert!(!line.english.is_empty() && line.is_translated(), "{}", monster.id);
        }
        assert!(
            monster.in_lair.expression().unwrap().unwrap().totals().unwrap().contains(&lair.number),
            "{}",
            monster.id
        );
        let barren = [MonsterKind::Undead, MonsterKind::Construct, MonsterKind::Elemental].contains(&monster.kind);
        assert_eq!(lair.brood.is_empty(), barren);
        monster.young(library().charts().unwrap()).unwrap();
        table.roll(Lairs::Attack(lair.id).command(), 0);
        let bands = &table.0.save.campaign.fight.as_ref().unwrap().bands;
        assert_eq!(bands.iter().map(|band| band.members.len() as i64).sum::<i64>(), lair.number);
        table.0.undo();
        table.0.undo();
    }
}

#[test]
fn twenty_lairs_of_one_monster_repeat_nothing() {
    for kind in MonsterKind::ALL {
        let monster = library().monsters().into_iter().find(|monster| monster.kind == *kind).unwrap();
        let mut table = Table::with_party();
        let lairs: Vec<Lair> = (0..20).map(|_| make(&mut table, &monster.id, None, 7)).collect();
        let lines: BTreeSet<_> = lairs
            .iter()
            .flat_map(|lair| [&lair.site, &lair.sign, &lair.complication])
            .map(|line| &line.english)
            .collect();
        assert_eq!(lines.len(), 60, "{kind:?}");
    }
}

#[test]
fn sea_creatures_share_no_site_with_any_other_kind() {
    let library = library();
    let at_sea = library.lore(Topic::Site, MonsterKind::Sea, Some(Terrain::Mountains));
    for kind in MonsterKind::ALL.iter().filter(|kind| **kind != MonsterKind::Sea) {
        assert!(library.lore(Topic::Site, *kind, Some(Terrain::Mountains)).iter().all(|site| !at_sea.contains(site)));
    }
}

#[test]
fn stocking_follows_terrain_and_settlement() {
    for (settlement, lairs) in [(Settlement::Wild, 7), (Settlement::Borderlands, 3), (Settlement::Civilised, 1)] {
        let mut table = Table::afield(Terrain::Swamp, 2);
        table.play(Mapping::Paint(101, Brush { settlement: Some(settlement), ..Brush::default() }).command(), &[]);
        table.play(Mapping::Stock(101).command(), &[4, 3]);
        assert_eq!(table.region().hex(101).count(LairState::Hidden), lairs);
        for denizen in table.region().denizens.iter() {
            assert!(library().monster(&denizen.id).unwrap().terrains.contains(&Terrain::Swamp));
        }
    }
}

#[test]
fn the_largest_and_densest_map_fits_with_two_hundred_lairs_made() {
    let mut table = Table::afield(Terrain::Mountains, 50);
    table.roll(Mapping::StockTheRest.command(), 1);
    assert!(json::write(table.region()).len() < 170_000);
    for hex in table.region().numbers().take(200) {
        table.roll(Lairs::LookInto(hex, 0).command(), hex as u64);
    }
    assert!(json::write(table.region()).len() < 500_000);
}

#[test]
fn a_seed_always_gives_the_same_varied_land() {
    let land = |seed| {
        let mut table = Table::with_party();
        table.play(Mapping::Begin { width: 50, height: 50, seed: Some(seed) }.command(), &[]);
        table.region().numbers().map(|hex| table.region().hex(hex).terrain).collect::<Vec<_>>()
    };
    assert_eq!(land(6), land(6));
    assert_ne!(land(6), land(20));
    assert!(land(6).iter().collect::<BTreeSet<_>>().len() >= 8);
    let alike = land(6).windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(alike > 1_250, "only {alike} hexes match the one below");
}

#[test]
fn a_re_roll_changes_one_part_alone() {
    let mut table = Table::with_party();
    let before = make(&mut table, "classic/goblin", None, 3);
    table.roll(Lairs::Reroll(before.id, LairPart::Site).command(), 3);
    let after = table.region().lair(before.id).unwrap().1;
    assert_ne!(after.site, before.site);
    assert_eq!(Lair { site: before.site.clone(), ..(*after).clone() }, before);
}

#[test]
fn a_retreat_leaves_the_survivors_and_a_victory_secures_the_hex() {
    let mut table = Table::afield(Terrain::Clear, 2);
    table.set_rules(|rules| rules.wilderness.open.lairs = "1".into());
    let lair = make(&mut table, "classic/orc", Some(101), 5);
    table.play(Mapping::Stock(101).command(), &[]);
    table.roll(Lairs::Attack(lair.id).command(), 0);
    assert_eq!(table.0.save.campaign.fight.as_ref().unwrap().bands[0].tie, Tie::Leader);
    table.play(Fighting::SetHitPoints(0, 0, 0).command(), &[]);
    table.play(Fighting::SetHitPoints(1, 0, 0).command(), &[]);
    table.play(Fighting::End { lair: false }.command(), &[]);
    let left = table.region().lair(lair.id).unwrap().1;
    assert_eq!((left.number, left.has_leader(), left.state), (lair.number - 2, false, LairState::Found));
    assert_eq!(table.0.save.campaign.hoard.worth(), 0);

    table.roll(Lairs::Attack(lair.id).command(), 0);
    assert_eq!(table.play(Fighting::End { lair: true }.command(), &[])[1..3], [LairCleared, Secured]);
    assert_eq!(table.0.save.campaign.hoard.worth(), lair.treasure.worth());
    assert_eq!(table.region().lair(lair.id).unwrap().1.treasure.worth(), 0);
}
