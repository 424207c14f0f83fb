//! Reading and rolling dice notation.

use crate::support::{Table, seeded};
use proptest::prelude::*;
use six_twenties::dice::{Asking, DiceError, DiceSource, Faces, Notation, Problem, Rolled, Stop};
use six_twenties::dice::{amount, parse, prose::pieces};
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
        &[
            "4d6kh3",
            "4D6K3",
            " 4 d 6 kh 3 ",
            "4d6dl1",
            "4d6dl",
            "4d6d1",
            "4d6-L",
            "4d6 – l",
        ][..],
        &["d%", "d00", "1d100"],
        &["2d6*10", "2d6x10", "2d6 × 10", "(2d6)X10"],
        &["1d4-2", "1d4 − 2", "1d4–2"],
        &["2d20kl", "2d20dh1", "2d20-H"],
        &["2d4", "2-8", " 2 – 8 "],
        &["d6*1000", "d6 × 1,000", "d6 x 1.000"],
        &["max(1, 100)", "MAX(1,100)"],
        &["min(1500, d6*1000)", "min(1,500, d6*1,000)"],
        &["2d4 [days]", "2d4 days", "2-8 days", "2d4 # days"],
        &["(5d10)>7", "(5d10) > 7"],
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
        ("5d10>7", Problem::CountsSuccesses, 4),
        ("5d10cs>7", Problem::CountsSuccesses, 4),
        ("1d6!p", Problem::Penetrating, 4),
        ("3d6x", Problem::OtherExplosion, 4),
        ("hits for [[1d6]]", Problem::InlineRoll, 9),
        ("/roll 1d6", Problem::ChatCommand, 0),
        ("1d20+@str", Problem::Variable, 5),
        ("{1d8,1d6}kh1", Problem::Group, 0),
        ("round(1d6/2)", Problem::UnknownFunction, 0),
        ("(1d4)d6", Problem::RolledCount, 5),
        ("8d6sd", Problem::Sorting, 3),
        ("2d6 d6", Problem::DropsAll, 4),
        ("d6*1,5", Problem::AmbiguousNumber, 3),
        ("d6*2.500", Problem::AmbiguousNumber, 3),
        ("2d6 fire + 1d6 cold", Problem::RollInLabel, 4),
        ("4d6 drop lowest", Problem::RollInWords, 4),
        ("ceil(d20/d4+1)", Problem::RoundsTooMuch, 12),
        ("1-20000", Problem::TooManyFaces, 0),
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
fn words_after_a_roll_are_a_label_even_if_they_start_like_notation() {
    for label in [
        "damage", "rounds", "kobolds", "minutes", "xp", "di fuoco", "(fire)",
    ] {
        let roll = parse(&format!("2d6 {label}")).unwrap();
        assert_eq!(roll.to_string(), format!("2d6 [{label}]"));
    }
}

#[test]
fn what_the_app_writes_keeps_its_meaning() {
    for text in ["(5d10)>7", "2d6>=5", "(2-8)", "d{1..88}", "d8 # spear [+1]"] {
        let roll = parse(text).unwrap();
        assert_eq!(parse(&roll.to_string()), Ok(roll), "{text}");
    }
}

#[test]
fn prose_has_printed_dice_but_no_ranges() {
    let text = "Levels 2-8: 4d6-L, 4d6d1, 4dF, 1d6 × 1.000 mo, 2d6 x 1.5 or a 1d4-Level drain.";
    let rolls = pieces(text).into_iter().filter(|piece| piece.1);
    assert_eq!(
        rolls.map(|piece| piece.0).collect::<Vec<_>>(),
        ["4d6-L", "4d6d1", "4dF", "1d6 × 1.000", "2d6 x 1.5", "1d4"]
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
    assert_eq!(roll("d666", &[3, 1, 6]).total, 316);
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
        text in r"\PC{0,12}|([0-9]{1,2}|d|d6|d%|kh|dl|ro|rr|min|max|max\(|ceil\(|1\.5|,000|dF|-L| |a|\.\.|[-+x/(){}\[\],<>=!#]){1,10}"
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

#[test]
fn a_range_with_more_after_it_is_still_a_range() {
    let ends = |text| {
        let odds = parse(text).unwrap().expression.odds().unwrap();
        (odds.min(), odds.max())
    };
    assert_eq!(
        [
            "1-6 x 10",
            "2-7 × 100 gp",
            "1-4+1",
            "2 to 8",
            "01-00",
            "2,000-12,000"
        ]
        .map(ends),
        [
            (10, 60),
            (200, 700),
            (2, 5),
            (2, 8),
            (1, 100),
            (2_000, 12_000)
        ]
    );
}

#[test]
fn words_that_would_change_the_roll_are_no_label() {
    for text in [
        "4d6 take highest 3",
        "4d6 best 3",
        "2d20 highest",
        "2d6 halved",
        "2d6 per 10",
    ] {
        assert!(
            matches!(
                parse(text),
                Err(DiceError::Mistyped {
                    problem: Problem::RollInWords,
                    ..
                })
            ),
            "{text}"
        );
    }
    assert_eq!(parse("1d6 per round").unwrap().labels, ["per round"]);
}

#[test]
fn a_decimal_that_could_not_be_written_back_is_refused() {
    for text in ["2d6*-999999999.5", "9999.999991"] {
        assert!(
            matches!(
                parse(text),
                Err(DiceError::Mistyped {
                    problem: Problem::TooBig,
                    ..
                })
            ),
            "{text}"
        );
    }
}

#[test]
fn a_large_sum_with_decimals_is_written_back() {
    for text in ["2d6+9999.9999-101990", "1d6+0.000001+5000"] {
        let roll = parse(text).unwrap();
        let again = parse(&roll.to_string()).unwrap();
        assert_eq!(
            again.expression.totals(),
            roll.expression.totals(),
            "{text}"
        );
    }
}
