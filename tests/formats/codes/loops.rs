use super::SITE;
use crate::support::{Table, library, read_pack, seeded};
use proptest::prelude::*;
use six_twenties::formats::code_loop::{Gathered, Gathering, code, texts};
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::export::Export;
use six_twenties::formats::share_link::short_fragment;

#[test]
fn a_party_or_a_pack_goes_as_a_loop() {
    let mut pack = read_pack("public/data/tables.json");
    std::sync::Arc::make_mut(&mut pack).id = "mine".into();
    let party = Export::Backup(Table::with_party().0.save().clone());
    for (export, library) in [(party, library()), (Export::Pack(pack), Default::default())] {
        let texts =
            texts(&(SITE.to_string() + &short_fragment(&export.write(), &library))).unwrap();
        println!("{} codes", texts.len());
        assert!(
            texts
                .iter()
                .all(|text| code(text).unwrap().version().value() <= 20)
        );
        assert_eq!(Export::read(&texts[0]), Err(ImportError::PartOfALoop));
        let mut gathering = Gathering::default();
        let steps = Vec::from_iter(texts.iter().rev().map(|text| gathering.add(text)));
        assert_eq!(
            steps[0],
            Gathered::Partly {
                have: 1,
                of: texts.len()
            }
        );
        let Some(Gathered::Whole(link)) = steps.last() else {
            panic!("every part was seen")
        };
        assert_eq!(Export::read_with(link, &library), Ok(export));
    }
}

#[test]
fn one_code_holds_858_characters_and_a_loop_has_a_limit() {
    let link = |length: usize| format!("#/import?data={}", "x".repeat(length - 14));
    assert_eq!(texts(&link(858)), Some(vec![link(858)]));
    assert_eq!(code(&link(858)).unwrap().version().value(), 20);
    assert_eq!(texts(&link(859)).unwrap().len(), 2);
    assert_eq!(texts(&link(300_000)), None);
}

#[test]
fn parts_that_do_not_add_up_make_no_link() {
    let texts = texts(&format!("{:x<860}", "#/import?data=")).unwrap();
    let mut gathering = Gathering::default();
    gathering.add(&texts[0]);
    assert_eq!(
        gathering.add(&texts[1].replace("xx", "xy")),
        Gathered::Spoilt
    );
    for part in ["", "1.0.2.a", "1.3.2.a", "1.1.501.a", "z.1.2.a", "1.1.2"] {
        assert_eq!(
            gathering.add(&format!("#/import?part={part}")),
            Gathered::Spoilt
        );
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn two_loops_seen_in_any_order_and_with_repeats_never_mix(
        data in prop::array::uniform2("[-_A-Za-z0-9]{1400,1700}"),
        order in Just(Vec::from_iter(0..24usize)).prop_shuffle(),
    ) {
        let links = data.map(|data| format!("#/import?data={data}"));
        let parts = links.each_ref().map(|link| texts(link).unwrap()).concat();
        let mut gathering = Gathering::default();
        let steps = Vec::from_iter(order.iter().map(|at| gathering.add(&parts[at % parts.len()])));
        let wholes = links.map(Gathered::Whole);
        let is_partly = |step: &Gathered| matches!(step, Gathered::Partly { of: 4, .. });
        prop_assert!(wholes.iter().all(|whole| steps.contains(whole)));
        prop_assert!(steps.iter().all(|step| is_partly(step) || wholes.contains(step)));
    }
}
