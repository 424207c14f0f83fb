//! Bringing monsters into a fight.

use crate::app::components::library::{FoundCaption, Picker, deriving};
use crate::app::prelude::*;
use six_twenties::content::library::Found;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::dice::Notation;

const DEEPEST_LEVEL: i64 = 10;

#[component]
pub fn AddMonsters() -> impl IntoView {
    let game = use_game();
    let typed = Model::draft(String::new());
    let muster = Memo::new(move |_| game.library().read_muster(&typed.get()));
    let number = Memo::new(move |_| muster.get().0);
    let wanted = Signal::derive(move || muster.get().1);
    let row = Callback::new(move |found| view! { <MonsterRow found number /> }.into_any());
    view! {
        <Leaf title=t!("Add monsters")>
            <p class="hint">{t!("Type a name, or a number and a name, as in “1d6 wights”.")}</p>
            <Picker kind=EntryKind::Monster typed wanted row />
        </Leaf>
    }
}

/// Unless a number was typed, it offers one monster, or as many as usually appear.
#[component]
fn MonsterRow(found: Found, number: Memo<Option<Notation>>) -> impl IntoView {
    let game = use_game();
    let Entry::Monster(monster) = found.entry.clone() else {
        return None;
    };
    let usual_label = join!("{0} {1}", monster.appearing.0, monster.name);
    let monster = StoredValue::new(monster);
    let wanted = move || number.get().unwrap_or("1".into());
    let usual = move || monster.get_value().appearing.clone();
    let add = move |number| {
        game.dispatch(Command::AddMonsters {
            monster: monster.get_value(),
            number,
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
pub fn TypeMonster() -> impl IntoView {
    let game = use_game();
    let (monster, number) = (
        Model::draft(Monster::plain()),
        Model::draft(Notation::from("1")),
    );
    let rank = deriving(monster);
    let attack = part!(monster.attacks).at(0);
    let add = move || {
        let mut monster = monster.get();
        if monster.name.is_empty() {
            monster.name = t!("Monster").as_str().into();
        }
        game.dispatch(Command::AddMonsters {
            monster: Arc::new(monster),
            number: number.get(),
        });
    };
    view! {
        <Leaf title=t!("Type one in")>
            <div class="fields">
                <WordsField label=t!("Name") value=part!(monster.name) />
                <DiceField label=t!("How many") value=number />
                <Stepper label=t!("Hit dice") value=part!(rank.hit_dice) range=LEVEL />
                <Stepper label=t!("Armour class") value=in_style(part!(monster.ac.0)) range=MODIFIER />
                <DiceField label=t!("Damage") value=part!(attack.damage) />
                <EnumSelect label=t!("Weapon type") value=part!(attack.weapon) />
                <EnumSegments label=t!("Armour") value=part!(monster.armour) />
            </div>
            <DoneButton on_done=add>{t!("Into the fight")}</DoneButton>
        </Leaf>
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
        <Leaf title=t!("Dungeon level")>
            <WithPacks>
                <div class="keys">{(1..=DEEPEST_LEVEL).map(key).collect_view()}</div>
            </WithPacks>
        </Leaf>
    }
}
