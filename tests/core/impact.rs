//! What each rule does to the example party, against figures worked out by other means.

use crate::support::{Table, library};
use six_twenties::analysis::attack;
use six_twenties::analysis::impact::{attacks, criticals, drain, skills, spell_points, training};
use six_twenties::analysis::link::Link;
use six_twenties::rules::critical::Armour;
use six_twenties::rules::skills::Skill;
use six_twenties::rules::switches::HouseRule;
use six_twenties::rules::training::Way;
use six_twenties::units::{ArmourClass, Gold, Span, ratio, whole};

#[test]
fn a_bare_headed_mage_is_critted_six_times_as_often_as_a_knight() {
    let (table, party) = Table::with_party();
    let ottavio = criticals::exposure(table.character(party.ottavio), 1, table.rules());
    assert_eq!(
        (ottavio.now, ottavio.with_helmet),
        (ratio(6, 20), Some(ratio(5, 20)))
    );
    assert_eq!(
        ottavio.in_better_armour,
        Some((Armour::Leather, ratio(4, 20)))
    );
    let igor = criticals::exposure(table.character(party.igor), 1, table.rules());
    assert_eq!(
        (igor.now, igor.with_helmet, igor.in_better_armour),
        (ratio(1, 20), None, None)
    );
    let off = criticals::exposure(
        table.character(party.ottavio),
        1,
        &table.rules().switched(HouseRule::Criticals, false),
    );
    assert_eq!((off.now, off.with_rule), (whole(0), ratio(6, 20)));
}

#[test]
fn the_twenties_start_to_matter_just_past_the_threshold() {
    let (table, party) = Table::with_party();
    let igor = table.character(party.igor);
    let curve = attacks::against_every_ac(
        &igor.attack(igor.wieldings()[0], 0, table.rules()).unwrap(),
        table.rules(),
    );
    let first = curve.iter().find(|each| each.differs()).unwrap();
    assert_eq!(
        (first.ac, &first.by_the_book, &first.with_rule),
        (ArmourClass(23), &ratio(3, 20), &ratio(4, 20))
    );
    let last = curve.last().unwrap();
    assert_eq!((last.ac, &last.with_rule), (ArmourClass(31), &whole(0)));
}

#[test]
fn a_career_of_training_adds_up() {
    let (table, party) = Table::with_party();
    let igor = table.character(party.igor);
    let last = |way| {
        training::career(igor, way, table.rules())
            .unwrap()
            .pop()
            .unwrap()
    };
    // Nine d8 with +1 each, the first at its top, and then five levels of 2.
    assert_eq!(last(Way::Untrained).mean_hit_points, whole(9 + 44 + 10));
    let expert = last(Way::Expert);
    assert_eq!(
        (expert.mean_hit_points, expert.gold, expert.time),
        (whole(9 + 56 + 10), Gold(22_000), Span::days(220))
    );
    let best = training::pursuit(igor, 27, table.rules()).unwrap().unwrap();
    assert_eq!((best.tries, best.gold), (whole(125), whole(375_000)));
    assert_eq!(training::pursuit(igor, 28, table.rules()), Ok(None));
}

#[test]
fn drain_is_survived_far_longer_than_lost_levels() {
    let (table, party) = Table::with_party();
    let igor = drain::work_out(table.character(party.igor), table.rules()).unwrap();
    assert_eq!(
        (igor.hits_survived_by_the_book, &igor.left_by_the_book[..4]),
        (2, &[21, 14, 7, 0][..])
    );
    // He saves on 12 or more, and is then left 20 of his 21 rather than 19.
    assert_eq!(igor.mean_left[1], ratio(9 * 20 + 11 * 19, 20));
    assert_eq!(igor.mean_left.last(), Some(&whole(0)));
    assert!(igor.mean_hits_survived > whole(12) && igor.mean_hits_survived < whole(13));
}

#[test]
fn spell_points_are_set_against_the_slots() {
    let (table, party) = Table::with_party();
    let fifth = &spell_points::career(table.character(party.ottavio)).unwrap()[4];
    assert_eq!(
        (fifth.by_slots, fifth.by_points, fifth.xp_saved),
        (9, 8, 2_000)
    );
    assert_eq!(spell_points::career(table.character(party.igor)), None);
}

#[test]
fn a_skill_is_followed_on_each_die() {
    let (table, party) = Table::with_party();
    let lince = table.character(party.lince);
    let career = skills::career(lince, Skill::OpenLocks, table.rules());
    assert_eq!(
        career[3].on_percent,
        ratio(
            lince
                .listed_chance(Skill::OpenLocks, table.rules())
                .unwrap(),
            100
        )
    );
    assert_eq!(
        career[3].on_big_percent,
        lince
            .skill_check(Skill::OpenLocks, 0, table.rules())
            .chance()
    );
    assert_eq!(
        (&career[3].by_table, &career[3].anyones),
        (&Some(ratio(30, 100)), &ratio(1, 8))
    );
    assert_eq!(career[13].on_percent, ratio(95, 100));
    assert_eq!(skills::of(table.character(party.igor)), []);
}

#[test]
fn the_attack_calculator_has_the_books_figures_too() {
    let case = attack::work_out(
        &Link::parse("#/attack?level-bonus=2&bonus=3&ac=24"),
        &library(),
    )
    .unwrap();
    let values = Vec::from_iter(case.by_the_book.into_iter().map(|(_, value)| value));
    assert_eq!(values, [ratio(2, 20), whole(0), ratio(9, 20)]);
    assert_eq!(case.figures[1], ("hit-chance".into(), ratio(4, 20)));
}
