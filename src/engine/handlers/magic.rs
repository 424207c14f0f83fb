//! Learning, memorising and casting.

use super::bin;
use crate::campaign::bin::Thing;
use crate::campaign::character::Character;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::spellbook::SpellForm;
use crate::content::spell::Spell;
use crate::engine::context::{Context, Outcome};
use crate::units::{Id, Words};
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
    cx.object(character.cannot_memorise(form))?;
    cx.tell(Event::Memorised {
        spell: name_of(character, form)?,
    });
    character.spellbook.memorise(form);
    Ok(())
}

pub fn forget(character: &mut Character, form: &SpellForm, cx: &mut Context) -> Outcome {
    let memorised = &mut character.spellbook.memorised;
    let place = memorised
        .iter()
        .position(|each| each.form == *form && !each.cast);
    memorised.remove(place.ok_or(Refusal::NotMemorised)?);
    cx.tell(Event::Forgot {
        spell: name_of(character, form)?,
    });
    Ok(())
}

pub fn memorise_yesterdays(character: &mut Character, cx: &mut Context) -> Outcome {
    let missing = character.missing_since_yesterday();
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
    cx: &mut Context,
) -> Outcome {
    let paid_for = spend(character, through.unwrap_or(form), cx)?;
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
    if character.class.casting.uses_points() {
        let (left, pool) = character.points(&cx.rules);
        cx.tell(Event::PointsLeft { left, pool });
    }
    Ok(())
}

/// Pays for a casting, with its slot or its points.
fn spend(character: &mut Character, form: &SpellForm, cx: &mut Context) -> Outcome<Arc<Spell>> {
    let known = character.spellbook.find(&form.spell)?.clone();
    cx.object(character.cannot_cast(form, &cx.rules))?;
    if character.class.casting.uses_points() {
        let (left, _) = character.points(&cx.rules);
        character.spellbook.spent.points += character.cost_of(&known).unwrap_or(0).min(left);
    } else if let Some(slot) = character
        .spellbook
        .memorised
        .iter_mut()
        .find(|each| each.form == *form && !each.cast)
    {
        slot.cast = true;
    }
    Ok(known.spell)
}
