//! Reading and rolling dice notation.

use crate::support::{Table, seeded};
use proptest::prelude::*;
use six_twenties::dice::{Asking, DiceError, DiceSource, Faces, Notation, Problem, Rolled, Stop};
use six_twenties::dice::{amount, parse};
use six_twenties::units::whole;

fn roll(text: &str, faces: &[i64]) -> Rolled {
    let (mut dice, mut rolled) = (Table::default().typed(faces), Rolled::default());
    dice.begin_roll(false);
    amount(text).unwrap().roll(&mut dice, &mut rolled).unwrap();
    rolled
}

#[test]
fn spellings_of_one_roll_agree() {
    for spellings in [
        &["4d6kh3", "4D6K3", " 4 d 6 kh 3 ", "4d6dl1", "4d6dl"][..],
        &["d%", "d00", "1d100"],
        &["2d6*10", "2d6x10", "2d6 × 10", "(2d6)X10"],
        &["1d4-2", "1d4 − 2", "1d4–2"],
        &["2d20kl", "2d20dh1"],
    ] {
        for spelling in spellings {
            assert_eq!(parse(spelling), parse(spellings[0]), "{spelling}");
        }
    }
}

#[test]
fn mistakes_point_at_their_place() {
    for (text, problem, at) in [
        ("", Problem::Empty, 0),
        ("3d", Problem::ExpectedSides, 2),
        ("1d6 2", Problem::Unexpected, 4),
        ("1d6+", Problem::ExpectedValue, 4),
        ("2×(1d6", Problem::Unclosed, 2),
        ("d0", Problem::NoFaces, 1),
        ("4d6r1", Problem::BareReroll, 3),
        ("d6rr<7", Problem::EndlessReroll, 2),
        ("d6min6rr6", Problem::EndlessReroll, 6),
        ("4d6!kh3", Problem::ExplodeAndKeep, 4),
        ("1d6!>=5", Problem::ExplodeAndCompare, 4),
        ("6/(1d3-2)", Problem::DividesByZero, 2),
        ("1001d6", Problem::TooManyDice, 0),
        ("6#200d6", Problem::TooManyDice, 2),
        ("d10001", Problem::TooManyFaces, 1),
        ("999999999*999999999", Problem::TooBig, 10),
        (
            &format!("{}1{}", "(".repeat(21), ")".repeat(21)),
            Problem::TooManyBrackets,
            20,
        ),
        (&"1+".repeat(251), Problem::TooLong, 500),
    ] {
        let quoted = text.chars().take(60).collect();
        assert_eq!(
            parse(text),
            Err(DiceError::Mistyped {
                text: quoted,
                at,
                problem
            })
        );
    }
}

#[test]
fn a_divisor_that_skips_zero_is_allowed() {
    assert_eq!(amount("6/d{-1,1}").unwrap().odds().unwrap().min(), -6);
}

#[test]
fn division_rounds_down() {
    let odds = amount("-1d5/2").unwrap().odds().unwrap();
    assert_eq!((odds.min(), odds.max()), (-3, -1));
}

#[test]
fn repeats_labels_and_tests_are_read() {
    let roll = parse("6#1d20 [Sword] + 5 >= 15").unwrap();
    assert_eq!(
        (roll.repeats, roll.to_string().as_str()),
        (6, "1d20+5 >= 15 [Sword]")
    );
}

#[test]
fn every_face_is_shown() {
    assert_eq!(
        roll("4d6kh3", &[2, 6, 1, 5]),
        Rolled {
            total: 13,
            kept: vec![2, 6, 5],
            dropped: vec![1]
        }
    );
    assert_eq!(
        roll("2d6ro1", &[1, 1, 4]),
        Rolled {
            total: 5,
            kept: vec![1, 4],
            dropped: vec![1]
        }
    );
    assert_eq!(roll("d6!", &[6, 6, 2]).kept, [6, 6, 2]);
    assert_eq!(roll("d6!!", &[6, 6, 2]).kept, [14]);
    assert_eq!(roll("d6!", &[6; 10]).total, 60);
    assert_eq!(roll("dB%", &[12, 11]).total, 131);
}

#[test]
fn a_roll_asks_for_the_die_it_lacks_and_refuses_a_false_face() {
    let attempt = |faces: &[i64]| {
        let mut dice = Table::default().typed(faces);
        dice.begin_roll(false);
        amount("d6+d8")
            .unwrap()
            .roll(&mut dice, &mut Rolled::default())
            .unwrap_err()
    };
    assert_eq!(attempt(&[3]), Stop::Needs(Faces::Range(1, 8), None));
    assert_eq!(
        attempt(&[7]),
        Stop::Failed(DiceError::NotAFace {
            face: 7,
            die: "d6".into()
        })
    );
}

#[test]
fn a_range_from_an_old_book_becomes_dice() {
    for (typed, dice) in [
        ("1-6", "1d6"),
        ("3 – 18", "3d6"),
        ("2-7", "1d6+1"),
        ("0-3", "1d4−1"),
        ("1d6-1", "1d6-1"),
        ("6-1", "6-1"),
    ] {
        assert_eq!(Notation::typed(typed).0, dice);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_text_is_a_roll_or_a_mistake_within_it(
        text in r"\PC{0,12}|([0-9]{1,2}|d|d6|d%|kh|dl|ro|rr|min|max|\.\.|[-+x/(){}\[\],<>=!#]){1,10}"
    ) {
        match parse(&text) {
            Err(DiceError::Mistyped { at, .. }) => prop_assert!(at <= text.chars().count()),
            Err(other) => prop_assert!(false, "{other} names no place"),
            Ok(roll) => {
                let mut dice = DiceSource::new(1, Asking::Never);
                let total = roll.expression.roll(&mut dice, &mut Rolled::default()).unwrap();
                if let Ok(odds) = roll.expression.odds() {
                    prop_assert!(odds.chance(&|value| value == total) > whole(0));
                }
            }
        }
    }
}
