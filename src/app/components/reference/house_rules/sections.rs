//! Every house rule: the game and the six most used, then the rest by section.

use super::model::offers_pack;
use super::setting::{Section, Setting, count, dice, option, switch, term};
use super::wilderness;
use crate::app::prelude::*;
use six_twenties::content::game::CLASSIC;
use six_twenties::rules::house_rules::HouseRules;

const TWENTIES: [i64; 4] = [6, 5, 7, 1];

/// Imported rules may have another count, which is then listed last.
fn repeated_twenties(twenties: Model<i64>) -> Setting {
    let options = Signal::derive(move || {
        let mut options = vec![
            t!(house_rules.six),
            t!(house_rules.five),
            t!(house_rules.seven),
            t!(common.off),
        ];
        options.extend(
            Some(twenties.get())
                .filter(|count| !TWENTIES.contains(count))
                .map(grouped),
        );
        options
    });
    let place = twenties.part(
        |count| TWENTIES.iter().take_while(|usual| *usual != count).count(),
        |count, place| *count = TWENTIES.get(place).copied().unwrap_or(*count),
    );
    option(t!(common.repeated_20s), options, place)
}

/// One that the library lacks, or has yet to load, is listed last.
fn campaign_game(id: Model<String>) -> Setting {
    let game = use_game();
    let games = Signal::derive(move || game.library().games());
    let options = Signal::derive(move || {
        let (games, id) = (games.get(), id.get());
        let missing =
            (!games.iter().any(|game| game.is(&id))).then(|| t!(house_rules.game_missing));
        Vec::from_iter(games.iter().map(|game| text(&game.name)).chain(missing))
    });
    let place = id.part(
        move |id| games.get().iter().take_while(|game| !game.is(id)).count(),
        move |id, place| match games.get_untracked().get(place) {
            Some(game) if game.id == CLASSIC => id.clear(),
            Some(game) => id.clone_from(&game.id),
            None => {}
        },
    );
    option(t!(house_rules.game), options, place).with_hint(t!(house_rules.game_hint))
}

pub fn sections(rules: Model<HouseRules>) -> Vec<Section> {
    let mut sections = vec![
        (
            t!(house_rules.most_used),
            vec![
                campaign_game(part!(rules.game)).on("games"),
                term(t!(common.armour_class), part!(rules.ac_style)).on("attacks"),
                repeated_twenties(part!(rules.twenties)).on("attacks"),
                term(t!(common.critical_range), part!(rules.criticals)).on("criticals"),
                term(t!(common.critical_effect), part!(rules.critical_effect))
                    .on("critical-effects"),
                switch(
                    t!(house_rules.level_1_starts_dies),
                    part!(rules.first_die_at_top),
                )
                .on("training"),
                switch(
                    t!(house_rules.natural_20_always_hits),
                    part!(rules.naturals_are_automatic),
                )
                .on("attacks"),
            ],
        ),
        (
            t!(common.training),
            vec![
                switch(
                    t!(house_rules.use_hit_point_training),
                    part!(rules.training),
                )
                .on("training"),
                switch(
                    t!(house_rules.cost_follows_current_level),
                    part!(rules.cost_by_current_level),
                )
                .on("training"),
                switch(
                    t!(house_rules.re_rolls_roll_level),
                    part!(rules.rerolls_roll_first_die),
                )
                .on("training"),
            ],
        ),
        (
            t!(common.hit_point_ledger),
            vec![
                switch(
                    t!(house_rules.use_wasting_drain_wounds),
                    part!(rules.losses),
                )
                .on("hit-points"),
                switch(
                    t!(house_rules.restoration_clears_all_drain),
                    part!(rules.restoration_clears_all),
                )
                .on("hit-points"),
                switch(
                    t!(house_rules.wounds_cap_characters_own),
                    part!(rules.wounds_cap_own),
                )
                .on("hit-points"),
                switch(
                    t!(house_rules.rest_returns_1_hp),
                    part!(rules.rest_returns_wasting),
                )
                .on("hit-points"),
            ],
        ),
        (
            t!(house_rules.death_fights_time),
            vec![
                switch(
                    t!(house_rules.roll_on_death_table),
                    part!(rules.death_table),
                )
                .on("death"),
                switch(
                    t!(house_rules.being_raised_re_rolls),
                    part!(rules.raising_rerolls),
                )
                .on("death"),
                switch(
                    t!(house_rules.initiative_individual_not_side),
                    part!(rules.individual_initiative),
                )
                .on("effects"),
                count(t!(house_rules.difficulty), part!(rules.difficulty), 0..=99)
                    .on("games")
                    .ruled(t!(house_rules.difficulty_hint)),
                count(
                    t!(house_rules.seconds_in_round),
                    part!(rules.round_seconds),
                    1..=600,
                )
                .on("hit-points"),
                count(
                    t!(house_rules.minutes_in_turn),
                    part!(rules.turn_minutes),
                    1..=600,
                )
                .on("hit-points"),
                dice(t!(house_rules.days_rest_heals), part!(rules.rest_healing)).on("hit-points"),
            ],
        ),
        (
            t!(house_rules.experience_dungeons_ours),
            vec![
                switch(
                    t!(house_rules.one_award_xp_gives),
                    part!(rules.one_level_at_a_time),
                )
                .on("games"),
                count(
                    t!(house_rules.chance_in_6_wandering),
                    part!(rules.dungeon.chance),
                    0..=6,
                )
                .on("effects"),
                count(
                    t!(house_rules.turns_between_checks_them),
                    part!(rules.dungeon.check_every),
                    1..=99,
                )
                .on("effects"),
                count(
                    t!(house_rules.rest_one_turn),
                    part!(rules.dungeon.rest_every),
                    0..=99,
                )
                .on("effects"),
            ],
        ),
        (
            t!(common.attacks),
            vec![
                switch(
                    t!(house_rules.classs_own_attack_table),
                    part!(rules.class_table_wins),
                )
                .on("attacks"),
                switch(
                    t!(house_rules.threshold_gives_bonus_hit),
                    part!(rules.threshold_to_hit),
                )
                .on("attacks"),
                switch(
                    t!(house_rules.threshold_gives_5_damage),
                    part!(rules.threshold_damage),
                )
                .on("attacks"),
                switch(
                    t!(house_rules.threshold_disarms_save),
                    part!(rules.threshold_disarms),
                )
                .on("attacks"),
                switch(
                    t!(house_rules.threshold_stuns_round_save),
                    part!(rules.threshold_stuns),
                )
                .on("attacks"),
                switch(
                    t!(house_rules.threshold_gives_extra_attack),
                    part!(rules.threshold_extra_attack),
                )
                .on("attacks"),
            ],
        ),
        (
            t!(common.magic),
            vec![
                switch(t!(house_rules.use_spellbooks), part!(rules.casting)).on("casting"),
                switch(
                    t!(house_rules.three_hours_meditation_counts),
                    part!(rules.meditation),
                )
                .on("casting"),
                switch(
                    t!(common.sorcerers_recover_hour),
                    part!(rules.hourly_recovery),
                )
                .on("casting"),
                switch(
                    t!(house_rules.use_power_words_signs),
                    part!(rules.power_words),
                )
                .on("power-words"),
            ],
        ),
        (
            t!(common.skills),
            vec![
                switch(t!(house_rules.use_percentile_skills), part!(rules.skills)).on("skills"),
                switch(
                    t!(house_rules.every_level_gives_skill),
                    part!(rules.skills_grow),
                )
                .on("skills"),
                switch(
                    t!(house_rules.no_listed_chance_exceeds),
                    part!(rules.skill_ceiling),
                )
                .on("skills"),
                switch(
                    t!(house_rules.offer_antiche_leggende),
                    offers_pack(rules, "leggende"),
                )
                .on("antiche-leggende"),
            ],
        ),
    ];
    sections.extend(wilderness::sections(rules));
    sections
}
