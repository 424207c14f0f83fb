//! Making a character: a step at a time, or all the steps at once.

use super::gear;
use crate::campaign::character::Character;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::content::class::{Casting, Class};
use crate::content::spell::SpellList;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::Example;
use crate::rules::abilities::Scores;
use crate::rules::coins::Purse;
use crate::rules::creation::{self, AVERAGE_SCORE, FIRST_SPELLS, LOWEST_ROLLED_PRIME};
use crate::rules::hit_dice::Method;
use crate::rules::hit_points::Ledger;
use crate::units::{AMOUNT, Ability, Id, Level, SpellLevel};
use std::sync::Arc;
use strum::VariantArray;

const HELMET: &str = "house/helmet";
/// The pack that a new caster's spells come from.
const FIRST_SPELLS_PACK: &str = "classic";

/// Adds a character to the party, under a new id.
pub fn enrol(campaign: &mut Campaign, mut character: Character, cx: &mut Context) -> Outcome {
    character.id = cx.dice.id();
    if character.uid == Id::default() || campaign.same_person(&character).is_some() {
        character.uid = cx.dice.id();
        // A fight must tell a copy's companions from the original's.
        character
            .companions
            .iter_mut()
            .for_each(|companion| companion.id = cx.dice.id());
    }
    for gear in character
        .gear
        .iter_mut()
        .filter(|gear| gear.id == Id::default())
    {
        gear.id = cx.dice.id();
    }
    cx.turn_to(&character);
    cx.tell(Event::Joined);
    campaign.characters.push(Arc::new(character));
    Ok(())
}

pub fn add_examples(campaign: &mut Campaign, examples: &[Example], cx: &mut Context) -> Outcome {
    for example in examples {
        let mut character = Character {
            class: cx.library.class(&example.class)?,
            ..example.character.clone()
        };
        for id in &example.gear {
            gear::stow(&mut character, cx.library.item(id)?, cx)?;
        }
        for id in &example.spells {
            character.spellbook.learn(cx.library.spell(id)?);
        }
        character.fill_slots();
        character.spread_points(&cx.rules);
        enrol(campaign, character, cx)?;
    }
    Ok(())
}

pub fn roll(class: Option<Arc<Class>>, level: Level, cx: &mut Context) -> Outcome<Character> {
    cx.dice.stop_asking();
    let mut character = Character {
        level,
        scores: cx.roll_scores()?,
        ..Character::default()
    };
    let class = match class {
        Some(class) => class,
        None => suitable_class(&character.scores, cx)?,
    };
    for &ability in Ability::VARIANTS {
        let prime = if class.prime.contains(&ability) {
            LOWEST_ROLLED_PRIME
        } else {
            0
        };
        character.scores[ability] = character.scores[ability]
            .max(prime)
            .max(class.requirements[ability]);
    }
    take_class(&mut character, class, cx)?;
    for step in [
        roll_hit_points,
        roll_gold,
        take_kit,
        learn_the_trade,
        roll_name,
    ] {
        step(&mut character, cx)?;
    }
    // The rolls of a character made in one tap are of no interest.
    cx.lines.clear();
    Ok(character)
}

/// Of the classes that admit these scores, one whose prime requisites are best.
/// Plain ones come first.
fn suitable_class(scores: &Scores, cx: &mut Context) -> Outcome<Arc<Class>> {
    let mut classes = cx.library.classes();
    let fitness = |class: &Arc<Class>| {
        let plain = class.focus.is_empty() && !class.casting.uses_points();
        (
            class.admits(scores),
            plain,
            class.lowest_prime(scores).unwrap_or(AVERAGE_SCORE),
        )
    };
    let best = classes.iter().map(fitness).max();
    classes.retain(|class| Some(fitness(class)) == best);
    Ok(cx.dice.pick(&classes).cloned().ok_or(Refusal::NoClasses)?)
}

pub fn roll_abilities(character: &mut Character, cx: &mut Context) -> Outcome {
    character.scores = cx.roll_scores()?;
    Ok(())
}

pub fn take_class(character: &mut Character, mut class: Arc<Class>, cx: &mut Context) -> Outcome {
    // Antiche Leggende's classes bring no numbers, so the typed ones stay.
    if class.legend && character.legend.is_some() {
        let (class, typed) = (Arc::make_mut(&mut class), &character.class);
        (class.hit_die, class.last_hit_die, class.flat_hp) =
            (typed.hit_die, typed.last_hit_die, typed.flat_hp);
    }
    cx.tell(Event::TookClass {
        class: class.name.clone(),
    });
    character.legend = class
        .legend
        .then(|| character.legend.take().unwrap_or_default());
    character.class = class;
    character.xp = character.xp.max(character.xp_for(character.level));
    Ok(())
}

pub fn roll_hit_points(character: &mut Character, cx: &mut Context) -> Outcome {
    let dice = character
        .hit_dice()
        .rerolled(Method::Plain, cx.rules.first_die_at_top);
    let hit_points = cx.roll(Purpose::HitPoints, &dice)?.clamp(1, *AMOUNT.end());
    character.hit_points = Ledger::new(hit_points);
    cx.tell(Event::StartsWithHitPoints { hit_points });
    Ok(())
}

pub fn roll_gold(character: &mut Character, cx: &mut Context) -> Outcome {
    let gold = creation::starting_gold(cx.roll(Purpose::Gold, &creation::gold_roll())?);
    character.purse = Purse::default();
    character.purse.receive(gold.copper());
    cx.tell(Event::StartsWithGold { gold });
    Ok(())
}

pub fn take_kit(character: &mut Character, cx: &mut Context) -> Outcome {
    let (class, before) = (character.class.clone(), character.purse.worth());
    let helmet = creation::starts_with_helmet(class.armour).then_some(HELMET);
    for id in class.kit.iter().map(String::as_str).chain(helmet) {
        // A class may name things from a pack that has since been removed.
        if let Ok(item) = cx.library.item(id) {
            character.purse.pay(item.cost);
            gear::stow(character, item, cx)?;
        }
    }
    cx.tell(Event::TookKit {
        paid: before - character.purse.worth(),
    });
    Ok(())
}

pub fn learn_the_trade(character: &mut Character, cx: &mut Context) -> Outcome {
    learn_first_spells(character, cx);
    character.fill_slots();
    character.spread_points(&cx.rules);
    cx.tell(Event::LearntTheTrade);
    Ok(())
}

/// A priest's whole list, or a few at random for a mage.
fn learn_first_spells(character: &mut Character, cx: &mut Context) {
    let (casting, list) = (character.class.casting, character.class.spell_list);
    let Some(pack) = cx
        .library
        .shipped
        .iter()
        .find(|pack| pack.id == FIRST_SPELLS_PACK)
    else {
        return;
    };
    for level in SpellLevel::all().skip(1) {
        let wanted = match casting {
            Casting::Slots => character.slots_of(level).all,
            Casting::Points if level <= character.highest_spell(&cx.rules) => FIRST_SPELLS,
            _ => 0,
        };
        let mut spells: Vec<_> = pack
            .spells
            .iter()
            .filter(|spell| spell.level == level && spell.lists.contains(&list))
            .collect();
        while list == SpellList::Arcane && spells.len() as i64 > wanted {
            spells.remove(cx.dice.below(spells.len()));
        }
        for spell in spells.into_iter().filter(|_| wanted > 0) {
            character.spellbook.learn(spell.clone());
        }
    }
}

pub fn roll_name(character: &mut Character, cx: &mut Context) -> Outcome {
    if let Some(pack) = cx.library.packs().find(|pack| !pack.given_names.is_empty()) {
        let given = cx.dice.pick(&pack.given_names).map_or("", String::as_str);
        let epithet = cx
            .dice
            .pick(&pack.epithets)
            .map_or("", |epithet| epithet.get(cx.language));
        character.name = [given, epithet].join(" ").trim().into();
    }
    cx.tell(Event::Named {
        name: character.name.clone(),
    });
    Ok(())
}
