//! Derived numbers: the working on a tap, and a field to overrule it.

use super::{form, open_on};
use crate::app::prelude::*;
use six_twenties::campaign::stats::Stat;

fn shown(stat: Stat, number: i64) -> Text {
    match stat {
        Stat::ArmourClass => armour_class(number),
        Stat::LevelBonus => level_bonus(number),
        Stat::Initiative | Stat::XpBonus => signed(number),
        _ if stat <= Stat::Charisma => signed(number),
        _ => text(&number),
    }
}

pub fn stat_tile(label: Text, character: &Character, stat: Stat) -> Node {
    explained(tile(label, shown(stat, character.stat(stat, &rules()))), character, stat)
}

pub fn explained(button: Node, character: &Character, stat: Stat) -> Node {
    let id = character.id;
    button.tap(move || open_on(id, text(&stat), move |character| working(character, stat)))
}

/// For stats whose own tap makes a roll.
pub fn workings(character: &Character, stats: &[Stat]) -> Node {
    let working = |stat: &Stat| {
        explained(
            bare_button("chip").say(join!("{0}: {1}", *stat, shown(*stat, character.stat(*stat, &rules())))),
            character,
            *stat,
        )
    };
    fold(t!("Working")).kid(row().kids(stats.iter().map(working)))
}

/// Typing in the field overrules the working.
pub fn stat_field(label: Text, form: &Form<Character>, stat: Stat) -> Node {
    let typed = form.through(
        form.value.stat(stat, &rules()),
        Rc::new(move |character, number| character.overrule(stat, Some(number))),
    );
    match stat {
        Stat::ArmourClass | Stat::LevelBonus => number(label, in_style(typed), stat.range()),
        Stat::Death | Stat::Wands | Stat::Paralysis | Stat::Breath | Stat::Spells => number(label, typed, 0..=99),
        _ => number(label, typed, stat.range()),
    }
}

fn working(character: &Rc<Character>, stat: Stat) -> Node {
    let (form, parts) = (form(character), character.working(stat, &rules()));
    // Descending numbers improve by going down.
    let styled = matches!(stat, Stat::ArmourClass | Stat::LevelBonus);
    let direction = if styled { rules().ac_style.show(1) - rules().ac_style.show(0) } else { 1 };
    let mut lines = Vec::new();
    for (source, number) in &parts {
        lines
            .push(vec![text(source), if lines.is_empty() { shown(stat, *number) } else { signed(number * direction) }]);
    }
    lines.push(vec![t!("Works out at"), shown(stat, parts.iter().map(|part| part.1).sum())]);
    let field = stat_field(t!("On the sheet"), &form, stat);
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
            button(t!("Go back to the working")).tap(move || form.change(&|character| character.overrule(stat, None)))
        })
}

pub fn armour_fields(form: &Form<Character>) -> Node {
    fields().wide().kid(choice(t!("Armour"), part!(form.armour))).kid(toggle(t!("Helmet"), part!(form.helmet)))
}

pub fn critical_tile(character: &Character) -> Node {
    let id = character.id;
    let explain = |character: &Rc<Character>| {
        let range = critical_range(character.target(&rules()).critical_from);
        let reason = t!(
            "A hit on this character is critical when the die shows {0}. Only the type of armour and the helmet count.",
            range
        );
        stack().kid(tag("p", reason)).kid(armour_fields(&form(character)))
    };
    tile(t!("Critted on"), critical_range(character.target(&rules()).critical_from))
        .tap(move || open_on(id, t!("Critical range"), explain))
}

pub fn defence(character: &Character) -> Node {
    div("tiles").kid(stat_tile(t!("AC"), character, Stat::ArmourClass)).kid(critical_tile(character))
}
