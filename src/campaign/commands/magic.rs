//! Learning, memorising and casting.

use super::{Deed, remove};
use crate::campaign::character::Character;
use crate::campaign::life::Effect;
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::spellbook::{Form, Known, Memorised};
use crate::campaign::stats::Stat;
use crate::content::class::Casting;
use crate::content::spell::{Spell, SpellList};
use crate::rules::time::YEAR;
use crate::stored::Stored;
use crate::value::Value;
use std::rc::Rc;

pub enum Magic {
    Learn(Rc<Spell>),
    /// By place among the known spells.
    Unlearn(usize),
    Memorise(Form),
    Forget(Form),
    MemoriseYesterdays,
    Cast(Form),
    /// A power word or sign, and the spell that it carries.
    CastThrough(Form, Form),
}

impl Deed for Magic {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match self {
            Self::Learn(spell) => {
                spell.check()?;
                learn(character, spell, play);
                tell!(play, Learnt, spell.name);
            }
            Self::Unlearn(place) => {
                let book = &mut character.spellbook;
                let spell = remove(&mut book.known, *place)?.spell;
                book.memorised.retain(|each| each.form.spell != spell.id);
                tell!(play, Unlearnt, spell.name);
            }
            Self::Memorise(form) => {
                play.object(character.cannot_memorise(form))?;
                tell!(play, Memorised, *form.name(&character.spellbook.find(form)?.spell));
                character.spellbook.memorised.push(Memorised { form: form.clone(), cast: false });
            }
            Self::Forget(form) => {
                let book = &mut character.spellbook;
                let place = book.memorised.iter().position(|each| each.form == *form && !each.cast);
                book.memorised.remove(place.ok_or_else(|| refusal!(NotMemorised))?);
                tell!(play, Forgot, *form.name(&book.find(form)?.spell));
            }
            Self::MemoriseYesterdays => {
                let missing = missing_since_yesterday(character);
                tell!(play, MemorisedAgain, missing.len());
                character.spellbook.memorised.extend(missing);
            }
            Self::Cast(form) => {
                let spell = spend(character, form, play)?;
                if spell.carries > 0 {
                    return Err(refusal!(CannotCarry, spell.carries).into());
                }
                tell!(play, Cast, *form.name(&spell));
                begin_duration(character, &spell, form, play)?;
                tell_points(character, play);
            }
            Self::CastThrough(word, form) => {
                let (power, spell) = (spend(character, word, play)?, character.spellbook.find(form)?.spell.clone());
                play.object(character.cannot_carry(&power, form))?;
                tell!(play, CastThrough, *form.name(&spell), power.name);
                begin_duration(character, &spell, form, play)?;
                tell_points(character, play);
            }
        }
        Ok(())
    }
}

pub fn learn(character: &mut Character, spell: &Rc<Spell>, play: &Play) {
    let mut spell = spell.clone();
    // A shipped pack is always at hand, so its long descriptions stay out of the save.
    if play.library.is_shipped(&spell.id) {
        Rc::make_mut(&mut spell).text = Default::default();
    }
    let known = &mut character.spellbook.known;
    match known.iter_mut().find(|known| known.spell.id == spell.id) {
        Some(known) => known.spell = spell,
        None => known.push(Known { spell, cost: None }),
    }
}

/// As much of yesterday's list as is not memorised and still fits.
pub fn missing_since_yesterday(character: &Character) -> Vec<Memorised> {
    let mut trial = character.clone();
    let yesterday = &character.spellbook.yesterday;
    for Memorised { form, .. } in yesterday {
        let count = |list: &[Memorised]| list.iter().filter(|each| each.form == *form).count();
        let book = &trial.spellbook;
        if count(&book.memorised) < count(yesterday) && book.find(form).is_ok() && trial.cannot_memorise(form).is_none()
        {
            trial.spellbook.memorised.push(Memorised { form: form.clone(), cast: false });
        }
    }
    trial.spellbook.memorised.split_off(character.spellbook.memorised.len())
}

/// Pays for a casting, with its slot or its points.
fn spend(character: &mut Character, form: &Form, play: &mut Play) -> Done<Rc<Spell>> {
    let known = character.spellbook.find(form)?.clone();
    play.object(character.cannot_cast(form, &play.rules))?;
    if character.class.casting.uses_points() {
        character.spellbook.spent.points += character.cost_of(&known).unwrap_or(0).min(character.points(&play.rules).0);
    } else if let Some(slot) = character.spellbook.memorised.iter_mut().find(|each| each.form == *form && !each.cast) {
        slot.cast = true;
    }
    Ok(known.spell)
}

/// The clock counts a spell's duration down on its caster.
fn begin_duration(character: &mut Character, spell: &Spell, form: &Form, play: &mut Play) -> Done {
    let rolled = spell.lasts.expression()?.map(|dice| play.roll(Purpose::Duration, &dice)).transpose()?;
    let units = rolled.unwrap_or(0) + spell.lasts_per_level * character.level;
    let seconds = (units * play.rules.seconds(spell.unit)).min(100 * YEAR);
    if seconds > 0 {
        character.life.effects.push(Effect {
            name: form.name(spell).clone(),
            until: Some(play.now + seconds),
            ..Effect::default()
        });
        tell!(play, Lasts, Value::Span(seconds));
    }
    Ok(())
}

fn tell_points(character: &Character, play: &mut Play) {
    if character.class.casting.uses_points() {
        let (left, pool) = character.points(&play.rules);
        tell!(play, PointsLeft, left, pool);
    }
}

/// A new caster's spells: a priest's whole list, or a few at random for a mage, and all slots filled.
pub fn first_spells(character: &mut Character, play: &mut Play) {
    let class = character.class.clone();
    let Some(pack) = play.library.packs.iter().find(|pack| pack.id == "classic").cloned() else { return };
    for level in 1..=9 {
        let wanted = match class.casting {
            Casting::Slots => character.slots_of(level),
            Casting::Points if level <= character.stat(Stat::HighestSpell, &play.rules) => 2,
            _ => 0,
        };
        let mut spells: Vec<&Rc<Spell>> = pack
            .spells
            .iter()
            .filter(|spell| spell.level == level && spell.lists.contains(&class.spell_list))
            .collect();
        while class.spell_list == SpellList::Arcane && spells.len() as i64 > wanted {
            spells.remove(play.cup.below(spells.len()));
        }
        for spell in spells.into_iter().filter(|_| wanted > 0) {
            learn(character, spell, play);
        }
    }
    fill_slots(character);
}

/// Goes round the known spells, one slot at a time.
pub fn fill_slots(character: &mut Character) {
    let forms: Vec<Form> = character.spellbook.known.iter().map(|known| known.forms().swap_remove(0)).collect();
    let rounds = character.slots().into_iter().max().filter(|_| character.class.casting == Casting::Slots).unwrap_or(0);
    for form in forms.iter().cycle().take(forms.len() * rounds as usize) {
        if character.cannot_memorise(form).is_none() {
            character.spellbook.memorised.push(Memorised { form: form.clone(), cast: false });
        }
    }
}
