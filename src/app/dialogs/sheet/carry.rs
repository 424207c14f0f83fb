//! Choosing the spell that a power word or sign carries.

use crate::app::components::effects::use_begin_use;
use crate::app::prelude::*;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::spellbook::SpellForm;
use six_twenties::content::spell::Spell;

fn carriable(character: &Character, power: &Spell) -> Vec<(Arc<Spell>, SpellForm)> {
    let known = character.spellbook.known.iter();
    let forms = known.flat_map(|known| {
        known
            .forms()
            .into_iter()
            .map(|form| (known.spell.clone(), form))
    });
    forms
        .filter(|(_, form)| character.cannot_carry(power, form).is_none())
        .collect()
}

/// Any choice closes it, so it is drawn only once.
#[component]
pub fn Carry(character: Arc<Character>, power: SpellForm) -> impl IntoView {
    let (begin_use, who) = (use_begin_use(), character.id);
    let word = &character.spellbook.find(&power.spell).ok()?.spell;
    let choices = carriable(&character, word);
    let advice = if choices.is_empty() {
        t!(sheet.no_spell_can_carry, carries = word.carries)
    } else {
        t!(sheet.spell_does_carry)
    };
    let row = |(spell, form): (Arc<Spell>, SpellForm)| {
        let title = text(form.name(&spell));
        let origin = Origin::Spell {
            who,
            form,
            through: Some(power.clone()),
            slot: None,
        };
        view! {
            <li>
                <button type="button" class="whole" on:click=move |_| begin_use(origin.clone(), 0)>
                    <Caption title detail=t!(common.level_value, level = spell.level) />
                </button>
            </li>
        }
    };
    let rows = choices.into_iter().map(row).collect_view();
    Some(view! {
        <Leaf title=text(power.name(word))>
            <p class="hint">{advice}</p>
            <ul class="list">{rows}</ul>
        </Leaf>
    })
}
