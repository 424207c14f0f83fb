//! Adding spells to a spellbook, reading them and editing them.

use crate::app::components::library::{FoundCaption, Picker, SpellDescription, SpellEditor};
use crate::app::prelude::*;
use crate::app::state::game::seed;
use six_twenties::campaign::spellbook::KnownSpell;
use six_twenties::content::library::{Found, Library};
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::spell::Spell;
use six_twenties::units::SpellLevel;
use std::collections::BTreeSet;

/// The ids of the spells on the character's own lists, in its own game.
fn own_spells(character: &Character, library: &Library) -> BTreeSet<String> {
    let pools = character.pools().into_iter();
    let spells = pools.flat_map(|pool| library.spells_of(&character.game, pool.list));
    spells.map(|spell| spell.id.clone()).collect()
}

#[component]
pub fn Learn(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let (typed, lists) = (Model::draft(String::new()), Model::draft(0));
    // Its first option is any level.
    let level = Model::draft(0_usize);
    let levels = [t!(magic.any_level)]
        .into_iter()
        .chain(SpellLevel::all().map(spell_level));
    let levels = Vec::from_iter(levels);
    let own = Memo::new(move |_| own_spells(&character.read(), &game.library()));
    let repertoire = Memo::new(move |_| character.read().repertoire(&game.library()));
    let power_words = Memo::new(move |_| game.rules().power_words);
    let is_own = move |spell: &Spell| {
        own.read().contains(&spell.id) || (spell.is_power_spell() && power_words.get())
    };
    // A name that is typed is looked for in every list.
    let admits = Callback::new(move |found: Found| {
        let Entry::Spell(spell) = found.entry else {
            return false;
        };
        let wanted = level
            .get()
            .checked_sub(1)
            .and_then(|place| SpellLevel::all().nth(place));
        wanted.is_none_or(|level| level == spell.level)
            && (lists.get() == 1 || !typed.get().is_empty() || is_own(&spell))
    });
    let rank = Callback::new(move |found: Found| match found.entry {
        Entry::Spell(spell) if is_own(&spell) && typed.get().is_empty() => spell.level.0,
        Entry::Spell(spell) if is_own(&spell) => 0,
        _ => i64::MAX,
    });
    let row = Callback::new(move |found: Found| {
        view! { <Lesson character repertoire found /> }.into_any()
    });
    view! {
        <Leaf title=t!(sheet.learn_a_spell)>
            <div class="fields">
                <Select label=t!(magic.lists_shown) options=vec![t!(magic.own_lists), t!(magic.all_lists)] value=lists />
                <Select label=t!(library.spell_level) options=levels value=level />
            </div>
            <Picker kind=EntryKind::Spell typed admits rank row />
        </Leaf>
    }
}

#[component]
fn Lesson(
    character: Signal<Arc<Character>>,
    repertoire: Memo<Vec<KnownSpell>>,
    found: Found,
) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let Entry::Spell(spell) = found.entry.clone() else {
        return None;
    };
    let spell = StoredValue::new(spell);
    let is_new = move || {
        let id = &spell.read_value().id;
        repertoire.read().iter().all(|known| known.spell.id != *id)
    };
    let status = move || match character.read().spellbook.find(&spell.read_value().id) {
        Ok(_) => t!(sheet.known),
        Err(_) => t!(magic.granted),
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
            <Show when=is_new fallback=move || view! { <span class="badge">{status}</span> }>
                <Button attr:aria-label=t!(sheet.learn_name, name = spell.get_value().name) on:click=learn>{t!(sheet.learn)}</Button>
            </Show>
        </li>
    })
}

#[component]
pub fn OwnSpell(character: Signal<Arc<Character>>, id: String) -> impl IntoView {
    let (game, id) = (use_game(), StoredValue::new(id));
    let known = move || {
        character
            .read()
            .spellbook
            .find(&id.read_value())
            .ok()
            .cloned()
    };
    // A priest's spell is only read, until memorising it gives the sheet a copy.
    let granted = move || {
        let spell = game.library().spell(&id.read_value()).ok()?;
        Some(view! {
            <h3>{text(&spell.name)}</h3>
            <SpellDescription spell />
        })
    };
    view! {
        <Leaf title=t!(common.spell)>
            <Given value=known fallback=granted let:known>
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
        <Show when=move || character.read().casting().uses_points()>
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
