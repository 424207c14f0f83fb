use crate::lairs::make;
use crate::support::{BERTA, IGOR, LINCE, OTTAVIO, Table};
use six_twenties::campaign::commands::{Deed, Order, clock::Clock, fight::Fighting, groups::Groups, mapping::Mapping};
use six_twenties::campaign::commands::{party::Party, training::Train, watch::Watch};
use six_twenties::campaign::wilds::{group::Group, hex, lair::LairState};
use six_twenties::campaign::{life::Activity, log::Happening::*};
use six_twenties::content::{item::Supply, monster::Terrain};
use six_twenties::refusal::Cause;
use six_twenties::rules::time::{DAY, HOUR};
use six_twenties::rules::{hit_points::Hardship, training::Way};

fn change_group(table: &mut Table, change: impl Fn(&mut Group)) {
    let mut group = table.region().groups[0].clone();
    change(&mut group);
    table.play(Groups::Rewrite(0, group).command(), &[]);
}

#[test]
fn every_step_brings_a_hex_one_nearer() {
    let table = Table::afield(Terrain::Clear, 7);
    for from in table.region().numbers() {
        assert!(hex::neighbours(from).iter().all(|next| hex::distance(from, *next) == 1));
        for to in table.region().numbers().filter(|to| *to != from) {
            assert_eq!(hex::distance(table.region().step(from, to), to), hex::distance(from, to) - 1);
        }
    }
}

#[test]
fn three_days_at_120_feet_cover_72_48_or_36_miles() {
    for (terrain, hexes) in [(Terrain::Clear, 12), (Terrain::Woods, 8), (Terrain::Swamp, 6)] {
        let mut table = Table::afield(terrain, 20);
        change_group(&mut table, |group| group.movement = Some(120));
        table.play(Groups::Head(None, 120).command(), &[]);
        for _ in 0..3 {
            (0..3).for_each(|_| drop(table.play(Watch::Spend.command(), &[12])));
            assert_eq!(table.refused(Watch::Spend.command()).cause, Cause::MustCamp);
            table.play(Watch::Camp.command(), &[]);
        }
        assert_eq!(table.region().groups[0].hex, 101 + hexes);
        assert_eq!(table.0.save.campaign.time, 3 * DAY + 8 * HOUR);
        assert_eq!(table.character(IGOR).supply(Supply::Ration), 4);
    }
}

#[test]
fn each_group_searches_and_meets_for_itself() {
    let mut table = Table::afield(Terrain::Woods, 3);
    table.play(Mapping::Stock(101).command(), &[1]);
    table.play(Groups::Split(0).command(), &[]);
    assert_eq!(table.region().groups[1].members, [OTTAVIO, LINCE]);
    assert_eq!(table.play(Watch::Spend.command(), &[16, 3, 17, 2]), [FindsNothing, FindsLair, Meets]);
    change_group(&mut table, |group| group.aerial = true);
    assert_eq!(table.play(Watch::Spend.command(), &[15, 3, 20, 3]), [FindsLair, FindsNothing]);
    let hex = table.region().hex(101);
    assert_eq!((hex.watches, hex.count(LairState::Found), hex.count(LairState::Hidden)), (4, 2, 0));
    table.play(Groups::Rejoin(1).command(), &[]);
    assert_eq!(table.region().groups.iter().map(|group| group.members.len()).collect::<Vec<_>>(), [4]);
}

#[test]
fn a_prepared_lair_drops_where_an_encounter_turns_up() {
    let mut table = Table::afield(Terrain::Hills, 3);
    let lair = make(&mut table, "classic/griffon", None, 1);
    table.play(Watch::Spend.command(), &[1, 1]);
    table.play(Groups::Stumble(0, Some(lair.id)).command(), &[]);
    let (hex, dropped) = table.region().lair(lair.id).unwrap();
    assert_eq!((hex, dropped.state, &dropped.site), (Some(101), LairState::Found, &lair.site));
    assert!(table.region().prepared.is_empty() && table.region().groups[0].encounter.is_none());
}

#[test]
fn the_desert_brings_thirst_then_hunger_while_a_friend_trains_in_town() {
    let mut table = Table::afield(Terrain::Desert, 3);
    table.play(Train(Way::Expert).by(BERTA), &[]);
    let hardships =
        |table: &Table| table.character(IGOR).life.afflictions.iter().map(|each| each.hardship).collect::<Vec<_>>();
    table.play(Watch::Camp.command(), &[]);
    assert_eq!(hardships(&table), []);
    table.play(Clock::Advance(DAY).command(), &[]);
    assert_eq!(hardships(&table), [Hardship::Thirst]);
    table.play(Clock::Advance(6 * DAY).command(), &[]);
    assert_eq!((hardships(&table), table.hp(IGOR).1), (vec![Hardship::Thirst, Hardship::Hunger], 15));
    let berta = table.character(BERTA);
    assert_eq!((berta.supply(Supply::Ration), berta.life.course.as_ref().unwrap().left), (7, 17 * DAY));
    table.play(Party::TakeUp(Activity::Idle).command(), &[]);
    assert_eq!(hardships(&table), []);
}

#[test]
fn only_the_group_that_meets_monsters_fights_them_and_earns_the_xp() {
    let mut table = Table::afield(Terrain::Woods, 3);
    table.play(Groups::Split(0).command(), &[]);
    table.play(Watch::Spend.command(), &[1, 12, 1, 1]);
    table.play(Groups::Engage(1).command(), &[]);
    assert_eq!(table.0.save.campaign.present().map(|each| each.id).collect::<Vec<_>>(), [OTTAVIO, LINCE]);
    table.play(Fighting::SetHitPoints(0, 0, 0).command(), &[]);
    let before = [IGOR, LINCE].map(|id| table.character(id).xp);
    table.play(Fighting::End { lair: false }.command(), &[]);
    assert_eq!(table.character(IGOR).xp, before[0]);
    assert!(table.character(LINCE).xp > before[1]);
}

#[test]
fn a_group_shares_its_rations_and_waits_for_whoever_cannot_move() {
    let mut table = Table::afield(Terrain::Clear, 3);
    table.edit(BERTA, |berta| berta.gear.retain(|gear| gear.item.supply != Supply::Ration));
    assert!(table.play(Watch::Camp.command(), &[]).contains(&GivenRation));
    let rations = table.0.save.campaign.characters.iter().map(|each| each.supply(Supply::Ration)).sum::<i64>();
    assert_eq!((rations, table.character(BERTA).life.afflictions.len()), (17, 0));
    table.edit(BERTA, |berta| berta.purse.coins[1] = 9_000);
    table.play(Groups::Head(None, 303).command(), &[]);
    assert_eq!(table.refused(Watch::Spend.command()).cause, Cause::Overloaded);
}
