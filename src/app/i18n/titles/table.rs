//! The names and summaries of what is on the table.

use super::character::spell_points;
use crate::app::i18n::figures::{armour_class, critical_range, date_in, duration, grouped};
use crate::app::i18n::{listed, text};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::condition::Condition;
use six_twenties::campaign::encounter::Troop;
use six_twenties::campaign::hoard::Hoard;
use six_twenties::campaign::life::Affliction;
use six_twenties::campaign::state::Campaign;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::days::{Days, IDLE_MONTH};
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::house_rules::MOST_ROUNDS;
use six_twenties::units::{GameTime, Gold, Span, TimeUnit};

pub fn campaign_name(campaign: &Campaign) -> String {
    if campaign.name.is_empty() {
        t!(table.campaign_number, number = campaign.number)
    } else {
        text(&campaign.name)
    }
}

pub fn campaign_summary(campaign: &Campaign) -> String {
    let characters = t!(
        table.count_characters[count],
        count = campaign.characters.len()
    );
    join!(
        "{0} · {1}",
        characters,
        date_in(&campaign.rules.calendar, campaign.time)
    )
}

pub fn time_left(until: Option<GameTime>, campaign: &Campaign) -> String {
    let round = campaign.rules.span_of(TimeUnit::Round);
    match until.map(|until| until - campaign.time) {
        None => t!(table.until_ended),
        Some(left) if left <= round * MOST_ROUNDS => {
            t!(
                common.rounds[rounds],
                rounds = (left + round - Span(1)).count(round)
            )
        }
        Some(left) => duration(left),
    }
}

pub fn condition_name(condition: &Condition) -> String {
    match condition.kind {
        ConditionKind::Other | ConditionKind::Light | ConditionKind::Darkness
            if !condition.name.is_empty() =>
        {
            text(&condition.name)
        }
        ConditionKind::Other => t!(common.effect),
        kind => text(&kind),
    }
}

pub fn affliction_name(affliction: &Affliction) -> String {
    if affliction.name.is_empty() {
        text(&affliction.hardship)
    } else {
        text(&affliction.name)
    }
}

pub fn hoard_in_words(hoard: &Hoard) -> String {
    let coins = hoard.purse.coins.iter().filter(|(_, count)| **count > 0);
    let mut parts: Vec<String> = coins
        .map(|(coin, count)| join!("{0} {1}", coin, count))
        .collect();
    let gems = (hoard.gems > 0).then(|| t!(table.gems[gems], gems = hoard.gems));
    let jewels = (hoard.jewels > 0).then(|| t!(table.jewels[jewels], jewels = hoard.jewels));
    let pieces: Vec<String> = gems.into_iter().chain(jewels).collect();
    let pieces = if pieces.is_empty() {
        t!(table.valuables)
    } else {
        listed(&pieces, ", ")
    };
    parts.extend((hoard.valuables > Gold::ZERO).then(|| {
        t!(
            table.pieces_worth_valuables_gp,
            pieces,
            valuables = hoard.valuables
        )
    }));
    parts.extend(hoard.items.iter().map(|loot| text(&loot.item.name)));
    if parts.is_empty() {
        t!(table.nothing)
    } else {
        listed(&parts, "; ")
    }
}

/// What the referee needs at a glance: AC, critical range and spell points.
pub fn party_summary(character: &Character, rules: &HouseRules) -> String {
    let parts = [
        t!(
            common.ac_value,
            ac = armour_class(character.armour_class(rules))
        ),
        t!(
            common.crit_range,
            range = critical_range(character.target(rules).critical_from)
        ),
        spell_points(character, rules),
    ];
    listed(&parts, " · ")
}

pub fn training_progress(character: &Character) -> String {
    let life = &character.life;
    match (&life.course, character.days()) {
        (Some(course), Days::Training) => t!(
            common.way_duration_go,
            way = course.way,
            duration = duration(course.left)
        ),
        (Some(course), _) => t!(
            table.way_paused_duration_go,
            way = course.way,
            duration = duration(course.left)
        ),
        (None, Days::Idle) => {
            t!(
                table.idle_days,
                days = life.counts.idle.count(Span::DAY),
                month = IDLE_MONTH.count(Span::DAY)
            )
        }
        _ => String::new(),
    }
}

pub fn hex_title(hex: HexNumber) -> String {
    t!(table.hex, hex)
}

pub fn troop_in_brief(troop: &Troop) -> String {
    let number = troop.fixed_number().map_or(troop.number.0.clone(), grouped);
    let brief = join!("{0} ×{1}", troop.monster.name, number);
    match troop.slain.len() {
        0 => brief,
        slain => t!(table.troop_slain, troop = brief, slain),
    }
}

/// As in "3/7", or only whether it is hurt, where the figures are not known.
pub fn health(current: i64, maximum: i64, is_known: bool) -> String {
    match current {
        _ if is_known => join!("{0}/{1}", current, maximum),
        0 => String::new(),
        _ if current < maximum => t!(fight.hurt),
        _ => t!(fight.unhurt),
    }
}
