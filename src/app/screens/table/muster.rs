//! Bringing monsters into a fight.

use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::monster_editor;
use crate::app::widgets::picker;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::dice::Notation;

pub fn ways() -> Node {
    buttons()
        .kid(
            action(Icon::Library, t!("Add monsters"))
                .class_if(campaign().fight.is_none(), "primary")
                .tap(from_library),
        )
        .kid(action(Icon::Edit, t!("Type one in")).tap(type_in))
        .kid(action(Icon::Dice, t!("Dungeon encounter")).tap(stock))
}

fn from_library() {
    dialog::edit(t!("Add monsters"), String::new(), |typed| {
        let (number, name) = packs::library().read_muster(&typed.value);
        let results = picker::results(typed, &name, EntryKind::Monster, &|found| {
            let Entry::Monster(monster) = &found.entry else {
                return None;
            };
            let add = |number: &Notation| Command::AddMonsters {
                monster: monster.clone(),
                number: number.clone(),
            };
            let (wanted, usual) = (number.clone().unwrap_or("1".into()), &monster.appearing);
            let whole = bare_button("whole")
                .kid(picker::found_caption(found))
                .kid(span("tally", join!("×{0}", wanted.0)))
                .does(add(&wanted));
            Some(
                el("li")
                    .kid(whole)
                    .when(number.is_none() && *usual != wanted, || {
                        button(text(&usual.0))
                            .label(join!("{0} {1}", usual.0, monster.name))
                            .does(add(usual))
                    }),
            )
        });
        stack()
            .kid(hint(t!(
                "Type a name, or a number and a name, as in “1d6 wights”."
            )))
            .kid(results)
    });
}

fn type_in() {
    dialog::edit(
        t!("Type one in"),
        (Monster::plain(), Notation::from("1")),
        |draft| {
            let form = part!(draft.0);
            let rank = monster_editor::deriving(&form);
            let entries = fields()
                .kid(words(t!("Name"), part!(form.name)))
                .kid(amount(t!("How many"), part!(draft.1)))
                .kid(stepper(t!("Hit dice"), part!(rank.hit_dice), LEVEL))
                .kid(stepper(
                    t!("Armour class"),
                    in_style(part!(form.ac.0)),
                    MODIFIER,
                ))
                .kid(amount(t!("Damage"), part!(form.attacks[0].damage)))
                .kid(menu(t!("Weapon type"), part!(form.attacks[0].weapon)))
                .kid(choice(t!("Armour"), part!(form.armour)));
            let mut monster = (*form.value).clone();
            if monster.name.is_empty() {
                monster.name = (*t!("Monster")).into();
            }
            stack()
                .kid(entries)
                .kid(
                    button(t!("Into the fight"))
                        .primary()
                        .does(Command::AddMonsters {
                            monster: Arc::new(monster),
                            number: draft.value.1.clone(),
                        }),
                )
        },
    );
}

pub fn stock() {
    dialog::open(t!("Dungeon level"), || {
        let level = |level: i64| {
            button(text(&level)).does_then(Command::DungeonEncounter { depth: level }, || {
                address::go(Link::parse("fight"))
            })
        };
        packs::with_basics(&|_| div("keys").kids((1..=10).map(level)))
    });
}
