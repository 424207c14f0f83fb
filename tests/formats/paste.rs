//! Telling what a pasted text is.

use serde_json::Value;
use six_twenties::analysis::link::Link;
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::paste::{PasteError, Pasted, recognise};
use six_twenties::formats::share_link::fragment;
use std::fs;

const SAMPLES: &str = "tests/fixtures/samples";

#[test]
fn every_sample_goes_to_its_own_reader() {
    for (file, kind) in [
        ("tables", Pasted::Table),
        ("stat-blocks", Pasted::StatBlocks),
    ] {
        let samples = fs::read_to_string(format!("{SAMPLES}/{file}.json")).unwrap();
        for sample in serde_json::from_str::<Vec<Value>>(&samples).unwrap() {
            let text = sample["text"].as_str().unwrap();
            assert_eq!(recognise(text).as_ref(), Ok(&kind), "{text}");
        }
    }
    for file in fs::read_dir(format!("{SAMPLES}/foundry")).unwrap() {
        let path = file.unwrap().path();
        let kind = recognise(&fs::read_to_string(&path).unwrap());
        assert_eq!(
            kind == Ok(Pasted::Foundry),
            !path.ends_with("expected.json"),
            "{path:?}"
        );
    }
}

#[test]
fn a_table_may_have_a_stat_block_in_a_row() {
    let goblin = "Goblin: AC 6, HD 1-1, hp 3, #AT 1, D 1-6, ML 7";
    assert_eq!(recognise(goblin), Ok(Pasted::StatBlocks));
    assert_eq!(
        recognise(&format!("1 Rain\n2 {goblin}\n3 Fog")),
        Ok(Pasted::Table)
    );
}

#[test]
fn stat_blocks_numbered_in_order_are_a_table() {
    let text = |[goblins, orcs]: [u8; 2]| {
        format!(
            "{goblins} Goblins (2-8): AC 6, HD 1-1, D 1-6, ML 7\n{orcs} Orcs (2-8): AC 6, HD 1, D 1-6, ML 8"
        )
    };
    assert_eq!(recognise(&text([1, 2])), Ok(Pasted::Table));
    assert_eq!(recognise(&text([2, 1])), Ok(Pasted::StatBlocks));
    assert_eq!(recognise(&text([3, 4])), Ok(Pasted::StatBlocks));
}

#[test]
fn a_wiki_table_is_no_json() {
    let text = "{| class=\"wikitable\"\n| 1 || Crows\n|-\n| 2 || Fog\n|}";
    assert_eq!(recognise(text), Ok(Pasted::Table));
}

#[test]
fn our_own_files_and_links_are_known() {
    let file = r#"{"six-twenties": 1, "character": {"name": "Ada"}}"#;
    let message = format!("Here she is:\nhttps://example.org/{}\nCiao", fragment(file));
    for text in [file, &message, &format!("// Ada\n{file}")] {
        assert!(matches!(recognise(text), Ok(Pasted::Export(_))), "{text}");
    }
    let calculator = Pasted::Address(Link::parse("#/dice?roll=2d6"));
    assert_eq!(
        recognise(" https://example.org/#/dice?roll=2d6\n"),
        Ok(calculator)
    );
}

#[test]
fn anything_else_is_refused_for_what_it_is() {
    for (text, refusal) in [
        ("\u{feff} \r\n\u{a0}", PasteError::Empty),
        ("{\n\"characters\": []\n}", PasteError::OtherJson),
        ("```json\n[\n1,\n2\n]\n```", PasteError::OtherJson),
        ("// Mine\n{\n\"a\": 1\n}", PasteError::OtherJson),
        ("See you on Friday", PasteError::Unknown),
        (
            "https://example.org/#/import?data=eNpLSQUA",
            ImportError::BrokenLink.into(),
        ),
    ] {
        assert_eq!(recognise(text), Err(refusal), "{text}");
    }
}
