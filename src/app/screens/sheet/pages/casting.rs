//! The way of casting, what hinders it, and slots that are typed in.

use crate::app::components::lists::{none_or, optional_place};
use crate::app::prelude::*;
use six_twenties::content::class::{Casting, Class};
use six_twenties::units::{Ability, SpellLevel};

/// The class that decides how the character casts.
pub fn caster_model(character: Signal<Arc<Character>>) -> Model<Class> {
    let game = use_game();
    let own = Memo::new(move |_| character.read().caster().class);
    let unabridged = Memo::new(move |_| game.library().unabridged_class(&own.read()));
    game.model(
        move || unabridged.get(),
        move |class| Command::Edit {
            who: character.read().id,
            edit: Edit::Class {
                place: character.read().caster_place(),
                class: Arc::new(class),
            },
        },
    )
}

#[component]
pub fn Setup(character: Signal<Arc<Character>>, class: Model<Class>) -> impl IntoView {
    let game = use_game();
    let silenced = game.field(
        character,
        |character| character.spellbook.silenced,
        Edit::Silenced,
    );
    let bound = game.field(
        character,
        |character| character.spellbook.bound,
        Edit::Bound,
    );
    let casting = part!(class.casting);
    let pools = Memo::new(move |_| match casting.get() {
        Casting::Slots | Casting::Prepared => character.read().pools().len(),
        _ => 0,
    });
    view! {
        <Card title=t!(common.casting)>
            <div class="fields">
                <Toggle label=t!(common.silenced) value=silenced />
                <Toggle label=t!(sheet.bound) value=bound />
            </div>
            <EnumSelect label=t!(common.casts_by) value=casting />
            <Show when=move || casting.get() == Casting::Prepared>
                <PreparedFields class />
            </Show>
            <For each=move || 0..pools.get() key=|pool| *pool let:pool>
                <SlotFields character pool />
            </For>
        </Card>
    }
}

#[component]
fn PreparedFields(class: Model<Class>) -> impl IntoView {
    let ability = optional_place(part!(class.spell_ability), Ability::VARIANTS);
    let options = none_or(t!(magic.no_ability), Ability::VARIANTS);
    let prepares = class.part(
        |class| class.levels_per_spell > 0,
        |class, prepares| class.levels_per_spell = i64::from(prepares),
    );
    view! {
        <Select label=t!(magic.spell_ability) options value=ability />
        <Toggle label=t!(magic.prepares) value=prepares />
    }
}

#[component]
fn SlotFields(character: Signal<Arc<Character>>, pool: usize) -> impl IntoView {
    const LEVELS: usize = SpellLevel::HIGHEST.0 as usize;
    let pools = Memo::new(move |_| character.read().pools());
    let of_every_level = move || {
        let own = pools.get().into_iter().nth(pool);
        let mut slots = own.map(|pool| pool.slots).unwrap_or_default();
        slots.resize(LEVELS, 0);
        slots
    };
    let slots = use_game().model(of_every_level, move |slots| Command::Edit {
        who: character.read().id,
        edit: Edit::Slots { pool, slots },
    });
    let title = move || {
        let pools = pools.get();
        match pools.get(pool) {
            Some(own) if pools.len() > 1 => t!(magic.slots_of_list, list = own.list),
            _ => t!(common.slots),
        }
    };
    let is_typed = move || {
        let typed = &character.read().spellbook.slots;
        typed.get(pool).is_some_and(|slots| !slots.is_empty())
    };
    let field = |place: usize| {
        view! { <NumberField label=t!(common.level, level = place + 1) value=slots.at(place) range=0..=99 /> }
    };
    let fields = (0..LEVELS).map(field).collect_view();
    view! {
        <Fold title>
            <div class="fields narrow">{fields}</div>
            <Show when=is_typed>
                <Button on:click=move |_| _ = slots.set(Vec::new())>{t!(sheet.go_back_classs_table)}</Button>
            </Show>
        </Fold>
    }
}
