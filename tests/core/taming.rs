use crate::lairs::make;
use crate::support::{IGOR, Table, library};
use six_twenties::campaign::commands::taming::{Keeping, Tame, Unleash};
use six_twenties::campaign::commands::{Deed, Order, clash::Clash, clock::Clock, fight::Fighting, lairs::Lairs};
use six_twenties::campaign::wilds::{companion::Companion, lair::Lair};
use six_twenties::campaign::{fight::Fighter, log::Happening::*};
use six_twenties::refusal::Cause;
use six_twenties::rules::taming::Husbandry;
use six_twenties::rules::time::{DAY, YEAR};
use six_twenties::rules::wilderness::Wilderness;

fn wolf(young: bool) -> Tame {
    Tame { owner: IGOR, monster: "classic/normal_wolf".into(), young, already_tame: true, lair: None }
}

fn pet(table: &Table) -> &Companion {
    &table.character(IGOR).companions[0]
}

#[test]
fn figures_follow_hit_dice_and_kind() {
    let griffon = Wilderness::default().husbandry(&library().monster("classic/griffon").unwrap());
    let figures = Husbandry {
        trainability: 0,
        lifespan: 44,
        most_tricks: 4,
        days_a_trick: 20,
        supplies: 28,
        untrained_value: 700,
        trained_value: 2_100,
    };
    assert_eq!(griffon, Some(figures));
    let wight = Tame { monster: "classic/wight".into(), ..wolf(false) };
    assert_eq!(Table::with_party().refused(wight.command()).cause, Cause::Untameable);
}

#[test]
fn a_lair_has_only_so_many_young_to_try() {
    let mut table = Table::with_party();
    let lair = make(&mut table, "classic/normal_wolf", None, 0);
    let attempt = Tame { already_tame: false, lair: Some(lair.id), ..wolf(true) }.command();
    table.play(Lairs::Rewrite(Box::new(Lair { young: 2, ..lair })).command(), &[]);
    assert_eq!(table.play(attempt.clone(), &[1, 2]), [StaysWild]);
    assert_eq!(table.play(attempt.clone(), &[2, 2]), [Tames]);
    assert_eq!(table.refused(attempt).cause, Cause::NoneLeft);
}

#[test]
fn a_cub_learns_eats_grows_up_and_dies_of_age() {
    let mut table = Table::with_party();
    table.play(wolf(true).command(), &[]);
    table.play(Keeping::Teach(0, "Fetch".into()).by(IGOR), &[]);
    let gold = table.character(IGOR).purse.gold_worth();
    assert_eq!(table.play(Clock::Advance(14 * DAY).command(), &[]), [TimePassed, LearnsTrick, Feeds]);
    assert_eq!((gold - table.character(IGOR).purse.gold_worth(), pet(&table).monster().hit_dice), (6, 1));
    assert!(table.play(Clock::Advance(YEAR).command(), &[]).contains(&GrowsUp));
    assert_eq!((pet(&table).monster().hit_dice, pet(&table).hit_points), (2, pet(&table).adult_maximum));
    assert!(table.play(Clock::Advance(17 * YEAR).command(), &[]).contains(&DiesOfAge));
}

#[test]
fn an_unfed_companion_stops_learning() {
    let mut table = Table::with_party();
    table.edit(IGOR, |igor| igor.purse = Default::default());
    table.play(wolf(false).command(), &[]);
    table.play(Keeping::Teach(0, "Fetch".into()).by(IGOR), &[]);
    assert_eq!(table.play(Clock::Advance(21 * DAY).command(), &[]), [TimePassed, CannotFeed]);
    assert_eq!(pet(&table).lesson.as_ref().unwrap().left, 7 * DAY);
}

#[test]
fn a_companion_fights_for_the_party_and_keeps_its_wounds() {
    let mut table = Table::with_party();
    table.play(wolf(false).command(), &[]);
    table.play(Fighting::Add(library().monster("classic/kobold").unwrap(), "1".into()).command(), &[]);
    table.play(Unleash(IGOR, 0).command(), &[]);
    let bite = Clash {
        attacker: Fighter::Foe(1, 0),
        weapon: 0,
        defender: Fighter::Foe(0, 0),
        situational: 0,
        catches: false,
        harms_anyway: false,
    };
    assert!(table.play(bite.command(), &[15, 6]).contains(&Slain));
    table.play(Fighting::SetHitPoints(1, 0, 0).command(), &[]);
    assert_eq!(table.0.save.campaign.fight.as_ref().unwrap().xp(), 5);
    table.play(Fighting::SetHitPoints(1, 0, 1).command(), &[]);
    table.play(Fighting::End { lair: false }.command(), &[]);
    assert_eq!((pet(&table).hit_points, pet(&table).dead), (1, false));
}
