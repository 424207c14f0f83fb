//! Adding spells to a spellbook, reading them and editing them.

use super::{field, open_on};
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::spell;
use crate::app::widgets::picker;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::spell::Spell;
use six_twenties::engine::Edit;
use six_twenties::units::SpellLevel;

pub fn learn(id: Id) {
    let typed = Signal::new(String::new());
    open_on(id, t!("Learn a spell"), move |character| {
        let wanted = typed.get();
        picker::results(Form::of(&typed), &wanted, EntryKind::Spell, &|found| {
            let Entry::Spell(spell) = &found.entry else {
                return None;
            };
            let known = character
                .spellbook
                .known
                .iter()
                .any(|known| known.spell.id == spell.id);
            let learn = || {
                button(t!("Learn"))
                    .label(t!("Learn {0}", spell.name))
                    .does_here(Command::Learn {
                        who: id,
                        spell: spell.clone(),
                    })
            };
            // Before anything is typed, the class's own list is enough to browse.
            (!wanted.is_empty() || spell.lists.contains(&character.class.spell_list)).then(|| {
                el("li").kid(picker::found_caption(found)).kid(if known {
                    badge(t!("Known"))
                } else {
                    learn()
                })
            })
        })
    });
}

pub fn write_in(who: Id) {
    let id = store::seed().to_string();
    store::write(Command::Learn {
        who,
        spell: Arc::new(Spell {
            id: id.clone(),
            level: SpellLevel(1),
            ..Spell::default()
        }),
    });
    open(who, id, true);
}

pub fn open(who: Id, id: String, editing: bool) {
    open_on(who, t!("Spell"), move |character| {
        let Ok(known) = character.spellbook.find(&id) else {
            return nothing();
        };
        let own = packs::library().unabridged_spell(&known.spell);
        let (to_edit, to_price) = (id.clone(), id.clone());
        let cost = saving(known.cost, move |cost| Command::SetSpellCost {
            who,
            spell: to_price.clone(),
            cost,
        });
        let usual = character.cost_of(known).unwrap_or(1);
        let tools = buttons()
            .when(!editing, || {
                action(Icon::Edit, t!("Edit")).tap(move || open(who, to_edit.clone(), true))
            })
            .kid(action(Icon::Bin, t!("Remove")).does(Command::Unlearn {
                who,
                spell: id.clone(),
            }));
        let form = saving(own.clone(), move |spell| Command::EditSpell {
            who,
            spell: Arc::new(spell),
        });
        stack()
            .kid(tag("h3", text(&own.name)))
            .when(character.class.casting.uses_points(), || {
                optional_stepper(t!("Cost in points"), cost, AMOUNT, usual)
            })
            .when(own.text.is_empty() && !editing, packs::status)
            .kid(if editing {
                spell::editor(&form)
            } else {
                spell::describe(&own)
            })
            .kid(tools)
    });
}

pub fn slot_fields(character: &Character) -> Node {
    let mut slots = character.slots();
    slots.resize(SpellLevel::HIGHEST.0 as usize, 0);
    let typed = field(character, slots, Edit::Slots);
    let entries = (1..)
        .zip(typed.each())
        .map(|(level, slots): (i64, _)| number(t!("Level {0}", level), slots, 0..=99));
    let overruled = !character.spellbook.slots.is_empty();
    fold(t!("Slots"))
        .kid(fields().class("narrow").kids(entries))
        .when(overruled, || {
            button(t!("Go back to the class’s table")).tap(move || typed.set(Vec::new()))
        })
}
