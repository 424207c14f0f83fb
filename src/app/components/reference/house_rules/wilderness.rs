//! The numbers of the wilderness procedures.

use super::setting::{Section, Setting, count, dice, quantity, some_of, switch};
use crate::app::prelude::*;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::wilderness::{Density, FULL_PACE, Wilderness};
use six_twenties::units::PERCENT;

pub fn sections(rules: Model<HouseRules>) -> [Section; 3] {
    let wilderness = part!(rules.wilderness);
    let for_exploring =
        |settings: Vec<Setting>| Vec::from_iter(settings.into_iter().map(Setting::for_exploring));
    let mut first = vec![switch(
        t!("Use the map, lairs and taming"),
        part!(rules.exploring),
    )];
    first.extend(for_exploring(general(wilderness)));
    [
        (t!("Wilderness"), first),
        (t!("Searching a hex"), for_exploring(lands(wilderness))),
        (t!("Taming"), for_exploring(taming(wilderness))),
    ]
}

fn general(wilderness: Model<Wilderness>) -> Vec<Setting> {
    vec![
        switch(t!("Count rations and water"), part!(wilderness.provisions)),
        count(
            t!("Miles across a hex"),
            part!(wilderness.hex_miles),
            1..=99,
        ),
        count(
            t!("Watches in a day’s work"),
            part!(wilderness.watches_a_day),
            1..=6,
        ),
        quantity(
            t!("Lairs in borderlands (%)"),
            part!(wilderness.borderlands),
            PERCENT,
            PER_CENT,
        ),
        quantity(
            t!("Lairs in civilised land (%)"),
            part!(wilderness.civilised),
            PERCENT,
            PER_CENT,
        ),
        some_of(text(&Density::Broken), part!(wilderness.broken_terrains)),
        some_of(text(&Density::Dense), part!(wilderness.dense_terrains)),
        some_of(t!("Land without water"), part!(wilderness.dry_terrains)),
    ]
}

fn lands(wilderness: Model<Wilderness>) -> Vec<Setting> {
    let lands = [
        part!(wilderness.open),
        part!(wilderness.broken),
        part!(wilderness.dense),
    ];
    let mut settings = Vec::new();
    for (density, land) in Density::VARIANTS.iter().zip(lands) {
        let label = |figure: String| join!("{0}: {1}", density, figure);
        settings.extend([
            dice(label(t!("Lairs")), part!(land.lairs)),
            count(label(t!("Search target")), part!(land.target), 0..=21),
            count(label(t!("From the air")), part!(land.from_the_air), 0..=20),
            count(label(t!("Encounter in 12")), part!(land.encounter), 0..=12),
            count(label(t!("Pace in sixths")), part!(land.pace), 1..=FULL_PACE),
        ]);
    }
    settings
}

fn taming(wilderness: Model<Wilderness>) -> Vec<Setting> {
    let breeds = part!(wilderness.breeds);
    let mut settings = vec![count(
        t!("Taming target on 2d6"),
        part!(wilderness.taming_target),
        0..=20,
    )];
    for (place, kind) in breeds
        .get_untracked()
        .iter()
        .map(|breed| breed.kind)
        .enumerate()
    {
        let breed = breeds.at(place);
        let label = |figure: String| join!("{0}: {1}", kind, figure);
        settings.extend([
            count(label(t!("Trainability")), part!(breed.trainability), -9..=9),
            count(label(t!("Years")), part!(breed.years), 1..=300),
            quantity(
                label(t!("Price a hit die")),
                part!(breed.price.0),
                AMOUNT,
                GOLD,
            ),
        ]);
    }
    settings
}
