//! Rollable tables, shipped and pasted.

use crate::reference::figure;
use crate::support::{library, seeded};
use proptest::prelude::*;
use six_twenties::content::table::Table;
use six_twenties::formats::table::{self, TableFault};
use six_twenties::rules::critical::{Armour, CriticalEffect, WeaponType};
use six_twenties::units::Language::{English, Italian};
use six_twenties::units::{Fault, Language, ratio};
use strum::VariantArray;

fn rewrite(table: &Table, text: &str, language: Language) -> Result<Table, TableFault> {
    let reading = table::rewrite(table, text, language).map_err(|error| error.fault)?;
    Ok(reading.table)
}

fn read(text: &str) -> Result<Table, TableFault> {
    rewrite(&Table::default(), text, English)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_a_whole_table_or_a_refusal(
        text in r"\PC{0,20}|(([0-9]{1,2}|99999999999)?[-– .]{0,2}[0-9]{0,2} ?[a-z]{0,3}\r?\n){0,5}"
    ) {
        if let Ok(table) = read(&text) && !table.rows.is_empty() {
            let totals = table.dice.expression().unwrap().unwrap().totals().unwrap();
            prop_assert!(totals.iter().all(|total| table.row(*total).is_some()));
        }
    }
}

#[test]
fn every_critical_has_a_fair_table_in_both_languages() {
    for effect in &CriticalEffect::VARIANTS[3..] {
        for (weapon, armour) in WeaponType::VARIANTS.iter().flat_map(|weapon| {
            Armour::VARIANTS
                .iter()
                .map(move |armour| (*weapon, *armour))
        }) {
            let table = library()
                .table(&effect.table(weapon, armour).unwrap())
                .unwrap();
            assert!(
                (ratio(7, 2)..=ratio(11, 2)).contains(&table.mean_damage().unwrap()),
                "{}",
                table.id
            );
            assert!(
                table
                    .rows
                    .iter()
                    .all(|row| row.text.is_translated() && !row.dies)
            );
        }
    }
    let extra = library()
        .table("house/critical")
        .unwrap()
        .mean_damage()
        .unwrap();
    let expected = extra * ratio(5, 20) + ratio(99, 40);
    assert_eq!(
        figure("#/attack?effect=4", "mean-damage"),
        expected.to_string()
    );
}

#[test]
fn tables_as_people_paste_them_read_the_same() {
    let clean = read("1-3 Goblins\n4 2d6 orcs and a dog\n5-6 Nothing").unwrap();
    assert_eq!(
        (
            clean.dice.0.as_str(),
            clean.row(4).unwrap().text.english.as_str()
        ),
        ("1d6", "2d6 orcs and a dog")
    );
    for text in [
        "\u{feff}Encounters\r\n01–03\tGoblins\r\n\r\n4. 2d6 orcs\r\n  and a dog\r\n5 - 6: Nothing\r\n",
        "1-3,Goblins\n4;2d6 orcs and a dog\n5—6) Nothing",
    ] {
        assert_eq!(read(text).unwrap().rows, clean.rows);
    }
    assert_eq!(read("rats\nbats\ncats").unwrap().dice.0, "1d3");
    assert_eq!(read("2-6 low\n7-12 high").unwrap().dice.0, "2d6");
    assert_eq!(read("01-50 low\n51-00 high").unwrap().dice.0, "1d100");
}

#[test]
fn gaps_and_overlaps_are_named() {
    assert_eq!(
        read("1-2 a\n5-6 b"),
        Err(TableFault::Invalid(Fault::Gap { from: 3, to: 4 }))
    );
    assert_eq!(
        read("1-4 a\n4-6 b"),
        Err(TableFault::Invalid(Fault::Overlap { from: 4, to: 4 }))
    );
}

#[test]
fn editing_one_row_keeps_effects_and_the_other_rows_translations() {
    let death = library().table("house/death").unwrap();
    let edited = rewrite(
        &death,
        &death.lines(Italian).replacen("La morte", "Il buio", 1),
        Italian,
    )
    .unwrap();
    assert!(edited.rows[0].dies && edited.rows[0].text.get(Italian).starts_with("Il buio"));
    assert_eq!(edited.rows[1..], death.rows[1..]);
}

#[test]
fn rows_may_end_in_a_bare_carriage_return() {
    assert_eq!(read("1-2 Crows\r3-6 Fog").unwrap().rows.len(), 2);
}

#[test]
fn merged_rows_keep_their_effects_or_are_refused() {
    let death = library().table("house/death").unwrap();
    let lines = death.lines(English);
    let merged = |rows: usize, text: &str| {
        let rest = lines.lines().skip(rows).collect::<Vec<_>>().join("\n");
        rewrite(
            &death,
            &format!("2-{} {text}\n{rest}", death.rows[rows - 1].to),
            English,
        )
    };
    let first = death.rows[0].text.get(English);
    let quoted = format!("{} (no save)", first.to_lowercase());
    for (rows, text) in [(2, "You are killed outright"), (3, first), (3, &quoted)] {
        assert!(merged(rows, text).unwrap().rows[0].dies, "{text}");
    }
    let differ = Fault::EffectsDiffer {
        from: 2,
        to: death.rows[2].to,
    };
    assert_eq!(
        merged(3, "You are killed outright"),
        Err(TableFault::Invalid(differ.clone()))
    );
    let both = format!("{first} {}", death.rows[2].text.get(English));
    assert_eq!(merged(3, &both), Err(TableFault::Invalid(differ)));
}
