//! What effects, conditions and defences do, from their figures.

use crate::app::i18n::figures::{signed, terms};
use crate::app::i18n::{listed, text};
use six_twenties::content::defences::Regeneration;
use six_twenties::content::effect::{Affects, Aim, Duration, Effect, EffectSave, Scale};
use six_twenties::content::monster::Monster;
use six_twenties::dice::Notation;
use six_twenties::rules::conditions::{ConditionKind, Modifiers};
use six_twenties::units::TimeUnit;

pub fn effect_name(effect: &Effect) -> String {
    if effect.name.is_empty() {
        effect_summary(effect, None)
    } else {
        text(&effect.name)
    }
}

/// One line. With the user's `level`, what goes by level is worked out.
pub fn effect_summary(effect: &Effect, level: Option<i64>) -> String {
    let parts = [
        damage(effect, level),
        when(!effect.healing.is_blank(), || {
            t!(
                effects.heals_dice,
                dice = amount(&effect.healing, effect, level)
            )
        }),
        growth(effect, level),
        outcome(effect, level),
        when(effect.drain > 0, || {
            t!(effects.drains_levels[levels], levels = effect.drain)
        }),
        when(!effect.cures.is_empty(), || {
            t!(effects.cures_conditions, conditions = terms(&effect.cures))
        }),
        when(effect.dispels, || t!(effects.dispels_magic_inline)),
        when(effect.raises, || t!(effects.raises_the_dead_inline)),
        when(!effect.is_automated(), || t!(effects.left_referee)),
        when(effect.needs_a_hit, || match effect.missiles {
            0 => t!(effects.needs_a_hit),
            _ => t!(magic.each_needs_a_hit),
        }),
        effect.save.map(save).unwrap_or_default(),
        targets(effect),
        limits(&effect.affects),
        when(effect.per_day > 0, || {
            t!(effects.times_a_day, times = effect.per_day)
        }),
    ];
    capitalised(&listed(&parts, " · "))
}

pub fn condition_meaning(kind: ConditionKind) -> String {
    match kind {
        ConditionKind::Other => t!(effects.only_name_time_any),
        ConditionKind::Light => t!(effects.gives_light_until_time),
        ConditionKind::Darkness => t!(effects.only_time_counted),
        ConditionKind::Stun | ConditionKind::Entangled | ConditionKind::Feebleminded => {
            t!(effects.cannot_act)
        }
        ConditionKind::Asleep => {
            t!(effects.cannot_act_hit_without_roll)
        }
        ConditionKind::Paralysed | ConditionKind::Held | ConditionKind::Petrified => {
            t!(effects.cannot_act_hit_without)
        }
        ConditionKind::Turned => t!(effects.leaves_the_fight),
        ConditionKind::Afraid | ConditionKind::Charmed => {
            t!(effects.cannot_act_monster_counts_beaten)
        }
        ConditionKind::Confused => {
            t!(effects.rolls_2d6_attack)
        }
        ConditionKind::Blind => t!(effects.cannot_attack),
        ConditionKind::Silenced => t!(effects.cannot_cast_spell_needs),
        ConditionKind::Disarmed => t!(effects.spends_next_attack_picking),
        ConditionKind::Invisible => t!(effects.not_picked_target),
        ConditionKind::Hasted => t!(effects.attacks_twice_often),
        ConditionKind::Poisoned => {
            t!(effects.deadly_poison_kills)
        }
        ConditionKind::Diseased => t!(effects.not_healed_magic),
        ConditionKind::Rising => t!(effects.down_gets_up),
    }
}

/// Empty if they change nothing.
pub fn modifiers_summary(modifiers: &Modifiers) -> String {
    let Modifiers {
        attack,
        damage,
        saves,
        ac,
        morale,
        ..
    } = *modifiers;
    let parts = [
        when(attack != 0, || {
            t!(effects.bonus_to_hit, bonus = signed(attack))
        }),
        when(damage != 0, || {
            t!(effects.bonus_to_damage, bonus = signed(damage))
        }),
        when(saves != 0, || {
            t!(effects.bonus_to_saves, bonus = signed(saves))
        }),
        // A sign would mislead where AC descends.
        when(ac > 0, || t!(effects.ac_better_ac, ac)),
        when(ac < 0, || t!(effects.ac_worse_ac, ac = -ac)),
        when(morale != 0, || {
            t!(effects.bonus_to_morale, bonus = signed(morale))
        }),
        modifiers
            .least_ac
            .map(|ac| t!(effects.ac_or_better, ac))
            .unwrap_or_default(),
        modifiers
            .least_ac_at_range
            .map(|ac| t!(effects.ac_better_against_missiles, ac))
            .unwrap_or_default(),
        when(!modifiers.extra_damage.is_blank(), || {
            t!(effects.dice_extra_damage, dice = modifiers.extra_damage.0)
        }),
        when(modifiers.doubles_damage, || t!(effects.double_damage)),
        when(modifiers.enchants, || t!(effects.attacks_count_magic)),
        when(modifiers.stops_missiles, || {
            t!(effects.stops_ordinary_missiles_inline)
        }),
        modifiers
            .resists
            .map(|element| t!(effects.resists_element, element))
            .unwrap_or_default(),
    ];
    listed(&parts, ", ")
}

/// A sentence for each. It leaves out what alone can harm the monster.
pub fn defences_summary(monster: &Monster) -> Vec<String> {
    let defences = &monster.defences;
    let lines = [
        when(!defences.immune_to.is_empty(), || {
            t!(effects.immune_to, kinds = terms(&defences.immune_to))
        }),
        when(!defences.immune_to_ordinary.is_empty(), || {
            t!(
                effects.immune_unless_magic,
                kinds = terms(&defences.immune_to_ordinary)
            )
        }),
        when(!defences.half_damage_from.is_empty(), || {
            t!(
                effects.half_damage,
                kinds = terms(&defences.half_damage_from)
            )
        }),
        when(!defences.always_saves_against.is_empty(), || {
            t!(
                effects.always_saves_against,
                kinds = terms(&defences.always_saves_against)
            )
        }),
        when(!defences.never.is_empty(), || {
            t!(effects.cannot_be, conditions = terms(&defences.never))
        }),
        defences
            .regeneration
            .as_ref()
            .map(regeneration)
            .unwrap_or_default(),
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

fn regeneration(regeneration: &Regeneration) -> String {
    let Regeneration {
        per_round,
        delay,
        stopped_by,
        rises_after,
    } = regeneration;
    let sentences = [
        t!(effects.regenerates_hp_round, per_round),
        when(*delay > 1, || {
            t!(effects.starts_rounds_after_wound[delay], delay = *delay)
        }),
        when(!rises_after.is_blank(), || match rises_after.0.trim() {
            "1" => t!(effects.if_slain_rises_next),
            dice => t!(effects.if_slain_rises, dice),
        }),
        when(!stopped_by.is_empty(), || {
            t!(effects.stopped_by, kinds = terms(stopped_by))
        }),
    ];
    listed(&sentences, " ")
}

fn when(applies: bool, words: impl FnOnce() -> String) -> String {
    if applies { words() } else { String::new() }
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn amount(dice: &Notation, effect: &Effect, level: Option<i64>) -> String {
    match (effect.scale, level, dice.expression()) {
        (Scale::Dice, ..) => dice.0.clone(),
        (_, Some(level), Ok(Some(dice))) => effect.scaled(&dice, level).to_string(),
        (Scale::PerLevel, ..) => t!(effects.dice_per_level, dice = dice.0),
        _ => dice.0.clone(),
    }
}

/// How the amount grows, unless it has been worked out for a user's `level`.
fn growth(effect: &Effect, level: Option<i64>) -> String {
    if level.is_some() {
        return String::new();
    }
    let most = effect.most_levels.map(|level| t!(magic.up_to_level, level));
    let by_level = match effect.scale {
        Scale::PerLevel => most.unwrap_or_default(),
        Scale::PlusLevel => listed(&[t!(magic.plus_level), most.unwrap_or_default()], ", "),
        Scale::Cantrip if effect.missiles > 0 => t!(magic.cantrip_missiles),
        Scale::Cantrip => t!(magic.cantrip_growth),
        Scale::Dice | Scale::HitPoints => String::new(),
    };
    let count = effect.higher_missiles;
    let missiles = when(count > 0, || t!(magic.missiles[count], count));
    let more = listed(&[effect.higher.0.trim().to_string(), missiles], ", +");
    let parts = [
        by_level,
        when(effect.adds_modifier, || t!(magic.plus_modifier)),
        when(effect.grows(), || t!(magic.for_each_slot_level, more)),
    ];
    listed(&parts, " · ")
}

fn damage(effect: &Effect, level: Option<i64>) -> String {
    if !effect.does_damage() {
        return String::new();
    }
    let mut each = match (effect.scale, level) {
        (Scale::HitPoints, _) => t!(effects.damage_equal_current_hp),
        (Scale::PerLevel, None) => t!(effects.dice_damage_per_level, dice = effect.damage.0),
        _ => t!(
            effects.dice_damage,
            dice = amount(&effect.damage, effect, level)
        ),
    };
    if let Some(element) = effect.element {
        each = join!("{0} ({1})", each, element);
    }
    if effect.missiles == 0 {
        return each;
    }
    let (more, levels) = (effect.more_missiles, effect.levels_per_missile());
    let count = effect.missiles_at(level.unwrap_or(1));
    let parts = [
        t!(effects.count_missiles[count], count, each),
        when(level.is_none() && more > 0, || {
            t!(magic.more_every_levels[levels], more, levels)
        }),
    ];
    listed(&parts, ", ")
}

/// What it leaves on a target, and for how long.
fn outcome(effect: &Effect, level: Option<i64>) -> String {
    let condition = match effect.condition {
        Some(ConditionKind::Other) | None => String::new(),
        Some(kind) => text(&kind).to_lowercase(),
    };
    let left = listed(&[condition, modifiers_summary(&effect.modifiers)], ", ");
    let time = lasting(&effect.lasts, level);
    match (
        effect.kills,
        effect.leaves().is_some() && effect.lasts.is_set(),
    ) {
        (true, true) => listed(&[left, t!(effects.death_in_time, time)], ", "),
        (true, false) => t!(effects.death),
        (false, true) => listed(&[left, t!(effects.for_time, time)], " "),
        (false, false) => left,
    }
}

fn lasting(lasts: &Duration, level: Option<i64>) -> String {
    let dice = when(!lasts.dice.is_blank(), || lasts.dice.0.trim().to_string());
    let by_level = |level: i64| when(lasts.per_level > 0, || text(&(lasts.per_level * level)));
    match level {
        Some(level) => {
            let count = match dice.parse::<i64>() {
                Ok(fixed) => text(&fixed.saturating_add(lasts.per_level * level)),
                Err(_) => listed(&[dice, by_level(level)], "+"),
            };
            so_many(&count, lasts.unit)
        }
        None => {
            let parts = [
                when(!dice.is_empty(), || so_many(&dice, lasts.unit)),
                when(lasts.per_level > 0, || {
                    t!(
                        effects.dice_per_level,
                        dice = so_many(&by_level(1), lasts.unit)
                    )
                }),
            ];
            listed(&parts, " + ")
        }
    }
}

/// `count` may be dice.
fn so_many(count: &str, unit: TimeUnit) -> String {
    match unit {
        TimeUnit::Round => t!(common.rounds[rounds], rounds = count),
        TimeUnit::Turn => t!(effects.turns[turns], turns = count),
        TimeUnit::Minute => t!(common.minutes_min, minutes = count),
        TimeUnit::Hour => t!(common.hours[hours], hours = count),
        TimeUnit::Watch => t!(effects.watches[watches], watches = count),
        TimeUnit::Day => t!(common.days[days], days = count),
        TimeUnit::Week => t!(effects.weeks[weeks], weeks = count),
    }
}

fn save(save: EffectSave) -> String {
    let modifier = when(save.modifier != 0, || signed(save.modifier));
    let ability = save
        .ability
        .map(|ability| text(&ability))
        .unwrap_or_default();
    let dc = save.dc.map(|dc| t!(magic.dc_value, dc)).unwrap_or_default();
    // Monsters always go by the category, and so it comes first.
    let against = match listed(&[ability, dc], " ") {
        other if other.is_empty() => text(&save.against),
        other => t!(magic.or_by_ability, against = save.against, other),
    };
    let against = listed(&[against, modifier], " ");
    if save.halves {
        t!(effects.save_against_half, against)
    } else {
        t!(effects.save_against_negates, against)
    }
}

/// One target goes without saying.
fn targets(effect: &Effect) -> String {
    let number = &effect.number.0;
    match effect.aim {
        _ if effect.missiles > 0 => String::new(),
        Aim::One => String::new(),
        Aim::User => t!(effects.self_only),
        _ if effect.number.is_blank() => t!(effects.all_in_area),
        Aim::Several => t!(effects.up_number_targets[number], number),
        Aim::HitDice => t!(effects.number_hd_creatures, number),
    }
}

fn limits(affects: &Affects) -> String {
    let plus = if affects.or_plus { "+" } else { "" };
    let most = |most: i64| t!(effects.each_up_hd, most = join!("{0}{1}", most, plus));
    let spared = listed(
        &[
            terms(&affects.spares),
            when(affects.spares_elves, || t!(common.elves)),
        ],
        ", ",
    );
    let parts = [
        when(affects.least_hit_dice > 0, || {
            t!(effects.each_least_hd, least = affects.least_hit_dice)
        }),
        affects.most_hit_dice.map(most).unwrap_or_default(),
        when(!affects.only.is_empty(), || {
            t!(effects.only_kinds, kinds = terms(&affects.only))
        }),
        when(!spared.is_empty(), || t!(effects.not_kinds, kinds = spared)),
    ];
    listed(&parts, " · ")
}
