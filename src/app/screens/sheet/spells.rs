//! Adding spells to a spellbook, reading them and editing them.

use super::{form, open_on};
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::spell;
use crate::app::widgets::picker;
use six_twenties::campaign::commands::magic::Magic;
use six_twenties::content::levels::HIGHEST_SPELL_LEVEL;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::spell::Spell;

pub fn learn(id: Id) {
    let typed = Signal::new(String::new());
    open_on(id, t!("Learn a spell"), move |character| {
        let wanted = typed.get();
        picker::results(Form::of(&typed), &wanted, EntryKind::Spell, &|found| {
            let Entry::Spell(spell) = &found.entry else { return None };
            let known = character.spellbook.known.iter().any(|known| known.spell.id == spell.id);
            let learn =
                || button(t!("Learn")).label(t!("Learn {0}", spell.name)).does_here(Magic::Learn(spell.clone()).by(id));
            // Before anything is typed, the class's own list is enough to browse.
            (!wanted.is_empty() || spell.lists.contains(&character.class.spell_list)).then(|| {
                el("li").kid(picker::found_caption(found)).kid(if known { badge(t!("Known")) } else { learn() })
            })
        })
    });
}

pub fn write_in(id: Id) {
    store::write(Magic::Learn(Rc::new(Spell { id: store::seed().to_string(), level: 1, ..Spell::default() })).by(id));
    if let Ok(character) = campaign().character(id) {
        open(id, character.spellbook.known.len().saturating_sub(1), true);
    }
}

pub fn open(id: Id, place: usize, editing: bool) {
    open_on(id, t!("Spell"), move |character| {
        let form = form(character);
        let Some(known) = part!(form.spellbook.known).each().into_iter().nth(place) else { return nothing() };
        let own = &known.value.spell;
        let description = match packs::library().find(&own.id).map(|found| found.entry) {
            Ok(Entry::Spell(shipped)) if own.text.is_empty() => shipped.text.clone(),
            _ => own.text.clone(),
        };
        let usual = character.cost_of(&known.value).unwrap_or(1);
        let tools = buttons()
            .when(!editing, || action(Icon::Edit, t!("Edit")).tap(move || open(id, place, true)))
            .kid(action(Icon::Bin, t!("Remove")).does(Magic::Unlearn(place).by(id)));
        stack()
            .kid(tag("h3", text(&own.name)))
            .when(character.class.casting.uses_points(), || {
                optional_stepper(t!("Cost in points"), part!(known.cost), AMOUNT, usual)
            })
            .when(description.is_empty() && !editing, packs::status)
            .kid(if editing { spell::editor(&part!(known.spell).inner()) } else { spell::describe(own, &description) })
            .kid(tools)
    });
}

pub fn slot_fields(form: &Form<Character>) -> Node {
    let mut slots = form.value.slots();
    slots.resize(HIGHEST_SPELL_LEVEL, 0);
    let typed = form.part(slots, |character, slots| character.spellbook.slots = slots);
    let entries = (1..).zip(typed.each()).map(|(level, slots): (i64, _)| number(t!("Level {0}", level), slots, 0..=99));
    let overruled = !form.value.spellbook.slots.is_empty();
    fold(t!("Slots"))
        .kid(fields().class("narrow").kids(entries))
        .when(overruled, || button(t!("Go back to the class’s table")).tap(move || typed.set(Vec::new())))
}
