//! Bringing monsters into a fight, or into a prepared encounter.

use crate::app::components::library::{FoundCaption, Picker, deriving};
use crate::app::components::table::DEEPEST_LEVEL;
use crate::app::prelude::*;
use six_twenties::campaign::encounter::Troop;
use six_twenties::content::library::Found;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::dice::Notation;

#[component]
pub fn AddMonsters() -> impl IntoView {
    view! {
        <Leaf title=t!(common.add_monsters)>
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
    let (monster, number) = (
        Model::draft(Monster::plain()),
        Model::draft(Notation::from("1")),
    );
    let rank = deriving(monster);
    let attack = part!(monster.attacks).at(0);
    let add = move || {
        let mut monster = monster.get();
        if monster.name.is_empty() {
            monster.name = t!(common.monster).as_str().into();
        }
        on_choose.run(Troop {
            monster: Arc::new(monster),
            number: number.get(),
            ..Troop::default()
        });
    };
    view! {
        <div class="stack" role="group" aria-label=t!(common.monster)>
            <div class="fields">
                <WordsField label=t!(common.name) value=part!(monster.name) />
                <DiceField label=t!(common.how_many) value=number />
                <Stepper label=t!(common.hit_dice) value=part!(rank.hit_dice) range=LEVEL />
                <Stepper label=t!(common.armour_class) value=in_style(part!(monster.ac.0)) range=MODIFIER />
                <DiceField label=t!(common.damage) value=part!(attack.damage) />
                <EnumSelect label=t!(common.weapon_type) value=part!(attack.weapon) />
                <EnumSegments label=t!(common.armour) value=part!(monster.armour) />
            </div>
            <DoneButton on_done=add>{verb}</DoneButton>
        </div>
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
