//! What a new character starts with: gold, a kit, spells and skills.

use super::gear;
use crate::campaign::character::Character;
use crate::campaign::gear::Gear;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::sheet::slots::SlotPool;
use crate::campaign::stat::Stat;
use crate::content::class::Casting;
use crate::content::item::{Item, ItemKind};
use crate::content::spell::Spell;
use crate::engine::context::{Context, Outcome};
use crate::rules::coins::Purse;
use crate::rules::creation::{self, FIRST_SPELLS};
use crate::rules::equipment;
use crate::rules::proficiency::Proficiency;
use crate::units::{FORTUNE, Gold, SpellLevel};
use std::mem::take;
use std::sync::Arc;

const HELMET: &str = "house/helmet";

/// As the wealthiest of its classes.
pub fn roll_gold(character: &mut Character, cx: &mut Context) -> Outcome {
    let mut rolls = Vec::new();
    for class in character.classes() {
        let roll = class.gold.expression()?.unwrap_or_else(creation::gold_roll);
        rolls.push((roll.odds()?.mean(), roll));
    }
    let best = rolls.into_iter().max_by(|one, other| one.0.cmp(&other.0));
    let roll = best.map_or_else(creation::gold_roll, |(_, roll)| roll);
    let gold = Gold(
        cx.roll(Purpose::Gold, &roll)?
            .clamp(0, *FORTUNE.end() / 100),
    );
    if !character.game.free_kit {
        return_kit(character, cx);
    }
    character.purse = Purse::default();
    character.purse.receive(gold.copper());
    cx.tell(Event::StartsWithGold { gold });
    Ok(())
}

/// Each thing of the kits, with how many lots of it are wanted by then.
fn kit(character: &Character, cx: &Context) -> Vec<(Arc<Item>, i64)> {
    let mut wanted = Vec::new();
    for class in character.classes() {
        let helmet = creation::starts_with_helmet(class.armour).then_some(HELMET);
        let ids = Vec::from_iter(class.kit.iter().map(String::as_str).chain(helmet));
        for (place, id) in ids.iter().enumerate() {
            let lots = ids[..=place]
                .iter()
                .filter(|earlier| *earlier == id)
                .count() as i64;
            // A class may name things from a pack that has since been removed.
            wanted.extend(cx.library.item(id).ok().map(|item| (item, lots)));
        }
    }
    wanted
}

/// Hands the kit back for what it cost, before other gold or another class.
pub fn return_kit(character: &mut Character, cx: &mut Context) {
    let kit = kit(character, cx);
    let (returned, kept) = take(&mut character.gear)
        .into_iter()
        .partition::<Vec<Gear>, _>(|gear| kit.iter().any(|(item, _)| item.id == gear.item.id));
    character.gear = kept;
    for Gear { item, count, .. } in returned.iter().filter(|_| !character.game.free_kit) {
        character
            .purse
            .receive(equipment::price(item.cost, item.lot, *count));
    }
    if !returned.is_empty() {
        cx.tell(Event::ReturnedKit);
    }
}

/// Buys what is not owned yet, as far as the gold and the strength go.
pub fn take_kit(character: &mut Character, cx: &mut Context) -> Outcome {
    let (before, mut too_dear) = (character.purse.worth(), Vec::new());
    let has_the_like = |character: &Character, item: &Item| {
        item.is_worn_alone() && character.worn().any(|worn| worn.kind == item.kind)
    };
    for (item, lots) in kit(character, cx) {
        let owned: i64 = character
            .gear
            .iter()
            .filter(|gear| gear.item.id == item.id)
            .map(|gear| gear.count)
            .sum();
        let is_useless = item.kind == ItemKind::Ammunition
            && !character.gear.iter().any(|gear| gear.item.shoots(&item));
        let is_too_heavy = character
            .load_limits()
            .iter()
            .all(|most| character.load() + item.weight * item.lot > *most);
        if owned >= lots * item.lot
            || has_the_like(character, &item)
            || is_useless
            || (is_too_heavy && item.kind == ItemKind::Gear)
        {
            continue;
        } else if character.game.free_kit {
            gear::stow(character, item, cx)?;
        } else if item.cost <= character.purse.worth() {
            character.purse.pay(item.cost);
            gear::stow(character, item, cx)?;
        } else if !too_dear.contains(&item) {
            too_dear.push(item);
        }
    }
    cx.tell(Event::TookKit {
        paid: before - character.purse.worth(),
    });
    for item in too_dear
        .iter()
        .filter(|item| !has_the_like(character, item))
    {
        cx.tell(Event::CannotAfford {
            item: item.name.clone(),
        });
    }
    Ok(())
}

/// Fills in what is lacking, so a second time adds nothing.
pub fn learn_the_trade(character: &mut Character, cx: &mut Context) -> Outcome {
    for pool in character.pools() {
        learn_first_spells(character, &pool, cx);
    }
    character.fill_slots(&cx.rules);
    character.spread_points(&cx.rules);
    let class = character.class.clone();
    for check in &class.check_choices {
        if (character.proficiencies.len() as i64) < class.checks_chosen
            && character.proficiency(check) == Proficiency::Untrained
        {
            character.set_proficiency(check, Proficiency::Proficient);
        }
    }
    if character.alignment.is_none() {
        let mut alignments = character.game.alignments.clone();
        alignments.retain(|each| {
            character
                .classes()
                .all(|class| class.alignments.is_empty() || class.alignments.contains(each))
        });
        character.alignment = cx.dice.pick(&alignments).copied();
    }
    cx.tell(Event::LearntTheTrade);
    Ok(())
}

/// For one who changes class while being made.
pub fn forget_the_trade(character: &mut Character) {
    character.spellbook = Default::default();
    character.skills.clear();
    character.proficiencies.clear();
    character.alignment = None;
}

/// How many spells of this level a new caster has.
fn spells_wanted(character: &Character, pool: &SlotPool, level: SpellLevel, cx: &Context) -> i64 {
    let row = character.caster().row().unwrap_or_default();
    match character.casting() {
        Casting::Slots => pool.at(level),
        Casting::Points
            if level == SpellLevel::CANTRIP || level > character.highest_spell(&cx.rules) =>
        {
            0
        }
        Casting::Points if pool.list.is_granted() => i64::MAX,
        Casting::Points => FIRST_SPELLS,
        Casting::Prepared if level == SpellLevel::CANTRIP => row.cantrips,
        Casting::Prepared if level <= pool.highest() => {
            let all = if character.prepares() {
                character.stat(Stat::MostPrepared, &cx.rules)
            } else {
                row.spells_known
            };
            // They are dealt out among the levels, lowest first.
            (all - level.0).div_euclid(pool.highest().0) + 1
        }
        _ => 0,
    }
}

/// The class's usual picks, and then some at random.
fn learn_first_spells(character: &mut Character, pool: &SlotPool, cx: &mut Context) {
    let usual = Vec::from_iter(
        character
            .classes()
            .flat_map(|class| class.first_spells.clone()),
    );
    let listed = cx.library.spells_of(&character.game, pool.list);
    for level in SpellLevel::all() {
        let suits = |spell: &Spell| {
            spell.level == level && spell.lists.contains(&pool.list) && !spell.is_power_spell()
        };
        let known = character
            .spellbook
            .known
            .iter()
            .filter(|known| suits(&known.spell))
            .count() as i64;
        let mut spells = listed.clone();
        spells.retain(|spell| suits(spell) && character.spellbook.find(&spell.id).is_err());
        let lacking = (spells_wanted(character, pool, level, cx) - known).min(spells.len() as i64);
        for _ in 0..lacking {
            let preferred = usual
                .iter()
                .find_map(|id| spells.iter().position(|spell| spell.id == *id));
            let healing = spells.iter().position(|spell| {
                spell
                    .effects
                    .iter()
                    .any(|effect| !effect.healing.is_blank())
            });
            let place = preferred
                .or(healing)
                .unwrap_or_else(|| cx.dice.below(spells.len()));
            character.spellbook.learn(spells.remove(place));
        }
    }
}
