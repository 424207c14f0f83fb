//! The numbers of the wilderness procedures.

use super::setting::{Section, Setting, count, dice, option, quantity, some_of, switch, table};
use crate::app::prelude::*;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::taming::Breed;
use six_twenties::rules::wilderness::{Density, FULL_PACE, Land, Wilderness};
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
        switch(
            t!(house_rules.night_encounters),
            part!(wilderness.night_encounters),
        ),
        switch(t!(names.getting_lost), part!(wilderness.getting_lost))
            .ours(t!(house_rules.getting_lost_hint)),
        switch(t!(names.foraging), part!(wilderness.foraging)).ours(t!(house_rules.foraging_hint)),
        count(
            t!(house_rules.food_found_in_12),
            part!(wilderness.forage),
            0..=12,
        ),
        switch(t!(house_rules.restocking), part!(wilderness.restocking))
            .ours(t!(house_rules.restocking_hint)),
        count(
            t!(house_rules.days_until_restocked),
            part!(wilderness.restock_days),
            1..=9_999,
        ),
        quantity(
            t!(house_rules.road_bonus),
            part!(wilderness.road_bonus),
            0..=999,
            PER_CENT,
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
    let row = |figure: String, cell: fn(String, Model<Land>) -> Setting| {
        let cells = Density::VARIANTS.iter().zip(lands);
        let cells = Vec::from_iter(
            cells.map(|(density, land)| cell(join!("{0}: {1}", density, figure), land)),
        );
        (figure, cells)
    };
    let rows = vec![
        row(t!(common.lairs), |label, land| {
            dice(label, part!(land.lairs))
        }),
        row(t!(house_rules.search_target), |label, land| {
            count(label, part!(land.target), 0..=21)
        }),
        row(t!(common.from_the_air), |label, land| {
            count(label, part!(land.from_the_air), 0..=20)
        }),
        row(t!(house_rules.encounter_in_12), |label, land| {
            count(label, part!(land.encounter), 0..=12)
        }),
        row(t!(house_rules.pace_in_sixths), |label, land| {
            count(label, part!(land.pace), 1..=FULL_PACE)
        }),
    ];
    vec![table(t!(common.terrain), names::<Density>(), rows)]
}

fn taming(wilderness: Model<Wilderness>) -> Vec<Setting> {
    const MOST_TRAINABLE: i64 = 9;
    let breeds = part!(wilderness.breeds);
    let columns = vec![
        t!(common.trainability),
        t!(common.years),
        t!(common.price_hit_die),
    ];
    // A menu, since phone keypads have no minus key.
    let modifiers = Signal::stored(Vec::from_iter(
        (-MOST_TRAINABLE..=MOST_TRAINABLE).map(signed),
    ));
    let row = |(place, kind)| {
        let breed: Model<Breed> = breeds.at(place);
        let label = |column: usize| join!("{0}: {1}", kind, columns[column]);
        let trainability = breed.part(
            |breed| (breed.trainability + MOST_TRAINABLE) as usize,
            |breed, place| breed.trainability = place as i64 - MOST_TRAINABLE,
        );
        let cells = vec![
            option(label(0), modifiers, trainability),
            count(label(1), part!(breed.years), 1..=300),
            quantity(label(2), part!(breed.price.0), AMOUNT, GOLD),
        ];
        (text(&kind), cells)
    };
    let kinds = breeds.get_untracked().into_iter().map(|breed| breed.kind);
    let rows = kinds.enumerate().map(row).collect();
    vec![
        count(
            t!(house_rules.taming_target_on_2d6),
            part!(wilderness.taming_target),
            0..=20,
        ),
        table(t!(common.kind), columns, rows),
    ]
}
