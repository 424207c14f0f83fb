//! Gives arbitrary text to the reader that READER names. None may panic.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::Value;
use six_twenties::analysis::{self, link::Link};
use six_twenties::content::library::Library;
use six_twenties::dice::{self, Asking, DiceSource, Notation, Rolled};
use six_twenties::formats::code_loop::Gathering;
use six_twenties::formats::export::Export;
use six_twenties::formats::storage::Storage;
use six_twenties::formats::store::MemoryStore;
use six_twenties::formats::{foundry, paste, share_link, stat_blocks, table};
use six_twenties::units::{Language, json, read_price};
use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap());

thread_local! {
    static LIBRARY: Library = {
        let files = ["public/data/house.json", "public/data/games.json", "target/packs/classic.json"];
        let read = |file| json::read(&std::fs::read_to_string(file).unwrap()).unwrap();
        Library { shipped: files.map(read).into(), ..Library::default() }
    };
}

fn dice(text: &str) {
    _ = (
        dice::parse(text),
        dice::prose::pieces(text),
        read_price(text),
    );
    if let Ok(Some(expression)) = Notation::typed(text).expression() {
        assert!(dice::parse(&expression.to_string()).is_ok() || text.len() > 200);
        _ = expression.roll(
            &mut DiceSource::new(0, Asking::Never),
            &mut Rolled::default(),
        );
    }
}

fn address(text: &str, library: &Library) {
    let link = Link::parse(text);
    match link.path.as_str() {
        "dice" => _ = analysis::dice::work_out(&link),
        "training" => _ = analysis::training::work_out(&link),
        "hit-points" => _ = analysis::hit_points::work_out(&link),
        "attack" => _ = analysis::attack::work_out(&link, library),
        "spell-points" => _ = analysis::spell_points::work_out(&link),
        "skills" => _ = analysis::skills::work_out(&link),
        "class" => _ = analysis::class::work_out(&link, library),
        "recovery" => _ = analysis::recovery::work_out(&link),
        "search" => _ = analysis::search::Search::read(&link).map(|search| search.figures()),
        _ => _ = link.to_string(),
    }
}

fn import(text: &str, library: &Library) {
    _ = foundry::read(text, library);
    if let Ok(export) = Export::read(text) {
        assert!(Export::read(&export.write()) == Ok(export));
    }
}

fn share_code(text: &str, library: &Library) {
    _ = (
        share_link::packs_needed(text),
        Export::read_with(text, library),
    );
    let mut gathering = Gathering::default();
    text.lines().for_each(|line| _ = gathering.add(line));
    // A checksum stops most damaged codes at the door, so sound ones are made too.
    if let Ok(sent) = serde_json::from_str::<Value>(text) {
        let received = share_link::contents(&share_link::short_fragment(text, library), library);
        assert_eq!(
            serde_json::from_str::<Value>(&received.unwrap()).unwrap(),
            sent
        );
    }
}

/// The text is the browser's keys, as a JSON object.
fn migration(text: &str) {
    if let Ok(keys) = serde_json::from_str(text) {
        _ = Storage::open(Some(Box::new(MemoryStore::holding(keys))), 1);
    }
}

fuzz_target!(|text: &str| LIBRARY.with(|library| match READER.as_str() {
    "dice" => dice(text),
    "addresses" => address(text, library),
    "tables" => {
        _ = paste::recognise(text);
        _ = table::read(text, None).map(|reading| table::write(&reading.table, Language::English));
    }
    "stat-blocks" => _ = stat_blocks::read(text, None, library),
    "imports" => import(text, library),
    "share-codes" => share_code(text, library),
    "migration" => migration(text),
    other => panic!("there is no reader called {other}"),
}));

// Changing bytes at random seldom leaves JSON, so half the time a number is changed instead.
fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    const NUMBERS: [&str; 8] = [
        "0",
        "-1",
        "1",
        "101",
        "9999",
        "999999999",
        "9223372036854775807",
        "-9223372036854775808",
    ];
    let (start, text) = (seed as usize / 16 % size.max(1), &data[..size]);
    let first = (start..size).find(|place| text[*place].is_ascii_digit());
    let Some(first) = first.filter(|_| seed.is_multiple_of(2)) else {
        return fuzzer_mutate(data, size, most);
    };
    let end = (first..size)
        .find(|place| !text[*place].is_ascii_digit())
        .unwrap_or(size);
    let changed = [
        &text[..first],
        NUMBERS[seed as usize / 2 % 8].as_bytes(),
        &text[end..],
    ]
    .concat();
    let size = changed.len().min(most);
    data[..size].copy_from_slice(&changed[..size]);
    size
});
