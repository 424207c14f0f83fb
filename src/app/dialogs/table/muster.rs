//! Bringing monsters into a fight, or into a prepared encounter.

use crate::app::components::library::{FoundCaption, Picker};
use crate::app::components::paste::{Destination, PastedMonsters};
use crate::app::components::table::{BlockFields, DEEPEST_LEVEL};
use crate::app::prelude::*;
use six_twenties::campaign::encounter::Troop;
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::dice::Notation;
use six_twenties::formats::stat_blocks::StatBlock;

#[component]
pub fn AddMonsters() -> impl IntoView {
    view! {
        <Leaf title=t!(common.add_monsters)>
            <LinkButton href=Destination::Fight.href() icon=Icon::Copy>{t!(blocks.paste)}</LinkButton>
            <MonsterPicker on_choose=into_the_fight() />
        </Leaf>
    }
}

#[component]
pub fn TypeMonster() -> impl IntoView {
    view! {
        <Leaf title=t!(common.type_one)>
            <TypedMonster verb=t!(table.into_the_fight) on_choose=into_the_fight() />
        </Leaf>
    }
}

fn into_the_fight() -> Callback<Troop> {
    let (game, toasts) = (use_game(), use_toasts());
    Callback::new(move |troop: Troop| match troop.check() {
        Ok(()) => game.dispatch(Command::AddMonsters { troop }),
        Err(invalid) => toasts.refuse(&invalid.within(&*t!(common.how_many))),
    })
}

#[component]
pub fn MonsterPicker(on_choose: Callback<Troop>) -> impl IntoView {
    let game = use_game();
    let typed = Model::draft(String::new());
    let muster = Memo::new(move |_| game.library().read_muster(&typed.get()));
    let number = Memo::new(move |_| muster.get().0);
    let wanted = Signal::derive(move || muster.get().1);
    let row =
        Callback::new(move |found| view! { <MonsterRow found number on_choose /> }.into_any());
    view! {
        <p class="hint">{t!(table.type_name_number_name)}</p>
        <Picker kind=EntryKind::Monster typed wanted row />
    }
}

/// Unless a number was typed, it offers one monster, or as many as usually appear.
#[component]
fn MonsterRow(
    found: Found,
    number: Memo<Option<Notation>>,
    on_choose: Callback<Troop>,
) -> impl IntoView {
    let Entry::Monster(monster) = found.entry.clone() else {
        return None;
    };
    let usual_label = join!("{0} {1}", monster.appearing.0, monster.name);
    let monster = StoredValue::new(monster);
    let wanted = move || number.get().unwrap_or("1".into());
    let usual = move || monster.get_value().appearing.clone();
    let add = move |number| {
        on_choose.run(Troop {
            monster: monster.get_value(),
            number,
            ..Troop::default()
        })
    };
    Some(view! {
        <li>
            <button type="button" class="whole" on:click=move |_| add(wanted())>
                <FoundCaption found />
                <span class="tally">{move || join!("×{0}", wanted().0)}</span>
            </button>
            <Show when=move || number.read().is_none() && usual() != wanted()>
                <Button attr:aria-label=usual_label.clone() on:click=move |_| add(usual())>{usual().0}</Button>
            </Show>
        </li>
    })
}

#[component]
pub fn TypedMonster(verb: String, on_choose: Callback<Troop>) -> impl IntoView {
    let block = Model::draft(StatBlock::plain());
    let add = move || {
        let mut troop = block.get().troop;
        if troop.monster.name.is_empty() {
            Arc::make_mut(&mut troop.monster).name = t!(common.monster).as_str().into();
        }
        on_choose.run(troop);
    };
    view! {
        <div class="stack" role="group" aria-label=t!(common.monster)>
            <BlockFields block />
            <DoneButton on_done=add>{verb}</DoneButton>
        </div>
    }
}

/// For the editor of an encounter, whose draft stays in view.
#[component]
pub fn PasteMonsters(on_choose: Callback<Troop>) -> impl IntoView {
    let pasted = RwSignal::new(String::new());
    let style = Model::draft(None);
    let accept = Callback::new(move |troops: Signal<Vec<Troop>>| {
        let add = move || {
            troops
                .get()
                .into_iter()
                .for_each(|troop| on_choose.run(troop))
        };
        view! { <DoneButton on_done=add>{t!(table.into_the_encounter)}</DoneButton> }.into_any()
    });
    view! {
        <Field label=t!(blocks.stat_blocks)>
            <textarea
                rows="5"
                spellcheck="false"
                placeholder=t!(blocks.paste_hint)
                on:input=move |event| pasted.set(event_target_value(&event))
            />
        </Field>
        <Show when=move || !pasted.read().trim().is_empty()>
            <PastedMonsters pasted=pasted.into() style accept />
        </Show>
    }
}

#[component]
pub fn DungeonEncounter() -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let key = move |depth: i64| {
        let roll = move |_| {
            game.dispatch_then(Command::DungeonEncounter { depth }, move || {
                router.go(Route::Fight)
            })
        };
        view! { <Button on:click=roll>{text(&depth)}</Button> }
    };
    view! {
        <Leaf title=t!(table.dungeon_level)>
            <WithPacks>
                <div class="keys">{(1..=DEEPEST_LEVEL).map(key).collect_view()}</div>
            </WithPacks>
        </Leaf>
    }
}
