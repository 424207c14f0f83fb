//! Derived numbers: the working on a tap, and a field to overrule it.

use super::{field, open_on};
use crate::app::prelude::*;
use six_twenties::campaign::stat::{Source, Stat};
use six_twenties::engine::Edit;
use six_twenties::units::ArmourClass;

fn shown(stat: Stat, number: i64) -> Text {
    match stat {
        Stat::ArmourClass => armour_class(ArmourClass(number)),
        Stat::LevelBonus => level_bonus(number),
        Stat::Initiative | Stat::XpBonus => signed(number),
        _ if stat.ability().is_some() => signed(number),
        _ => text(&number),
    }
}

impl Show for Source {
    fn show(&self) -> Text {
        match self {
            Source::Score => t!("From the score"),
            Source::Usual => t!("Usual figure"),
            Source::Unarmoured => t!("Unarmoured"),
            Source::ClassTable => t!("Class table"),
            Source::Continued => t!("Class table, continued by our rule"),
            Source::PrimeRequisite => t!("Prime requisite"),
            Source::Load => t!("By the load carried"),
            Source::Level => t!("By level"),
            Source::Book => t!("Typed from the book"),
            Source::FocusSkills => t!("Focus skills"),
            Source::SpellPoints => t!("Spell points"),
            Source::Ability(ability) => ability.show(),
            Source::Talent(talent) => talent.show(),
            Source::Progression(progression) => progression.show(),
            Source::Item(name) => name.show(),
        }
    }
}

pub fn stat_tile(label: Text, character: &Character, stat: Stat) -> Node {
    explained(
        tile(label, shown(stat, character.stat(stat, &rules()))),
        character,
        stat,
    )
}

pub fn explained(button: Node, character: &Character, stat: Stat) -> Node {
    let id = character.id;
    button.tap(move || open_on(id, text(&stat), move |character| working(character, stat)))
}

/// For stats whose own tap makes a roll.
pub fn workings(character: &Character, stats: &[Stat]) -> Node {
    let working = |stat: &Stat| {
        explained(
            bare_button("chip").say(join!(
                "{0}: {1}",
                *stat,
                shown(*stat, character.stat(*stat, &rules()))
            )),
            character,
            *stat,
        )
    };
    fold(t!("Working")).kid(row().kids(stats.iter().map(working)))
}

/// Typing in the field overrules the working.
pub fn stat_field(label: Text, character: &Character, stat: Stat) -> Node {
    let typed = field(character, character.stat(stat, &rules()), move |number| {
        Edit::Overrule {
            stat,
            number: Some(number),
        }
    });
    match stat {
        Stat::ArmourClass | Stat::LevelBonus => number(label, in_style(typed), stat.range()),
        Stat::Death | Stat::Wands | Stat::Paralysis | Stat::Breath | Stat::Spells => {
            number(label, typed, 0..=99)
        }
        _ => number(label, typed, stat.range()),
    }
}

fn working(character: &Arc<Character>, stat: Stat) -> Node {
    let parts = character.working(stat, &rules());
    // Descending numbers improve by going down.
    let styled = matches!(stat, Stat::ArmourClass | Stat::LevelBonus);
    let direction = if styled {
        rules().ac_style.show(1) - rules().ac_style.show(0)
    } else {
        1
    };
    let mut lines = Vec::new();
    for (source, number) in &parts {
        lines.push(vec![
            text(source),
            if lines.is_empty() {
                shown(stat, *number)
            } else {
                signed(number * direction)
            },
        ]);
    }
    lines.push(vec![
        t!("Works out at"),
        shown(stat, parts.iter().map(|part| part.1).sum()),
    ]);
    let field = stat_field(t!("On the sheet"), character, stat);
    let overruled = character.overruling(stat).is_some();
    stack()
        .kid(table(&[t!("Working"), t!("Figure")], lines))
        .kid(field)
        .kid(hint(if overruled {
            t!("You typed this number, so it overrules the working.")
        } else {
            t!("Type another number to overrule it.")
        }))
        .when(overruled, || {
            button(t!("Go back to the working")).writes(Command::Edit {
                who: character.id,
                edit: Edit::Overrule { stat, number: None },
            })
        })
}

pub fn armour_fields(character: &Character) -> Node {
    fields()
        .wide()
        .kid(choice(
            t!("Armour"),
            field(character, character.armour, Edit::Armour),
        ))
        .kid(toggle(
            t!("Helmet"),
            field(character, character.helmet, Edit::Helmet),
        ))
}

pub fn critical_tile(character: &Character) -> Node {
    let id = character.id;
    let explain = |character: &Arc<Character>| {
        let range = critical_range(character.target(&rules()).critical_from);
        let reason = t!(
            "A hit on this character is critical when the die shows {0}. Only the type of armour and the helmet count.",
            range
        );
        stack().kid(tag("p", reason)).kid(armour_fields(character))
    };
    tile(
        t!("Critted on"),
        critical_range(character.target(&rules()).critical_from),
    )
    .tap(move || open_on(id, t!("Critical range"), explain))
}

pub fn defence(character: &Character) -> Node {
    div("tiles")
        .kid(stat_tile(t!("AC"), character, Stat::ArmourClass))
        .kid(critical_tile(character))
}
