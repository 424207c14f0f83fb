//! What effects, conditions and defences do, from their figures.

use crate::app::i18n::figures::{signed, terms};
use crate::app::i18n::{listed, text};
use six_twenties::content::defences::Regeneration;
use six_twenties::content::effect::{Affects, Aim, Duration, Effect, EffectSave, Scale};
use six_twenties::content::monster::Monster;
use six_twenties::dice::Notation;
use six_twenties::rules::conditions::{ConditionKind, Modifiers};
use six_twenties::rules::effects::missiles;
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
                "heals {dice}",
                dice = amount(&effect.healing, effect, level)
            )
        }),
        outcome(effect, level),
        when(effect.drain > 0, || {
            t!(
                "drains {levels} {levels:level|levels}",
                levels = effect.drain
            )
        }),
        when(!effect.cures.is_empty(), || {
            t!("cures: {conditions}", conditions = terms(&effect.cures))
        }),
        when(effect.dispels, || t!("dispels magic")),
        when(effect.raises, || t!("raises the dead")),
        when(!effect.is_automated(), || t!("left to the referee")),
        when(effect.needs_a_hit, || t!("needs a hit")),
        effect.save.map(save).unwrap_or_default(),
        targets(effect),
        limits(&effect.affects),
        when(effect.per_day > 0, || {
            t!("{times} a day", times = effect.per_day)
        }),
    ];
    capitalised(&listed(&parts, " · "))
}

pub fn condition_meaning(kind: ConditionKind) -> String {
    match kind {
        ConditionKind::Other => t!("Only a name, a time and any modifiers."),
        ConditionKind::Light => t!("Gives light until its time runs out."),
        ConditionKind::Darkness => t!("Only its time is counted. The rest is left to the referee."),
        ConditionKind::Stun | ConditionKind::Entangled | ConditionKind::Feebleminded => {
            t!("Cannot act.")
        }
        ConditionKind::Asleep => {
            t!("Cannot act, and is hit without a roll. A wound wakes the sleeper.")
        }
        ConditionKind::Paralysed | ConditionKind::Held | ConditionKind::Petrified => {
            t!("Cannot act, and is hit without a roll.")
        }
        ConditionKind::Turned => t!("Leaves the fight."),
        ConditionKind::Afraid | ConditionKind::Charmed => {
            t!("Cannot act. A monster counts as beaten.")
        }
        ConditionKind::Confused => {
            t!("Rolls 2d6 to attack: 2–5 an enemy, 6–8 nobody, 9–12 a friend.")
        }
        ConditionKind::Blind => t!("Cannot attack."),
        ConditionKind::Silenced => t!("Cannot cast a spell that needs words."),
        ConditionKind::Disarmed => t!("Spends the next attack picking the weapon up."),
        ConditionKind::Invisible => t!("Is not picked as a target. Attacking or casting ends it."),
        ConditionKind::Hasted => t!("Attacks twice as often."),
        ConditionKind::Poisoned => {
            t!("A deadly poison kills when its time runs out, unless cured.")
        }
        ConditionKind::Diseased => t!("Is not healed by magic."),
        ConditionKind::Rising => t!("Is down, and gets up when the time runs out."),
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
        when(attack != 0, || t!("{bonus} to hit", bonus = signed(attack))),
        when(damage != 0, || {
            t!("{bonus} to damage", bonus = signed(damage))
        }),
        when(saves != 0, || t!("{bonus} to saves", bonus = signed(saves))),
        // A sign would mislead where AC descends.
        when(ac > 0, || t!("AC better by {ac}", ac)),
        when(ac < 0, || t!("AC worse by {ac}", ac = -ac)),
        when(morale != 0, || {
            t!("{bonus} to morale", bonus = signed(morale))
        }),
        modifiers
            .least_ac
            .map(|ac| t!("AC {ac} or better", ac))
            .unwrap_or_default(),
        modifiers
            .least_ac_at_range
            .map(|ac| t!("AC {ac} or better against missiles", ac))
            .unwrap_or_default(),
        when(!modifiers.extra_damage.is_blank(), || {
            t!("{dice} extra damage", dice = modifiers.extra_damage.0)
        }),
        when(modifiers.doubles_damage, || t!("double damage")),
        when(modifiers.enchants, || t!("attacks count as magic")),
        when(modifiers.stops_missiles, || t!("stops ordinary missiles")),
        modifiers
            .resists
            .map(|element| t!("resists: {element}", element))
            .unwrap_or_default(),
    ];
    listed(&parts, ", ")
}

/// A sentence for each. It leaves out what alone can harm the monster.
pub fn defences_summary(monster: &Monster) -> Vec<String> {
    let defences = &monster.defences;
    let lines = [
        when(!defences.immune_to.is_empty(), || {
            t!("Immune to: {kinds}.", kinds = terms(&defences.immune_to))
        }),
        when(!defences.immune_to_ordinary.is_empty(), || {
            t!(
                "Immune, unless it is magic, to: {kinds}.",
                kinds = terms(&defences.immune_to_ordinary)
            )
        }),
        when(!defences.half_damage_from.is_empty(), || {
            t!(
                "Half damage from: {kinds}.",
                kinds = terms(&defences.half_damage_from)
            )
        }),
        when(!defences.always_saves_against.is_empty(), || {
            t!(
                "Always saves against: {kinds}.",
                kinds = terms(&defences.always_saves_against)
            )
        }),
        when(!defences.never.is_empty(), || {
            t!(
                "Cannot be: {conditions}.",
                conditions = terms(&defences.never)
            )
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
        t!("Regenerates {per_round} HP a round.", per_round),
        when(*delay > 1, || {
            t!("It starts {delay} rounds after a wound.", delay)
        }),
        when(!rises_after.is_blank(), || {
            t!("If slain, it rises in {dice} rounds.", dice = rises_after.0)
        }),
        when(!stopped_by.is_empty(), || {
            t!("Stopped by: {kinds}.", kinds = terms(stopped_by))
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
        (Scale::PerLevel, Some(level), Ok(Some(dice))) => dice.repeated(level).to_string(),
        (Scale::PerLevel, ..) => t!("{dice} per level", dice = dice.0),
        _ => dice.0.clone(),
    }
}

fn damage(effect: &Effect, level: Option<i64>) -> String {
    if !effect.does_damage() {
        return String::new();
    }
    let mut each = match (effect.scale, level) {
        (Scale::HitPoints, _) => t!("damage equal to its current HP"),
        (Scale::PerLevel, None) => t!("{dice} damage per level", dice = effect.damage.0),
        _ => t!(
            "{dice} damage",
            dice = amount(&effect.damage, effect, level)
        ),
    };
    if let Some(element) = effect.element {
        each = join!("{0} ({1})", each, element);
    }
    if effect.missiles == 0 {
        return each;
    }
    let more = effect.more_missiles;
    let count = missiles(effect.missiles, more, level.unwrap_or(1));
    let parts = [
        t!("{count} {count:missile|missiles} of {each}", count, each),
        when(level.is_none() && more > 0, || {
            t!("{more} more every five levels", more)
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
        (true, true) => listed(&[left, t!("death in {time}", time)], ", "),
        (true, false) => t!("death"),
        (false, true) => listed(&[left, t!("for {time}", time)], " "),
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
                    t!("{dice} per level", dice = so_many(&by_level(1), lasts.unit))
                }),
            ];
            listed(&parts, " + ")
        }
    }
}

/// `count` may be dice.
fn so_many(count: &str, unit: TimeUnit) -> String {
    match unit {
        TimeUnit::Round => t!("{rounds} {rounds:round|rounds}", rounds = count),
        TimeUnit::Turn => t!("{turns} {turns:turn|turns}", turns = count),
        TimeUnit::Minute => t!("{minutes} min", minutes = count),
        TimeUnit::Hour => t!("{hours} {hours:hour|hours}", hours = count),
        TimeUnit::Watch => t!("{watches} {watches:watch|watches}", watches = count),
        TimeUnit::Day => t!("{days} {days:day|days}", days = count),
        TimeUnit::Week => t!("{weeks} {weeks:week|weeks}", weeks = count),
    }
}

fn save(save: EffectSave) -> String {
    let modifier = when(save.modifier != 0, || signed(save.modifier));
    let against = listed(&[text(&save.against), modifier], " ");
    if save.halves {
        t!("save ({against}) for half", against)
    } else {
        t!("save ({against}) negates", against)
    }
}

/// One target goes without saying.
fn targets(effect: &Effect) -> String {
    let number = &effect.number.0;
    match effect.aim {
        _ if effect.missiles > 0 => String::new(),
        Aim::One => String::new(),
        Aim::User => t!("self only"),
        _ if effect.number.is_blank() => t!("all in the area"),
        Aim::Several => t!("up to {number} {number:target|targets}", number),
        Aim::HitDice => t!("{number} HD of creatures", number),
    }
}

fn limits(affects: &Affects) -> String {
    let plus = if affects.or_plus { "+" } else { "" };
    let most = |most: i64| t!("each up to {most} HD", most = join!("{0}{1}", most, plus));
    let spared = listed(
        &[
            terms(&affects.spares),
            when(affects.spares_elves, || t!("Elves")),
        ],
        ", ",
    );
    let parts = [
        when(affects.least_hit_dice > 0, || {
            t!("each at least {least} HD", least = affects.least_hit_dice)
        }),
        affects.most_hit_dice.map(most).unwrap_or_default(),
        when(!affects.only.is_empty(), || {
            t!("only: {kinds}", kinds = terms(&affects.only))
        }),
        when(!spared.is_empty(), || t!("not: {kinds}", kinds = spared)),
    ];
    listed(&parts, " · ")
}
