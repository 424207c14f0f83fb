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
    let mut first =
        vec![switch(t!(house_rules.use_map_lairs_taming), part!(rules.exploring)).on("wilderness")];
    first.extend(
        for_exploring(general(wilderness))
            .into_iter()
            .map(|each| each.on("wilderness")),
    );
    [
        (t!(house_rules.wilderness), first),
        (t!(common.searching_a_hex), for_exploring(lands(wilderness))),
        (t!(common.taming), for_exploring(taming(wilderness))),
    ]
}

fn general(wilderness: Model<Wilderness>) -> Vec<Setting> {
    vec![
        switch(
            t!(house_rules.count_rations_water),
            part!(wilderness.provisions),
        ),
        count(
            t!(house_rules.miles_across_hex),
            part!(wilderness.hex_miles),
            1..=99,
        ),
        count(
            t!(house_rules.watches_in_days_work),
            part!(wilderness.watches_a_day),
            1..=6,
        ),
        quantity(
            t!(house_rules.lairs_in_borderlands_percent),
            part!(wilderness.borderlands),
            PERCENT,
            PER_CENT,
        ),
        quantity(
            t!(house_rules.lairs_in_civilised_land),
            part!(wilderness.civilised),
            PERCENT,
            PER_CENT,
        ),
        some_of(text(&Density::Broken), part!(wilderness.broken_terrains)),
        some_of(text(&Density::Dense), part!(wilderness.dense_terrains)),
        some_of(
            t!(house_rules.land_without_water),
            part!(wilderness.dry_terrains),
        ),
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
            dice(label(t!(common.lairs)), part!(land.lairs)),
            count(
                label(t!(house_rules.search_target)),
                part!(land.target),
                0..=21,
            ),
            count(
                label(t!(common.from_the_air)),
                part!(land.from_the_air),
                0..=20,
            ),
            count(
                label(t!(house_rules.encounter_in_12)),
                part!(land.encounter),
                0..=12,
            ),
            count(
                label(t!(house_rules.pace_in_sixths)),
                part!(land.pace),
                1..=FULL_PACE,
            ),
        ]);
    }
    settings
}

fn taming(wilderness: Model<Wilderness>) -> Vec<Setting> {
    let breeds = part!(wilderness.breeds);
    let mut settings = vec![count(
        t!(house_rules.taming_target_on_2d6),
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
            count(
                label(t!(common.trainability)),
                part!(breed.trainability),
                -9..=9,
            ),
            count(label(t!(common.years)), part!(breed.years), 1..=300),
            quantity(
                label(t!(common.price_hit_die)),
                part!(breed.price.0),
                AMOUNT,
                GOLD,
            ),
        ]);
    }
    settings
}
