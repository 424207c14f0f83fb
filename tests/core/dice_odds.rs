//! Exact odds, checked against the roller.

use crate::support::{Table, seeded};
use proptest::prelude::*;
use six_twenties::dice::amount;
use six_twenties::dice::{Asking, DiceSource, Expression, Rolled, Stop, View};
use six_twenties::units::{Fraction, ratio, whole};
use std::collections::BTreeMap;

/// Feeds the roller every sequence of faces that it can ask for.
fn brute_force(
    expression: &Expression,
    faces: &mut Vec<i64>,
    chance: &Fraction,
    totals: &mut BTreeMap<i64, Fraction>,
) {
    let mut dice = Table::default().typed(faces);
    dice.begin_roll(false);
    match expression.roll(&mut dice, &mut Rolled::default()) {
        Ok(total) => *totals.entry(total).or_default() += chance,
        Err(Stop::Needs(die, _)) => {
            let chance = chance * ratio(1, die.all().len() as i64);
            for face in die.all() {
                faces.push(face);
                brute_force(expression, faces, &chance, totals);
                faces.pop();
            }
        }
        Err(Stop::Failed(error)) => panic!("{error}"),
    }
}

fn assert_matches_brute_force(text: &str) {
    let expression = amount(text).unwrap();
    let (odds, mut totals) = (expression.odds().unwrap(), BTreeMap::new());
    brute_force(&expression, &mut Vec::new(), &whole(1), &mut totals);
    for (total, chance) in totals {
        assert_eq!(
            odds.chance(&|value| value == total),
            chance,
            "{total} on {text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn odds_equal_brute_force(
        text in r"-?[0-4]d([1-4]|\{-1,2,2\}|\{3\.\.5\}|\{0,5,900\})(min2|max3|ro1)?(k[hl][0-5]|d[hl][12])?([-+x]d3|/2|/d2)?"
    ) {
        assert_matches_brute_force(&text);
    }

    #[test]
    fn written_notation_reads_back_the_same(
        text in r"-?\(?[1-4]d6(min2|ro<3|rr1|!!)?(kh2)?[-+x/]d4[-+x/][1-9]"
    ) {
        let text = if text.contains('(') { text.replacen("d4", "d4)", 1) } else { text };
        let expression = amount(&text).unwrap();
        prop_assert_eq!(amount(&expression.to_string()).unwrap(), expression);
    }
}

#[test]
fn exploding_odds_equal_brute_force() {
    for text in [
        "2d3!",
        "2d3!!kh1",
        "d4!min2",
        "d4max3!",
        "d2!ro1",
        "d3ro1!!",
        "d3!!ro<3",
        "2d{-2,-1}!",
        "d1!",
        "3d2!!dl1",
    ] {
        assert_matches_brute_force(text);
    }
}

#[test]
fn printed_dice_equal_brute_force_and_read_back() {
    for text in [
        "2-8",
        "2-7",
        "1-44",
        "1-666",
        "d44",
        "d88",
        "d666",
        "3dF",
        "3d4-L",
        "3d4-H",
        "3d4d2",
        "2d6*1.5",
        "-1.5*d6",
        "d6/0.5",
        "d6+0.5",
        "max(1, d4-2)",
        "min(d8, d6, d4)*2",
        "ceil(d6/d3)",
        "ceil(-d5/2)",
        "ceil(d6/2+d6/3)",
        "ceil((floor(d8/3)+1)/2)",
        "ceil(max(d6/2, 1.25))",
        "6/ceil(d4/2)",
    ] {
        assert_matches_brute_force(text);
        let expression = amount(text).unwrap();
        assert_eq!(amount(&expression.to_string()), Ok(expression), "{text}");
    }
}

#[test]
fn fractions_are_exact_until_they_are_rounded() {
    for (text, same) in [
        ("ceil(d6*1.5)", "d{2,3,5,6,8,9}"),
        ("1.5*d6", "d{1,3,4,6,7,9}"),
        ("ceil(5-d4/2)", "d{5,4,4,3}"),
        ("floor(d2/2+d2/2)", "d{1,1,1,2}"),
        ("d2/2+d2/2", "d{0,1,1,2}"),
        ("ceil(d4/2*3)", "d{2,3,5,6}"),
    ] {
        let odds = |text| amount(text).unwrap().odds();
        assert_eq!(odds(text), odds(same), "{text}");
    }
}

#[test]
fn rerolling_until_clear_removes_those_faces() {
    for (text, same) in [
        ("3d8rr<3kh2", "3d{3..8}kh2"),
        ("2d6rr6!", "2d5!"),
        ("d6rr1rr>4", "d{2..4}"),
    ] {
        assert_eq!(
            amount(text).unwrap().odds(),
            amount(same).unwrap().odds(),
            "{text}"
        );
    }
}

#[test]
fn large_pools_agree_with_their_halves() {
    let odds = |text| amount(text).unwrap().odds().unwrap();
    assert_eq!(odds("30d20"), odds("13d20+17d20"));
    assert_eq!(odds("10d6!"), odds("4d6!+6d6!"));
    assert_eq!(
        odds("50d10kh25").mean() + odds("50d10kl25").mean(),
        whole(275)
    );
}

#[test]
fn rolls_follow_the_odds() {
    const ROLLS: i64 = 20_000;
    let mut dice = DiceSource::new(620, Asking::Never);
    for text in [
        "d7",
        "4d6kh3",
        "dB%",
        "d66",
        "2d4!",
        "d8rr<3",
        "d4!rr1",
        "d{1,1,5}x2d3",
    ] {
        let expression = amount(text).unwrap();
        let odds = expression.odds().unwrap();
        let mut rolls: Vec<i64> = (0..ROLLS)
            .map(|_| expression.roll(&mut dice, &mut Rolled::default()).unwrap())
            .collect();
        rolls.sort();
        for bar in odds.bars(View::AtMost, odds.min(), odds.max(), 200) {
            let seen = rolls.partition_point(|roll| *roll <= bar.to) as i64 * 1_000_000 / ROLLS;
            // The Kolmogorov-Smirnov bound for one false alarm in a thousand.
            assert!(
                (seen - bar.millionths).abs() < 13_800,
                "{text} at {}",
                bar.to
            );
        }
    }
}
