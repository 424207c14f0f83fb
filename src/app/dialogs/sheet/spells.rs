//! Adding spells to a spellbook, reading them and editing them.

use crate::app::components::library::{FoundCaption, Picker, SpellDescription, SpellEditor};
use crate::app::prelude::*;
use crate::app::state::game::seed;
use six_twenties::campaign::spellbook::KnownSpell;
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::spell::Spell;
use six_twenties::units::SpellLevel;

#[component]
pub fn Learn(character: Signal<Arc<Character>>) -> impl IntoView {
    let typed = Model::draft(String::new());
    let list = Memo::new(move |_| character.read().class.spell_list);
    // Before anything is typed, the class's own list is enough to browse.
    let admits = Callback::new(move |found: Found| {
        !typed.get().is_empty()
            || matches!(found.entry, Entry::Spell(spell) if spell.lists.contains(&list.get()))
    });
    let row = Callback::new(move |found: Found| view! { <Lesson character found /> }.into_any());
    view! {
        <Leaf title=t!(sheet.learn_a_spell)>
            <Picker kind=EntryKind::Spell typed admits row />
        </Leaf>
    }
}

#[component]
fn Lesson(character: Signal<Arc<Character>>, found: Found) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let Entry::Spell(spell) = found.entry.clone() else {
        return None;
    };
    let spell = StoredValue::new(spell);
    let is_new = move || {
        character
            .read()
            .spellbook
            .find(&spell.read_value().id)
            .is_err()
    };
    let learn = move |_| {
        game.dispatch_here(Command::Learn {
            cost: None,
            who,
            spell: spell.get_value(),
        })
    };
    Some(view! {
        <li>
            <FoundCaption found />
            <Show when=is_new fallback=|| view! { <span class="badge">{t!(sheet.known)}</span> }>
                <Button attr:aria-label=t!(sheet.learn_name, name = spell.get_value().name) on:click=learn>{t!(sheet.learn)}</Button>
            </Show>
        </li>
    })
}

#[component]
pub fn OwnSpell(character: Signal<Arc<Character>>, id: String) -> impl IntoView {
    let known = move || character.read().spellbook.find(&id).ok().cloned();
    view! {
        <Leaf title=t!(common.spell)>
            <Given value=known let:known>
                <Particulars character known />
            </Given>
        </Leaf>
    }
}

#[component]
fn Particulars(character: Signal<Arc<Character>>, known: Signal<KnownSpell>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let is_editing = RwSignal::new(false);
    let id = move || known.read().spell.id.clone();
    let spell = Memo::new(move |_| Arc::new(game.library().unabridged_spell(&known.read().spell)));
    let edited = game.model(
        move || Spell::clone(&spell.read()),
        move |mut edited: Spell| {
            let before = spell.get_untracked();
            edited.own_effects |= edited.effects != before.effects
                || edited.reversed_effects != before.reversed_effects;
            Command::EditSpell {
                who,
                spell: Arc::new(edited),
            }
        },
    );
    let cost = game.model(
        move || known.read().cost,
        move |cost| Command::SetSpellCost {
            who,
            spell: id(),
            cost,
        },
    );
    let remove = move |_| game.dispatch(Command::Unlearn { who, spell: id() });
    let description = move || {
        view! {
            <Show when=move || spell.read().text.is_empty()>
                <PackStatus />
            </Show>
            <SpellDescription spell />
        }
    };
    view! {
        <h3>{move || text(&spell.read().name)}</h3>
        <CostField character known value=cost />
        <Show when=move || is_editing.get() fallback=description>
            <SpellEditor value=edited />
        </Show>
        <div class="buttons">
            <Show when=move || !is_editing.get()>
                <Button icon=Icon::Edit on:click=move |_| is_editing.set(true)>{t!(common.edit)}</Button>
            </Show>
            <Button icon=Icon::Bin on:click=remove>{t!(common.remove)}</Button>
        </div>
    }
}

/// Nothing, for a caster who has no points.
#[component]
fn CostField(
    character: Signal<Arc<Character>>,
    known: Signal<KnownSpell>,
    value: Model<Option<i64>>,
) -> impl IntoView {
    let usual = move || character.read().cost_of(&known.read()).unwrap_or(1);
    view! {
        <Show when=move || character.read().class.casting.uses_points()>
            <OptionalStepper label=t!(sheet.cost_in_points) value range=AMOUNT start=usual />
        </Show>
    }
}

#[component]
pub fn NewSpell(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, toasts, who) = (use_game(), use_toasts(), character.read_untracked().id);
    let draft = Model::draft(Spell {
        id: seed().to_string(),
        level: SpellLevel(1),
        ..Spell::default()
    });
    let cost = Model::draft(None);
    let known = Signal::derive(move || KnownSpell {
        spell: Arc::new(draft.get()),
        cost: cost.get(),
    });
    let add = move || {
        let KnownSpell { spell, cost } = known.get();
        if text(&spell.name).trim().is_empty() {
            return toasts.refuse(&t!(common.give_name_first));
        }
        game.dispatch(Command::Learn { who, cost, spell });
    };
    view! {
        <Leaf title=t!(common.spell)>
            <CostField character known value=cost />
            <SpellEditor value=draft />
            <DoneButton on_done=add>{t!(common.done)}</DoneButton>
        </Leaf>
    }
}
