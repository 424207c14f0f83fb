//! Making maps, stocking them, and clearing their lairs.

use crate::steps::name;
use crate::support::{Table, library};
use six_twenties::campaign::fight::Tie;
use six_twenties::campaign::hoard::Hoard;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::wilds::lair::{Lair, LairPart, LairState};
use six_twenties::content::lore::Topic;
use six_twenties::dice::{Asking, DiceSource};
use six_twenties::engine::{Blueprint, Brush, Command, HoardEdit, LairEdit, Paint};
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::lairs::{encounter_weight, local_encounter, roll_young};
use six_twenties::rules::monsters::MonsterKind;
use six_twenties::rules::wilderness::{Settlement, Terrain};
use six_twenties::units::{Gold, json};
use std::collections::BTreeSet;
use strum::VariantArray;

const HEX: HexNumber = HexNumber::FIRST;

#[test]
fn every_classic_monster_has_a_whole_lair_that_can_be_fought() {
    let mut monsters = library().monsters();
    monsters.retain(|monster| monster.id.starts_with("classic/"));
    assert_eq!(monsters.len(), 233);
    for (seed, monster) in (0..).zip(monsters) {
        let mut table = Table::of(Save::default(), seed);
        let lair = table.make_lair(&monster.id, None);
        for line in [&lair.site, &lair.sign, &lair.complication, &lair.leader] {
            assert!(
                !line.english.is_empty() && line.is_translated(),
                "{}",
                monster.id
            );
        }
        let numbers = monster.in_lair.expression().unwrap().unwrap().totals();
        assert!(numbers.unwrap().contains(&lair.number), "{}", monster.id);
        let barren = [
            MonsterKind::Undead,
            MonsterKind::Construct,
            MonsterKind::Elemental,
        ];
        assert_eq!(lair.brood.is_empty(), barren.contains(&monster.kind));
        monster.young(library().charts().unwrap()).unwrap();
        table.roll(Command::AttackLair { lair: lair.id });
        let sizes = table
            .fight()
            .bands
            .iter()
            .map(|band| band.members.len() as i64);
        assert_eq!(sizes.sum::<i64>(), lair.number);
    }
}

#[test]
fn twenty_lairs_of_one_monster_repeat_nothing() {
    let monsters = library().monsters();
    for kind in MonsterKind::VARIANTS {
        let monster = monsters
            .iter()
            .find(|monster| monster.kind == *kind)
            .unwrap();
        let mut table = Table::default();
        let lairs = (0..20).map(|_| table.make_lair(&monster.id, None));
        let lines = lairs.flat_map(|lair| [lair.site, lair.sign, lair.complication]);
        assert_eq!(
            BTreeSet::from_iter(lines.map(|line| line.english)).len(),
            60,
            "{kind:?}"
        );
    }
}

#[test]
fn sea_creatures_share_no_site_with_any_other_kind() {
    let library = library();
    let sites = |kind| library.lore(Topic::Site, kind, Some(Terrain::Mountains));
    let at_sea = sites(MonsterKind::Sea);
    for kind in MonsterKind::VARIANTS
        .iter()
        .filter(|kind| **kind != MonsterKind::Sea)
    {
        assert!(sites(*kind).iter().all(|site| !at_sea.contains(site)));
    }
}

#[test]
fn stocking_follows_terrain_and_settlement() {
    for (settlement, lairs) in [
        (Settlement::Wild, 7),
        (Settlement::Borderlands, 3),
        (Settlement::Civilised, 1),
    ] {
        let (mut table, _) = Table::afield(Terrain::Swamp, 2);
        let brush = Brush {
            paint: Paint::Settlement(settlement),
            reach: 0,
        };
        table.play(Command::Paint { hex: HEX, brush }, &[]);
        assert_eq!(
            table.play(Command::StockHex { hex: HEX }, &[4, 3]),
            [Event::Stocked { hex: HEX, lairs }]
        );
        assert_eq!(
            table.region().hex(HEX).count(LairState::Hidden) as i64,
            lairs
        );
        for denizen in table.region().denizens.iter() {
            assert!(
                library()
                    .monster(&denizen.id)
                    .unwrap()
                    .terrains
                    .contains(&Terrain::Swamp)
            );
        }
    }
}

#[test]
fn small_monsters_are_commoner_and_so_are_people_in_settled_land() {
    let weights = |kind, hit_dice| {
        [
            Settlement::Wild,
            Settlement::Borderlands,
            Settlement::Civilised,
        ]
        .map(|settlement| encounter_weight(kind, hit_dice, settlement))
    };
    assert_eq!(weights(MonsterKind::Human, 1), [8, 16, 32]);
    assert_eq!(
        [1, 8, 20].map(|hit_dice| weights(MonsterKind::Beast, hit_dice)),
        [[9; 3], [2; 3], [1; 3]]
    );
}

#[test]
fn half_of_all_encounters_are_with_the_hexs_own_monsters() {
    let mut dice = DiceSource::new(620, Asking::Never);
    let met =
        Vec::from_iter((0..4_000).map(|_| local_encounter(&["orc", "wolf"], &mut dice).copied()));
    for (monster, expected) in [(Some("orc"), 1_000), (Some("wolf"), 1_000), (None, 2_000)] {
        let count = met.iter().filter(|each| **each == monster).count();
        // Over three standard deviations.
        assert!(count.abs_diff(expected) < 100, "{count} of {monster:?}");
    }
    assert_eq!(local_encounter::<&str>(&[], &mut dice), None);
}

#[test]
fn the_young_number_up_to_half_the_adults_and_two_more() {
    let mut dice = DiceSource::new(620, Asking::Never);
    for (adults, most) in [(1, 2), (10, 7)] {
        let rolled = BTreeSet::from_iter((0..200).map(|_| roll_young(adults, &mut dice)));
        assert_eq!(rolled, BTreeSet::from_iter(0..=most));
    }
}

#[test]
fn the_largest_and_densest_map_fits_with_two_hundred_lairs_made() {
    let (mut table, _) = Table::afield(Terrain::Mountains, 50);
    table.roll(Command::StockTheRest);
    let size = json::write(table.region()).len();
    assert!(size < 170_000, "{size}");
    for hex in table.region().numbers().take(200) {
        let monster = table.region().unmade(hex).next().unwrap().id.clone();
        table.roll(Command::LookIntoLair { hex, monster });
    }
    let size = json::write(table.region()).len();
    assert!(size < 500_000, "{size}");
}

#[test]
fn a_seed_always_gives_the_same_varied_land() {
    let mut table = Table::default();
    let [land, again, other] = [6, 6, 20].map(|seed| {
        let blueprint = Blueprint {
            width: 50,
            height: 50,
            seed: Some(seed),
        };
        table.play(Command::NewMap { blueprint }, &[]);
        Vec::from_iter(
            table
                .region()
                .numbers()
                .map(|hex| table.region().hex(hex).terrain),
        )
    });
    assert_eq!(land, again);
    assert_ne!(land, other);
    assert!(BTreeSet::from_iter(&land).len() >= 8);
    let alike = land.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(alike > 1_250, "only {alike} hexes match the one below");
}

#[test]
fn a_re_roll_changes_one_part_alone() {
    let mut table = Table::default();
    let (before, part) = (table.make_lair("classic/goblin", None), LairPart::Site);
    assert_eq!(
        table.roll(Command::RerollLair {
            lair: before.id,
            part
        }),
        [Event::LairRerolled {
            monster: name("classic/goblin"),
            part
        }]
    );
    let (_, after) = table.region().lair(before.id).unwrap();
    assert_ne!(after.site, before.site);
    assert_eq!(
        Lair {
            site: before.site.clone(),
            ..Lair::clone(&after)
        },
        before
    );
}

#[test]
fn a_retreat_leaves_the_survivors_and_a_victory_secures_the_hex() {
    let (mut table, _) = Table::afield(Terrain::Clear, 2);
    table.set_rules(|rules| rules.wilderness.open.lairs = "1".into());
    let lair = table.make_lair("classic/orc", Some(HEX)).id;
    table.play(
        Command::EditLair {
            lair,
            edit: LairEdit::Treasure(HoardEdit::Valuables(Gold(500))),
        },
        &[],
    );
    let read = |table: &Table| table.region().lair(lair).unwrap().1;
    let whole = read(&table);
    table.play(Command::StockHex { hex: HEX }, &[]);
    table.roll(Command::AttackLair { lair });
    assert_eq!(table.fight().bands[0].tie, Tie::Leader);
    table.set_foe(table.foes(0)[0], 0);
    table.set_foe(table.foes(1)[0], 0);
    table.play(Command::EndFight { lair: false }, &[]);
    let left = read(&table);
    assert_eq!(
        (left.number, left.has_leader(), left.state),
        (whole.number - 2, false, LairState::Found)
    );
    assert_eq!(table.campaign().hoard, Hoard::default());

    table.roll(Command::AttackLair { lair });
    table.play(
        Command::Rout {
            band: table.fight().bands[0].id,
        },
        &[],
    );
    assert_eq!(
        table.play(Command::EndFight { lair: true }, &[])[..4],
        [
            Event::FightEnds {
                xp: 10 * left.number
            },
            Event::LairCleared {
                monster: name("classic/orc")
            },
            Event::Secured { hex: HEX },
            Event::Treasure {
                worth: whole.treasure.worth().whole_gold()
            }
        ]
    );
    assert_eq!(table.campaign().hoard, whole.treasure);
    assert_eq!(read(&table).treasure, Hoard::default());
}

#[test]
fn pirates_come_by_the_shipload() {
    let (mut table, _) = Table::afield(Terrain::Swamp, 2);
    for _ in 0..5 {
        assert!(table.make_lair("classic/pirate", None).number >= 30);
    }
}

#[test]
fn a_lair_that_is_set_to_cleared_loses_its_monsters_and_keeps_its_treasure() {
    let (mut table, _) = Table::afield(Terrain::Hills, 2);
    let orcs = table.make_lair("classic/orc", Some(HEX));
    let edit = |table: &mut Table, edit| {
        table.roll(Command::EditLair {
            lair: orcs.id,
            edit,
        });
        table.region().lair(orcs.id).unwrap().1
    };
    let cleared = edit(&mut table, LairEdit::State(LairState::Cleared));
    assert_eq!((cleared.number, &cleared.treasure), (0, &orcs.treasure));
    let back = edit(&mut table, LairEdit::State(LairState::Found));
    assert_eq!((back.number, &back.leader), (orcs.number, &orcs.leader));
    edit(&mut table, LairEdit::State(LairState::Cleared));
    assert_eq!(
        edit(&mut table, LairEdit::Number(5)).state,
        LairState::Found
    );
}
