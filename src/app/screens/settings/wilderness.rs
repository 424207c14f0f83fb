//! The numbers of the wilderness procedures.

use super::setting::*;
use crate::app::prelude::*;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::wilderness::{Density, FULL_PACE};
use six_twenties::units::PERCENT;

pub fn sections(rules: &Form<HouseRules>) -> Vec<Section> {
    let mut general = vec![switch(
        t!("Use the map, lairs and taming"),
        part!(rules.exploring),
    )];
    if !rules.value.exploring {
        return vec![(t!("Wilderness"), general)];
    }
    let form = part!(rules.wilderness);
    general.extend([
        switch(t!("Count rations and water"), part!(form.provisions)),
        count(t!("Miles across a hex"), part!(form.hex_miles), 1..=99),
        count(
            t!("Watches in a day’s work"),
            part!(form.watches_a_day),
            1..=6,
        ),
        count(
            t!("Lairs in borderlands (%)"),
            part!(form.borderlands),
            PERCENT,
        ),
        count(
            t!("Lairs in civilised land (%)"),
            part!(form.civilised),
            PERCENT,
        ),
        some_of(text(&Density::Broken), part!(form.broken_terrains)),
        some_of(text(&Density::Dense), part!(form.dense_terrains)),
        some_of(t!("Land without water"), part!(form.dry_terrains)),
    ]);
    let mut lands = Vec::new();
    for (density, land) in
        Density::VARIANTS
            .iter()
            .zip([part!(form.open), part!(form.broken), part!(form.dense)])
    {
        let label = |figure: Text| join!("{0}: {1}", *density, figure);
        lands.extend([
            dice(label(t!("Lairs")), part!(land.lairs)),
            count(label(t!("Search target")), part!(land.target), 0..=21),
            count(label(t!("From the air")), part!(land.from_the_air), 0..=20),
            count(label(t!("Encounter in 12")), part!(land.encounter), 0..=12),
            count(label(t!("Pace in sixths")), part!(land.pace), 1..=FULL_PACE),
        ]);
    }
    let mut taming = vec![count(
        t!("Taming target on 2d6"),
        part!(form.taming_target),
        0..=20,
    )];
    for breed in part!(form.breeds).each() {
        let label = |figure: Text| join!("{0}: {1}", breed.value.kind, figure);
        taming.extend([
            count(label(t!("Trainability")), part!(breed.trainability), -9..=9),
            count(label(t!("Years")), part!(breed.years), 1..=300),
            count(label(t!("Price a hit die")), part!(breed.price.0), AMOUNT),
        ]);
    }
    vec![
        (t!("Wilderness"), general),
        (t!("Searching a hex"), lands),
        (t!("Taming"), taming),
    ]
}
