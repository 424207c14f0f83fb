//! A caster's spells, what is memorised, and the slots for it.

use super::names::Index;
use super::remark::{Field, Remark};
use super::sheet::{Document, joined};
use crate::campaign::character::Character;
use crate::campaign::spellbook::{Memorised, SpellForm};
use crate::content::class::Casting;
use crate::content::library::Library;
use crate::content::spell::{Spell, SpellList};
use crate::formats::fingerprint;
use crate::units::SpellLevel;
use std::sync::Arc;
use strum::VariantArray;

const HIGHEST_LEVEL: i64 = 9;

/// Each spell under its name, and again, marked, under that of its reversed form.
type Forms = Index<(Arc<Spell>, bool)>;

pub fn learn(character: &mut Character, actor: Document, items: &[Document], library: &Library) {
    let lists = SpellList::VARIANTS.iter();
    let spells = lists.flat_map(|list| library.spells_of(&character.game, *list));
    let forms = spells.flat_map(|spell| [(spell.clone(), false), (spell, true)]);
    let forms = Index::of(forms, |(spell, reversed)| {
        if *reversed {
            &spell.reversed
        } else {
            &spell.name
        }
    });
    for &written in items.iter().filter(|item| item.kind() == "spell") {
        let own_list =
            (character.casting() != Casting::None).then(|| character.caster().class.spell_list);
        let list = own_list.or_else(|| SpellList::suggested_by(&written.text("/class")));
        let list = list.unwrap_or_default();
        if own_list.is_none() {
            let class = Arc::make_mut(&mut character.class);
            (class.casting, class.spell_list) = (Casting::Slots, list);
        }
        let (spell, reversed) = spell(written, list, &forms);
        let form = SpellForm {
            spell: spell.id.clone(),
            reversed,
        };
        // Foundry's `cast` is the castings that are left.
        let [memorised, left] = ["/memorized", "/cast"]
            .map(|pointer| written.number(pointer, Field::Slots, 0..=20).unwrap_or(0));
        let book = &mut character.spellbook;
        book.learn(spell);
        book.memorised
            .extend((0..memorised.max(left)).map(|place| Memorised {
                form: form.clone(),
                cast: place >= left,
            }));
    }
    copy_slots(character, actor);
}

fn spell(written: Document, list: SpellList, forms: &Forms) -> (Arc<Spell>, bool) {
    let name = written.name();
    let level = written
        .number("/lvl", Field::Level, 1..=HIGHEST_LEVEL)
        .map(SpellLevel);
    let distance = |(spell, _): &&(Arc<Spell>, bool)| {
        (!spell.lists.contains(&list), Some(spell.level) != level)
    };
    if let Some((spell, reversed)) = forms.find(&name).entries.into_iter().min_by_key(distance) {
        let mut spell = spell.clone();
        if let Some(level) = level.filter(|level| *level != spell.level) {
            Arc::make_mut(&mut spell).level = level;
        }
        return (spell, *reversed);
    }
    written.remark(Remark::WrittenSpell { name: name.clone() });
    let level = level.unwrap_or(SpellLevel(1));
    let text = joined(
        [written.prose("/description"), written.text("/roll")],
        "\n\n",
    );
    let spell = Spell {
        id: format!("foundry/{}", fingerprint(&format!("{} {name}", level.0))),
        name: name.as_str().into(),
        level,
        lists: vec![list],
        range: written.text("/range").as_str().into(),
        duration: written.text("/duration").as_str().into(),
        text: text.as_str().into(),
        ..Spell::default()
    };
    written.drop_unless("", "/save", Field::SaveOnHit);
    (Arc::new(spell), false)
}

/// Slots that are the class's own are left to follow its level.
fn copy_slots(character: &mut Character, actor: Document) {
    let at = |level| actor.number(&format!("/spells/{level}/max"), Field::Slots, 0..=99);
    let mut slots = Vec::from_iter((1..=HIGHEST_LEVEL).map(|level| at(level).unwrap_or(0)));
    while slots.pop_if(|count| *count == 0).is_some() {}
    if slots.is_empty() || !actor.is("/spells/enabled") {
        return;
    }
    if character.casting() == Casting::None {
        Arc::make_mut(&mut character.class).casting = Casting::Slots;
    }
    let is_usual = character.pools().first().is_some_and(|pool| {
        pool.highest().0 == slots.len() as i64 && pool.slots.starts_with(&slots)
    });
    if !is_usual {
        character.spellbook.slots = vec![slots];
    }
}
