//! Tables as people paste them.

use crate::support::{library, seeded};
use proptest::prelude::*;
use serde::Deserialize;
use six_twenties::content::pack::Entry;
use six_twenties::content::table::{MOST_ROWS, Table};
use six_twenties::dice::{Notation, amount};
use six_twenties::formats::table::{self, MOST_CHARACTERS, Remark, TableFault};
use six_twenties::units::{Fault, Language};

type Rows = Vec<(i64, i64, String)>;

fn read(text: &str) -> Table {
    let reading = table::read(text, None);
    reading
        .unwrap_or_else(|error| panic!("{error} in {text:?}"))
        .table
}

fn rows(table: &Table) -> Rows {
    let rows = table.rows.iter();
    rows.map(|row| (row.from, row.to, row.text.english.clone()))
        .collect()
}

fn have_the_same_odds(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|dice| amount(dice).unwrap());
    let (odds, other_odds) = (one.odds().unwrap(), other.odds().unwrap());
    let agree = |total: &i64| {
        odds.chance(&|each| each == *total) == other_odds.chance(&|each| each == *total)
    };
    one.totals().unwrap().iter().all(agree)
}

#[test]
fn every_sample_is_read() {
    #[derive(Deserialize)]
    struct Sample {
        name: String,
        text: String,
        dice: String,
        rows: Rows,
    }

    let samples = include_str!("../fixtures/samples/tables.json");
    let samples: Vec<Sample> = serde_json::from_str(samples).unwrap();
    let mut misread = Vec::new();
    for sample in &samples {
        let saved_on_windows = format!("\u{feff}{}\r\n", sample.text.replace('\n', "\r\n"));
        for text in [
            &sample.text,
            &saved_on_windows,
            &sample.text.replace(' ', "\u{a0}"),
        ] {
            match table::read(text, None).map(|reading| reading.table) {
                Ok(table)
                    if rows(&table) == sample.rows
                        && have_the_same_odds(&table.dice.0, &sample.dice) => {}
                other => {
                    misread.push((&sample.name, other.map(|table| (rows(&table), table.dice))))
                }
            }
        }
    }
    assert!(misread.is_empty(), "{misread:?}");
}

#[test]
fn other_ways_of_writing_are_read() {
    // The name, the dice and the rows, with a slash for each line's end.
    let cases = [
        (
            "1 - 2 goblins\n2 - A troll\n3 - 5 rats",
            "/1d3/1 2 goblins/2 A troll/3 5 rats",
        ),
        ("1- Rats\n2- Bats\n3- Owls", "/1d3/1 Rats/2 Bats/3 Owls"),
        ("1, 2 Rats\n3, 4 Bats", "/1d4/1-2 Rats/3-4 Bats"),
        ("1,2 rats\n2,3 bats", "/1d2/1 2 rats/2 3 bats"),
        (
            "Tiro;Esito\n1-2;Corda, logora\n3;\"Gesso; cera\"",
            "Esito/1d3/1-2 Corda, logora/3 Gesso; cera",
        ),
        (
            "Roll,Find\n1,Rope, frayed\n2,1,000 gp",
            "Find/1d2/1 Rope, frayed/2 1,000 gp",
        ),
        (
            "From,To,Beast\n1,3,Rats\n4,4,Bats",
            "Beast/1d4/1-3 Rats/4 Bats",
        ),
        (
            "1\t\"Halt!\" he cries\n2\t\"Run",
            "/1d2/1 \"Halt!\" he cries/2 \"Run",
        ),
        (
            "1\t\"Rats\n12 of them\"\t\n2\tBats\t",
            "/1d2/1 Rats 12 of them/2 Bats",
        ),
        ("Rats\t1-3\nBats\t4-6", "/1d6/1-3 Rats/4-6 Bats"),
        (
            "d2|Who\n-|-\n1|**Ada**|a \\| b\n2|2d6*10 or 1d4*10",
            "Who/1d2/1 Ada · a | b/2 2d6*10 or 1d4*10",
        ),
        (
            "| Omen |\n|---|\n| Crows |\n| Fog |",
            "Omen/1d2/1 Crows/2 Fog",
        ),
        (
            "d4\t1-2\t3\t4\nBeast\tRats\tBats\tOwls",
            "Beast/1d4/1-2 Rats/3 Bats/4 Owls",
        ),
        (
            "1 Bell   3 Smoke\n2 Boots  4 Rope",
            "/1d4/1 Bell/2 Boots/3 Smoke/4 Rope",
        ),
        ("1 Gain 3 gp\n2 Gain 4 gp", "/1d2/1 Gain 3 gp/2 Gain 4 gp"),
        (
            "Meteo (2d6)\nFino a 5: Sole\nda 6 a 8: Nubi\n9 o piu' Neve",
            "Meteo/2d6/2-5 Sole/6-8 Nubi/9-12 Neve",
        ),
        (
            "D20\n≤5 Low\n6–15 Fair\n>15 High",
            "/1d20/1-5 Low/6-15 Fair/16-20 High",
        ),
        (
            "d100\n00-49 Low\n50-99 High",
            "/d{0..99}/0-49 Low/50-99 High",
        ),
        (
            "1-5 Low\n6-9 Fair\n0 High",
            "/1d10/1-5 Low/6-9 Fair/10 High",
        ),
        ("d66\n1-33 Low\n34-66 High", "/d{1..66}/1-33 Low/34-66 High"),
        (
            "01%-10% Storm\n11%-40% Rain\n41%-00% Sun",
            "/1d100/1-10 Storm/11-40 Rain/41-100 Sun",
        ),
        (
            "10% Storm\n30% Rain\n60% Sun",
            "/1d100/1-10 Storm/11-40 Rain/41-100 Sun",
        ),
        (
            "|Roll|Result|\n|-|-|\n|10%|Storm|\n|30%|Rain|\n|60%|Sun|",
            "/1d100/1-10 Storm/11-40 Rain/41-100 Sun",
        ),
        (
            "Storm (10%)\nRain (30%)\nSun (60%)",
            "/1d100/1-10 Storm/11-40 Rain/41-100 Sun",
        ),
        (
            "Storm ..... 01-10\nRain ..... 11-40\nSun ..... 41-00",
            "/1d100/1-10 Storm/11-40 Rain/41-100 Sun",
        ),
        ("Rain 1-2\nFog 3-5\nSun 6", "/1d6/1-2 Rain/3-5 Fog/6 Sun"),
        (
            "Sky\nRain (1-2)\nFog (3-5)\nSun (6)",
            "Sky/1d6/1-2 Rain/3-5 Fog/6 Sun",
        ),
        (
            "Roll 1-2: Rain\nRoll 3-5: Fog\nRoll 6: Sun",
            "/1d6/1-2 Rain/3-5 Fog/6 Sun",
        ),
        (
            "Weight,Result\n2,Rain\n3,Fog\n1,Sun",
            "/1d6/1-2 Rain/3-5 Fog/6 Sun",
        ),
        ("1-2 Rain\n3-5 Fog\n6* Sun", "/1d6/1-2 Rain/3-5 Fog/6 Sun"),
        ("1-2 Rain\n3-5 Fog\n6† Sun", "/1d6/1-2 Rain/3-5 Fog/6 Sun"),
        ("1/2 Rain\n3/5 Fog\n6 Sun", "/1d6/1-2 Rain/3-5 Fog/6 Sun"),
        ("Orcs (1-6)\nRats (2-8)", "/1d2/1 Orcs (1-6)/2 Rats (2-8)"),
        ("1,3 Left\n2,4 Right", "/1d4/1 Left/2 Right/3 Left/4 Right"),
        ("> 1. Crows\n> 2. Fog", "/1d2/1 Crows/2 Fog"),
        ("1. Crows\n1. Fog", "/1d2/1 Crows/2 Fog"),
        ("- **Crows**\n- **Fog**", "/1d2/1 Crows/2 Fog"),
        ("1 HD 6**, 3**\n2 Fog", "/1d2/1 HD 6**, 3**/2 Fog"),
        (
            "|d2|Result|\n|-|-|\n|1|[[Crow|Crows]]|\n|2|Fog|",
            "/1d2/1 Crows/2 Fog",
        ),
        (
            "{| class=\"wikitable\"\n|+ Omens\n! d2 !! Result\n|-\n| 1 || Crows\n|-\n| 2\n| Fog\n|}",
            "Omens/1d2/1 Crows/2 Fog",
        ),
        (
            "Roll 1d8 and 1d12\n2-9 Crows\n10-20 Fog",
            "/1d8+1d12/2-9 Crows/10-20 Fog",
        ),
        (
            "Name,Price\nRope,1\nLamp,10\nPole,2",
            "/1d3/1 Rope,1/2 Lamp,10/3 Pole,2",
        ),
        ("3 Owls\n2 Bats\n1 Rats", "/1d3/1 Rats/2 Bats/3 Owls"),
        ("(1) Rats\n[2] Bats\n#3 Owls", "/1d3/1 Rats/2 Bats/3 Owls"),
        ("- 1-2: Rats\n- 3: Bats", "/1d3/1-2 Rats/3 Bats"),
        ("• 2 monks\n• 3 carters", "/1d2/1 2 monks/2 3 carters"),
        (
            "A hen\n2 monks\nRain\n3 carters",
            "/1d4/1 A hen/2 2 monks/3 Rain/4 3 carters",
        ),
        ("1 hen\nRain\n2 monks", "/1d3/1 1 hen/2 Rain/3 2 monks"),
        (
            "1d3 wolves\nRain\nFog\nSnow",
            "/1d4/1 1d3 wolves/2 Rain/3 Fog/4 Snow",
        ),
        ("-1 to hit\nBlind\nDeaf", "/1d3/1 -1 to hit/2 Blind/3 Deaf"),
        (
            "2d2 Mood\nGrim\nCalm\nGlad",
            "Mood/2d2/2 Grim/3 Calm/4 Glad",
        ),
        ("1\n\n3 rats\n\n2\n\nBats", "/1d2/1 3 rats/2 Bats"),
    ];
    let summary = |table: Table| {
        let lines = table.lines(Language::English).replace('\n', "/");
        format!("{}/{}/{lines}", table.name.english, table.dice.0)
    };
    let results = cases.map(|(text, wanted)| {
        (
            table::read(text, None).map(|read| summary(read.table)),
            wanted,
        )
    });
    let wrong = Vec::from_iter(
        results
            .iter()
            .filter(|(read, wanted)| read.as_deref() != Ok(*wanted)),
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_is_unclear_is_refused_with_its_line() {
    let invalid = TableFault::Invalid;
    let cases = [
        (
            "1-2 Rats\n\n5-6 Bats",
            3,
            invalid(Fault::Gap { from: 3, to: 4 }),
        ),
        (
            "Roll,Beast\n\n1-4,Rats\n\n4-6,Bats",
            5,
            invalid(Fault::Overlap { from: 4, to: 4 }),
        ),
        (
            "d8\n1-3 Rats\n4-6 Bats",
            3,
            invalid(Fault::Gap { from: 7, to: 8 }),
        ),
        (
            "d20\n2-10 Rats\n11-20 Bats",
            2,
            invalid(Fault::Gap { from: 1, to: 1 }),
        ),
        (
            "d4\n1-4 Rats\n5 Bats",
            3,
            TableFault::BeyondDice { dice: "1d4".into() },
        ),
        (
            "6- Dearer\n7-9 As asked\n10+ Cheaper",
            1,
            TableFault::NeedsDice,
        ),
        ("10% Storm\n30% Rain", 1, TableFault::NoTotals),
        ("1-3 Rats\n4-5 Bats\n6§ Owls", 3, TableFault::NoTotals),
        ("1§3 Rats\n4-5 Bats\n6 Owls", 1, TableFault::NoTotals),
        (
            "1 rope 4 lamp\n2 sack 5 pole\n3 oil 6 wine",
            1,
            TableFault::UnclearColumns,
        ),
        (
            "|Creature|Plain|Forest|\n|-|-|-|\n|Orc|1-4|-|\n|Elf|-|1-3|\n|Wolf|5-6|4-6|",
            3,
            TableFault::UnclearColumns,
        ),
        ("3-Jan\tRats\n4\tBats\n5\tOwls", 1, TableFault::NoTotals),
        ("1.\n2.\n3.\nRats\nBats", 1, TableFault::NoText),
        (
            "1 Bell 3 Smoke\n2 Boots 4 Rope",
            1,
            TableFault::UnclearColumns,
        ),
        (
            "||1|2|\n|-|-|-|\n|1|Ash|Elm|\n|2|Oak|Yew|",
            3,
            TableFault::UnclearColumns,
        ),
        (
            "d6 Omens\n- Crows\n- Fog",
            1,
            TableFault::WrongCount {
                dice: "1d6".into(),
                rows: 2,
            },
        ),
    ];
    for (text, line, fault) in cases {
        let error = table::read(text, None).expect_err(text);
        assert_eq!(
            (error.at.map(|at| at.line), error.fault),
            (Some(line), fault),
            "{text}"
        );
    }
}

#[test]
fn lines_that_are_not_plainly_rows_are_noted() {
    let text = "Omens\nRoll at dusk.\n1. A pedlar with\n12 gp\n2. Fog\n3. Hail\n^omens";
    let reading = table::read(text, Some(&Notation::from("1d2"))).unwrap();
    let notes = Vec::from_iter(
        reading
            .notes
            .iter()
            .map(|(at, remark)| (at.text.as_str(), *remark)),
    );
    let wanted = [
        ("Roll at dusk.", Remark::LeftOut),
        ("12 gp", Remark::Joined),
        ("3. Hail", Remark::OutOfReach),
        ("^omens", Remark::LeftOut),
    ];
    assert_eq!(notes, wanted);
}

#[test]
fn a_subheading_or_a_footer_is_noted() {
    let text = "1. Crows on\na gate\nAt night\n2. Fog\nPage 12";
    let notes = table::read(text, None).unwrap().notes;
    let notes = Vec::from_iter(notes.iter().map(|(at, remark)| (at.line, *remark)));
    assert_eq!(notes, [(3, Remark::Joined), (5, Remark::Joined)]);
}

#[test]
fn the_editor_gives_every_shipped_table_back_unchanged() {
    for found in library().offered() {
        let Entry::Table(shipped) = found.entry else {
            continue;
        };
        for language in [Language::English, Language::Italian] {
            let read = table::rewrite(&shipped, &shipped.lines(language), language).unwrap();
            assert_eq!(read.table, *shipped);
        }
    }
}

#[test]
fn ten_thousand_rows_are_read_and_one_more_is_refused() {
    let names =
        |count| Vec::from_iter((1..=count).map(|number| format!("Name {number}x"))).join("\n");
    let table = read(&names(MOST_ROWS));
    assert_eq!(table.dice.0, "1d10000");
    let figures = table::figures(&table).into_iter();
    let figures = Vec::from_iter(figures.map(|(name, value)| format!("{name} {value}")));
    assert_eq!(
        figures,
        ["rows 10000", "min 1", "max 10000", "mean 10001/2"]
    );
    assert_eq!(table.search(" 42", Language::English), [41]);
    assert_eq!(table.search("NAME 42x", Language::English), [41]);
    assert_eq!(table.row(10_000).unwrap().text.english, "Name 10000x");
    let edited = table.lines(Language::English).replace("Name", "Nome");
    let edited = table::rewrite(&table, &edited, Language::English)
        .unwrap()
        .table;
    assert_eq!(edited.rows[9_999].text.english, "Nome 10000x");

    let fault = |text: &str| table::read(text, None).unwrap_err().fault;
    assert_eq!(
        fault(&names(MOST_ROWS + 1)),
        TableFault::TooManyRows { most: MOST_ROWS }
    );
    let characters = MOST_CHARACTERS;
    assert_eq!(
        fault(&"a".repeat(characters + 1)),
        TableFault::TooLong { characters }
    );
}

/// A header with `D` for the dice, and a row with `N` for its totals and `T` for its text.
const STYLES: [(&str, &str); 11] = [
    ("D Omens", "N T"),
    ("Omens (D)\n", "N. T"),
    ("# Omens\nD", "**N.** T"),
    ("D Omens", "N - T"),
    ("D Omens", "- N: T"),
    ("D Omens", "N\n\nT\n"),
    ("D\tOmens", "N\tT"),
    ("D,Omens", "N,Q"),
    ("D;Omens", "\"N\";Q"),
    ("| D | Omens |\n|:-:|---|", "| N | T |"),
    ("D | Omens\n--- | ---", "N | T"),
];

fn any_table() -> impl Strategy<Value = (&'static str, Rows)> {
    let dice = prop::sample::select(vec![
        "1d6", "2d6", "1d20", "1d100", "d66", "1d8+1d12", "1d6-3",
    ]);
    let text = "(2d6 |-1 |\\+2 |300 )?[A-Z][a-zàù]{2,6}(, [a-z]{3}|; \"[a-z]{3}\"| \\(1d4\\))?";
    (dice, prop::collection::vec((1..5_usize, text), 2..12)).prop_map(|(dice, parts)| {
        let totals = amount(dice).unwrap().totals().unwrap();
        let (mut rest, mut rows) = (&totals[..], Rows::new());
        for (size, text) in parts {
            if let Some((taken, after)) = rest.split_at_checked(size) {
                rows.push((taken[0], taken[size - 1], text));
                rest = after;
            }
        }
        rows.extend(rest.last().map(|last| (rest[0], *last, "Nothing".into())));
        (dice, rows)
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_table_written_in_each_style_reads_back_the_same((dice, wanted) in any_table(), dash in "[-–]| to ") {
        for (header, style) in STYLES {
            let line = |(from, to, text): &(i64, i64, String)| {
                let totals = if from == to { from.to_string() } else { format!("{from}{dash}{to}") };
                let part = |sign| match sign {
                    'N' => totals.clone(),
                    'T' => text.clone(),
                    'Q' => format!("\"{}\"", text.replace('"', "\"\"")),
                    _ => String::from(sign),
                };
                String::from_iter(style.chars().map(part))
            };
            let lines = Vec::from_iter(wanted.iter().map(line)).join("\n");
            let text = format!("{}\n{lines}", header.replace('D', dice));
            let table = read(&text);
            prop_assert_eq!((table.name.english.as_str(), table.dice.0.as_str()), ("Omens", dice), "{}", text);
            prop_assert_eq!(&rows(&table), &wanted, "{}", text);
            prop_assert_eq!(read(&table::write(&table, Language::English)), table);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_is_refused_or_has_a_row_for_every_total(
        text in r#"(([0-9]{1,2}|00|11|66|99999|d6|2d|[-–+|,;"\t *#<^.]|\PC| or | a |Rats){0,7}\r?\n){0,6}"#
    ) {
        if let Ok(reading) = table::read(&text, None) {
            let totals = amount(&reading.table.dice.0).unwrap().totals().unwrap();
            prop_assert!(totals.iter().all(|total| reading.table.row(*total).is_some()));
        }
    }
}
