//! The page where everything can be typed, in the order of a paper sheet.

use super::stats::{armour_fields, stat_field, workings};
use super::{address, class_form, field, open_on, weapons};
use crate::app::prelude::*;
use crate::app::screens::create;
use crate::app::{later, packs};
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Class;
use six_twenties::engine::Edit;
use six_twenties::formats::export::Export;
use six_twenties::rules::coins::Coin;
use six_twenties::units::{Ability, Level, SavingThrow};

pub fn view(character: &Arc<Character>) -> Node {
    let class = class_form(character);
    let basics = fields()
        .kid(name(character))
        .kid(words(t!("Class"), part!(class.name)))
        .kid(number(
            t!("Level"),
            field(character, character.level.0, |level| {
                Edit::Level(Level(level))
            }),
            LEVEL,
        ))
        .kid(number(
            t!("XP"),
            field(character, character.xp, Edit::Xp),
            FORTUNE,
        ))
        .kid(hit_die(&class))
        .kid(full_hit_points(character))
        .kid(coins(character, Coin::Gold));
    let combat = fields()
        .kid(stat_field(t!("Armour class"), character, Stat::ArmourClass))
        .kid(stat_field(level_bonus_label(), character, Stat::LevelBonus))
        .kid(armour_fields(character));
    let saves = SavingThrow::VARIANTS
        .iter()
        .map(|save| stat_field(text(save), character, Stat::of_save(*save)));
    let stats: Vec<Stat> = SavingThrow::VARIANTS
        .iter()
        .map(|save| Stat::of_save(*save))
        .collect();
    let pages = columns()
        .kid(
            card(t!("Character"))
                .kid(basics)
                .when(character.legend.is_none(), || library_class(character)),
        )
        .kid(character.legend.as_ref().map_or_else(
            || card(t!("Abilities")).kid(scores(character)),
            |legend| super::legend::details(character, legend),
        ))
        .kid(card(t!("Combat")).kid(combat))
        .kid(
            card(t!("Saving throws"))
                .kid(fields().class("narrow").kids(saves))
                .kid(workings(character, &stats)),
        )
        .kid(card(t!("Weapons")).kid(weapons::editor(character)))
        .kid(if character.legend.is_some() {
            card(t!("Advancement")).kid(advancement(&class))
        } else {
            class_card(character)
        })
        .kid(
            card(t!("Notes"))
                .kid(
                    paragraphs(
                        t!("Notes"),
                        field(character, character.notes.clone(), Edit::Notes),
                    )
                    .class("unlabelled"),
                )
                .kid(toggle(
                    t!("Dead"),
                    field(character, character.dead, Edit::Dead),
                )),
        );
    let export = Export::Character {
        character: character.clone(),
        left: campaign().time,
    };
    let bin = action(Icon::Bin, t!("Move to the bin"))
        .does_then(Command::RemoveCharacter { who: character.id }, || {
            address::go(Link::default())
        });
    stack().kid(pages).kid(
        buttons()
            .kid(
                link_button(
                    text(&address(character.id)),
                    Icon::Attack,
                    t!("Ready to play"),
                )
                .primary(),
            )
            .kid(action(Icon::Share, t!("Share")).tap(move || later::share(export.clone())))
            .kid(print_button())
            .kid(bin),
    )
}

pub fn name(character: &Character) -> Node {
    line(
        t!("Name"),
        field(character, character.name.clone(), Edit::Name),
    )
}

pub fn full_hit_points(character: &Character) -> Node {
    number(
        t!("Full HP"),
        field(character, character.hit_points.full, Edit::FullHitPoints),
        1..=9_999,
    )
}

pub fn coins(character: &Character, coin: Coin) -> Node {
    number(
        text(&coin),
        field(character, character.purse.coins[coin], move |count| {
            Edit::Coins { coin, count }
        }),
        FORTUNE,
    )
}

pub fn scores(character: &Character) -> Node {
    let score = |(ability, score): (Ability, &i64)| {
        number(
            text(&ability),
            field(character, *score, move |score| Edit::Score {
                ability,
                score,
            }),
            0..=99,
        )
    };
    fields()
        .class("narrow")
        .kids(character.scores.iter().map(score))
}

fn library_class(character: &Character) -> Node {
    let (who, class) = (character.id, &character.class);
    let take = Form::new(Some(class.clone()), move |class: Option<Arc<Class>>| {
        store::act(Command::TakeClass {
            who,
            class: class.unwrap_or_else(|| Arc::new(Class::unwritten())),
        });
    });
    stack()
        .kid(packs::with_basics(&|library| {
            create::class_menu(t!("None: I type my own numbers"), library, take.clone())
        }))
        .kid(hint(t!(
            "A class fills in whatever you have not typed yourself."
        )))
}

fn class_card(character: &Character) -> Node {
    let (id, class) = (character.id, &character.class);
    let editor = |character: &Arc<Character>| {
        later::with(&|later| (later.class_editor)(&class_form(character)))
    };
    card(t!("Class"))
        .kid(advancement(&class_form(character)))
        .when(!class.levels.is_empty(), || {
            toggle(
                t!("Use that progression, not the class’s attack table"),
                field(
                    character,
                    character.house_progression,
                    Edit::HouseProgression,
                ),
            )
        })
        .kid(
            action(Icon::Edit, t!("Edit this character’s class"))
                .tap(move || open_on(id, t!("Class"), editor)),
        )
}

pub fn hit_die(class: &Form<Class>) -> Node {
    choice(t!("Hit die"), part!(class.hit_die))
}

pub fn advancement(class: &Form<Class>) -> Node {
    fields()
        .kid(menu(t!("Level bonus grows as"), part!(class.progression)).wide())
        .kid(number(
            t!("Last hit die at level"),
            part!(class.last_hit_die.0),
            1..=100,
        ))
        .kid(number(
            t!("Flat HP a level after"),
            part!(class.flat_hp),
            LEVEL,
        ))
}
