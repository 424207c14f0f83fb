//! Naming the spell on a scroll that can hold any.

use crate::app::components::effects::use_begin_use;
use crate::app::components::library::{FoundCaption, Picker};
use crate::app::prelude::*;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::spellbook::SpellForm;
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, EntryKind};

#[component]
pub fn ScrollSpell(who: Id, gear: Id) -> impl IntoView {
    let row = Callback::new(move |found: Found| view! { <Row who gear found /> }.into_any());
    view! {
        <p class="hint">{t!(effects.spell_read)}</p>
        <Picker kind=EntryKind::Spell typed=Model::draft(String::new()) row />
    }
}

#[component]
fn Row(who: Id, gear: Id, found: Found) -> impl IntoView {
    let begin_use = use_begin_use();
    let Entry::Spell(spell) = found.entry.clone() else {
        return None;
    };
    let id = StoredValue::new(spell.id.clone());
    let read = move |reversed| {
        let spell = Some(SpellForm {
            spell: id.get_value(),
            reversed,
        });
        begin_use(Origin::Item { who, gear, spell }, 0);
    };
    let reversed = (!spell.reversed.is_empty()).then(|| {
        let label = join!("{0}: {1}", t!(common.reversed), spell.reversed);
        view! { <Button attr:aria-label=label on:click=move |_| read(true)>{t!(common.reversed)}</Button> }
    });
    Some(view! {
        <li>
            <button type="button" class="whole" on:click=move |_| read(false)>
                <FoundCaption found />
            </button>
            {reversed}
        </li>
    })
}
