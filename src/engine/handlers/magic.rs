//! Learning, memorising and casting.

use super::bin;
use crate::campaign::bin::Thing;
use crate::campaign::character::Character;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::spellbook::SpellForm;
use crate::content::class::Casting;
use crate::content::spell::Spell;
use crate::engine::context::{Context, Outcome};
use crate::units::{Id, SpellLevel, Words};
use std::sync::Arc;

pub fn learn(
    character: &mut Character,
    spell: Arc<Spell>,
    cost: Option<i64>,
    cx: &mut Context,
) -> Outcome {
    cx.tell(Event::Learnt {
        spell: spell.name.clone(),
    });
    character.spellbook.learn(spell.clone());
    let known = character.spellbook.find_mut(&spell.id)?;
    known.cost = cost.or(known.cost);
    Ok(())
}

pub fn edit(character: &mut Character, spell: Arc<Spell>, cx: &mut Context) -> Outcome {
    let known = character.spellbook.find_mut(&spell.id)?;
    known.spell = spell;
    cx.tell(Event::Edited);
    Ok(())
}

pub fn set_cost(
    character: &mut Character,
    spell: &str,
    cost: Option<i64>,
    cx: &mut Context,
) -> Outcome {
    character.spellbook.find_mut(spell)?.cost = cost;
    cx.tell(Event::Edited);
    Ok(())
}

pub fn unlearn(save: &mut Save, who: Id, spell: &str, cx: &mut Context) -> Outcome {
    let character = cx.sheet(&mut save.campaign, who)?;
    let (owner, book) = (character.uid, &mut character.spellbook);
    let known = book.find(spell)?.clone();
    cx.tell(Event::Unlearnt {
        spell: known.spell.name.clone(),
    });
    book.known.retain(|known| known.spell.id != spell);
    book.memorised.retain(|each| each.form.spell != spell);
    bin::put_quietly(save, Thing::Spell { owner, known }, cx);
    Ok(())
}

fn name_of(character: &Character, form: &SpellForm) -> Outcome<Words> {
    Ok(form
        .name(&character.spellbook.find(&form.spell)?.spell)
        .clone())
}

pub fn memorise(character: &mut Character, form: &SpellForm, cx: &mut Context) -> Outcome {
    if character.spellbook.find(&form.spell).is_err() {
        let granted = character
            .repertoire(&cx.library)
            .into_iter()
            .find(|known| known.spell.id == form.spell);
        character
            .spellbook
            .learn(granted.ok_or(Refusal::Gone)?.spell);
    }
    let spell = name_of(character, form)?;
    if character.casting() != Casting::Prepared {
        cx.object(character.cannot_memorise(form, &cx.rules))?;
        character.spellbook.memorise(form);
        cx.tell(Event::Memorised { spell });
        return Ok(());
    } else if !character.has_ready(form) {
        cx.object(character.cannot_memorise(form, &cx.rules))?;
        character.spellbook.memorise(form);
    }
    cx.tell(Event::Prepared { spell });
    Ok(())
}

pub fn forget(character: &mut Character, form: &SpellForm, cx: &mut Context) -> Outcome {
    let memorised = &mut character.spellbook.memorised;
    let place = memorised
        .iter()
        .position(|each| each.form == *form && !each.cast);
    memorised.remove(place.ok_or(Refusal::NotMemorised)?);
    let spell = name_of(character, form)?;
    cx.tell(if character.prepares() {
        Event::Unprepared { spell }
    } else {
        Event::Forgot { spell }
    });
    Ok(())
}

pub fn memorise_yesterdays(character: &mut Character, cx: &mut Context) -> Outcome {
    let missing = character.missing_since_yesterday(&cx.rules);
    cx.tell(Event::MemorisedAgain {
        count: missing.len() as i64,
    });
    character.spellbook.memorised.extend(missing);
    Ok(())
}

/// Pays for the spell, or for the power word or sign that it is cast `through`.
pub fn cast(
    character: &mut Character,
    form: &SpellForm,
    through: Option<&SpellForm>,
    slot: Option<SpellLevel>,
    cx: &mut Context,
) -> Outcome {
    let (paid_for, slot) = spend(character, through.unwrap_or(form), slot, cx)?;
    let spell = name_of(character, form)?;
    if through.is_some() {
        cx.object(character.cannot_carry(&paid_for, form))?;
        cx.tell(Event::CastThrough {
            spell,
            power: paid_for.name.clone(),
        });
    } else if paid_for.is_power_spell() {
        return Err(Refusal::CannotCarry {
            highest: paid_for.carries,
        }
        .into());
    } else {
        cx.tell(Event::Cast { spell });
    }
    if character.casting().uses_points() {
        let (left, pool) = character.points(&cx.rules);
        cx.tell(Event::PointsLeft { left, pool });
    } else if let Some(level) = slot {
        cx.tell(Event::SlotsLeft {
            level,
            left: character.slots_of(character.pool_of(&paid_for), level).free,
        });
    }
    Ok(())
}

/// Pays for a casting, with its slot or its points. Gives the level of the slot,
/// if one had to be chosen.
fn spend(
    character: &mut Character,
    form: &SpellForm,
    wanted: Option<SpellLevel>,
    cx: &mut Context,
) -> Outcome<(Arc<Spell>, Option<SpellLevel>)> {
    let known = character.spellbook.find(&form.spell)?.clone();
    cx.object(character.cannot_cast(form, &cx.rules))?;
    let free = character.slots_for(&known.spell);
    let slot = wanted.or(free.first().copied());
    if let Some(level) = slot {
        if !free.contains(&level) {
            return Err(Refusal::NoFreeSlot { level }.into());
        }
        character
            .spellbook
            .set_expended(level, character.spellbook.expended_at(level) + 1);
    } else if character.casting().uses_points() {
        let (left, _) = character.points(&cx.rules);
        character.spellbook.spent.points += character.cost_of(&known).unwrap_or(0).min(left);
    } else if character.casting() != Casting::Prepared
        && let Some(slot) = character
            .spellbook
            .memorised
            .iter_mut()
            .find(|each| each.form == *form && !each.cast)
    {
        slot.cast = true;
    }
    Ok((known.spell, slot))
}
