//! What a merge would change or must ask, in words.

use crate::app::prelude::*;
use six_twenties::campaign::condition::Condition;
use six_twenties::campaign::stat::Stat;
use six_twenties::formats::exchange::{Change, Figure, Merge, Topic};
use six_twenties::rules::coins::Coin;
use six_twenties::rules::hit_points::Layer;
use six_twenties::units::{ArmourClass, Span};

/// As in "+450 XP, drained 10%, 12 days pass".
pub fn summary(merge: &Merge) -> String {
    let changes = merge.changes.iter();
    let mut parts = Vec::from_iter(changes.map(|each| change(each, &merge.character)));
    let days = merge.passed.count(Span::DAY);
    if days > 0 {
        parts.push(t!(merge.days_pass[days], days));
    } else if merge.passed > Span::ZERO {
        parts.push(t!(merge.time_passes, time = merge.passed));
    }
    listed(&parts, ", ")
}

/// How far a number moves, where having none counts as 0.
fn difference(Change { from, to, .. }: &Change) -> Option<i64> {
    let number = |figure: &Figure| match figure {
        Figure::Number(number) => Some(*number),
        Figure::Absent => Some(0),
        _ => None,
    };
    Some(number(to)? - number(from)?)
}

fn change(change: &Change, character: &Character) -> String {
    let Change { topic, from, to } = change;
    let name = topic_name(topic, character);
    match (topic, difference(change)) {
        (Topic::Xp(_) | Topic::HitPoints | Topic::Gear(_), Some(by)) if by != 0 => {
            join!("{0} {1}", signed(by), name)
        }
        (Topic::Coin(Coin::Gold), Some(by)) => t!(common.gold_gp, gold = signed(by)),
        (Topic::Coin(_) | Topic::Banked, Some(by)) => join!("{0} {1}", name, signed(by)),
        (Topic::Loss(Layer::Drain, _), Some(percent @ 1..)) => t!(merge.drained, percent),
        (Topic::Dead, _) if *to == Figure::Flag(true) => t!(merge.dies),
        _ => match (from, to) {
            (Figure::Absent, Figure::Present) => t!(merge.gains, name),
            (_, Figure::Absent) => t!(merge.loses, name),
            (Figure::Absent, _) | (_, Figure::Flag(_) | Figure::Cast) => {
                join!("{0}: {1}", name, figure(topic, to))
            }
            _ if from == to || *topic == Topic::Notes => t!(merge.changed, name),
            _ => join!(
                "{0} {1} → {2}",
                name,
                figure(topic, from),
                figure(topic, to)
            ),
        },
    }
}

pub fn figure(topic: &Topic, figure: &Figure) -> String {
    match figure {
        Figure::Absent => t!(merge.none),
        Figure::Present | Figure::Flag(true) => t!(merge.yes),
        Figure::Flag(false) => t!(merge.no),
        Figure::Number(number) => match topic {
            Topic::Loss(Layer::Drain | Layer::PercentCurse | Layer::Wound, _) => {
                join!("{0}%", number)
            }
            Topic::Stat(Stat::ArmourClass) => armour_class(ArmourClass(*number)),
            Topic::Stat(Stat::LevelBonus) => level_bonus(*number),
            _ => text(number),
        },
        Figure::Words(words) if words.is_empty() => t!(merge.none),
        Figure::Words(words) => text(words),
        Figure::Left(Span::ZERO) => t!(merge.over),
        Figure::Left(span) => text(span),
        Figure::Cast => t!(merge.cast),
        Figure::Alignment(alignment) => text(alignment),
        Figure::Armour(armour) => text(armour),
        Figure::Activity(activity) => text(activity),
        Figure::Edge(edge) => text(edge),
        Figure::Proficiency(proficiency) => text(proficiency),
    }
}

fn qualified(name: String, detail: &Words) -> String {
    if detail.is_empty() {
        name
    } else {
        join!("{0} ({1})", name, detail)
    }
}

pub fn topic_name(topic: &Topic, character: &Character) -> String {
    let of_class = |name: String, class: &Words| {
        if character.other_classes.is_empty() {
            name
        } else {
            qualified(name, class)
        }
    };
    match topic {
        Topic::Name => t!(common.name),
        Topic::Game => t!(names.entry_game),
        Topic::Race => t!(common.race),
        Topic::Alignment => t!(merge.alignment),
        Topic::Class => t!(common.class),
        Topic::Level(class) => of_class(t!(common.level_label), class),
        Topic::Xp(class) => of_class(t!(common.xp), class),
        Topic::Score(ability) => text(ability),
        Topic::Exceptional => t!(merge.exceptional),
        Topic::FullHitPoints => t!(common.full_hp),
        Topic::HitPoints => t!(common.hp),
        Topic::Loss(layer, cause) => qualified(text(layer), cause),
        Topic::LossEnds(layer) => t!(merge.time_left_of, name = layer),
        Topic::Dead => t!(common.dead),
        Topic::Armour => t!(common.armour),
        Topic::Helmet => t!(common.helmet),
        Topic::Stat(stat) => stat_name(character, *stat),
        Topic::Edge => t!(names.advantage),
        Topic::Proficiency(id) => {
            let check = character.game.checks.iter().find(|check| check.id == *id);
            check.map_or_else(|| id.clone(), |check| text(&check.name))
        }
        Topic::Gear(name) if name.is_empty() => t!(common.item),
        Topic::Gear(name) | Topic::Details(name) | Topic::Spell(name) | Topic::Companion(name) => {
            text(name)
        }
        Topic::Equipped(name) => t!(merge.in_use, name),
        Topic::Charges(name) => qualified(t!(names.charges), name),
        Topic::Coin(coin) => text(coin),
        Topic::Banked => t!(common.gold_at_home),
        Topic::Upkeep => t!(common.monthly_upkeep),
        Topic::UpkeepOwed => t!(common.upkeep_owed),
        Topic::Activity => t!(merge.activity),
        Topic::Course => t!(common.training),
        Topic::Affliction(hardship, name) => qualified(text(hardship), name),
        Topic::Condition(kind, name) => condition_name(&Condition {
            name: name.clone(),
            ..Condition::of(*kind)
        }),
        Topic::Memorised(form) => match character.spellbook.find(&form.spell) {
            Ok(known) => t!(merge.memorised, name = form.name(&known.spell)),
            Err(_) => t!(merge.memorised, name = t!(common.spell)),
        },
        Topic::Slots => t!(common.slots),
        Topic::Expended(level) => t!(merge.slots_used, level),
        Topic::SpentPoints => t!(merge.points_spent),
        Topic::Silenced => t!(common.silenced),
        Topic::Bound => t!(merge.bound),
        Topic::Skill(skill) => text(skill),
        Topic::Talent(talent) => text(talent),
        Topic::CompanionHitPoints(name) => qualified(t!(common.hp), name),
        Topic::HouseProgression => t!(merge.house_progression),
        Topic::Notes => t!(common.notes),
    }
}
