//! The dice tray, saved rolls, and exact odds.

use super::table::log;
use crate::app::prelude::*;
use crate::app::widgets::{chart::Chart, figures::figures};
use six_twenties::analysis::dice::{self, DiceCase};
use six_twenties::campaign::log::event::EventKind;
use six_twenties::campaign::saved_roll::SavedRoll;
use six_twenties::dice::{DiceError, View, parse};
use std::cell::RefCell;

const TRAY: [&str; 15] = [
    "d4", "d6", "d8", "d10", "d12", "d20", "d%", "dB%", "d66", "d3", "d5", "d7", "2d6", "3d6",
    "d30",
];
const MORE_DICE: [&str; 3] = ["d14", "d16", "d24"];

type Worked = Rc<Result<DiceCase, Refusal>>;

pub fn roll(notation: &str) -> Command {
    Command::Roll {
        notation: notation.into(),
    }
}

pub fn view() -> Node {
    let tray = div("keys tray").kids(
        TRAY.iter()
            .chain(&MORE_DICE)
            .map(|die| button((*die).into()).does(roll(die))),
    );
    let history = log::entries(
        &|entry| {
            entry
                .events()
                .any(|event| event.kind() == EventKind::Rolled)
        },
        5,
    );
    let left = stack().kid(tray).kid(saved_rolls()).kid(typed_roll());
    screen(t!("Dice")).kid(
        columns()
            .kid(left)
            .kid(odds())
            .kid(card(t!("History")).kid(history)),
    )
}

fn typed_roll() -> Node {
    let notation = dice::notation(&link()).to_string();
    let field = exact_input()
        .set("placeholder", "3d6")
        .set("enterkeyhint", "go")
        .label(t!("Dice to roll"));
    let (command, saved) = (roll(&notation), notation.clone());
    let bar = el("form")
        .class("row")
        .kid(field.holding("input", input::text("roll", "")))
        .kid(
            action(Icon::Dice, t!("Roll@verb"))
                .primary()
                .set("type", "submit"),
        )
        .kid(icon_button(Icon::Save, t!("Save this roll")).tap(move || save_roll(&saved)))
        .on("submit", Rc::new(move |_| store::act(command.clone())));
    let help = anchor("#/rules?id=dice".into(), t!("All the notation"));
    stack()
        .kid(bar)
        .maybe(pointer(&notation))
        .kid(hint(t!("Try 4d6kh3, 1d20+5>=15 or 6#3d6. ")).kid(help))
}

/// The text with a mark on the place where it goes wrong.
fn pointer(notation: &str) -> Option<Node> {
    let Err(DiceError::Mistyped { at, .. }) = parse(notation) else {
        return None;
    };
    let piece = |from: usize, length: usize| {
        Text::from(notation.chars().skip(from).take(length).collect::<String>())
    };
    let wrong = Some(piece(at, 1))
        .filter(|wrong| !wrong.is_empty())
        .unwrap_or("…".into());
    Some(
        tag("code", piece(at.saturating_sub(40), at.min(40)))
            .class("pointer")
            .kid(tag("mark", wrong))
            .say(piece(at + 1, 40)),
    )
}

fn save_roll(notation: &str) {
    dialog::edit(
        t!("Save this roll"),
        SavedRoll {
            notation: notation.into(),
            ..SavedRoll::default()
        },
        |form| {
            let SavedRoll { name, notation, .. } = SavedRoll::clone(&form.value);
            let entries = fields()
                .kid(line(t!("Name"), part!(form.name)))
                .kid(self::notation(t!("Dice"), part!(form.notation)));
            stack().kid(entries).kid(
                button(t!("Save@verb"))
                    .primary()
                    .does(Command::SaveRoll { name, notation }),
            )
        },
    );
}

fn saved_rolls() -> Node {
    let line = |saved: &SavedRoll| {
        let (title, detail) = if saved.name.is_empty() {
            (&saved.notation, &saved.name)
        } else {
            (&saved.name, &saved.notation)
        };
        el("li")
            .kid(
                bare_button("whole")
                    .kid(Icon::Dice.node())
                    .kid(caption(text(title), text(detail)))
                    .does(roll(&saved.notation)),
            )
            .kid(
                icon_button(Icon::Calculator, t!("Odds for {0}", *title))
                    .puts("roll", &saved.notation),
            )
            .kid(
                icon_button(Icon::Bin, t!("Remove {0}", *title))
                    .does(Command::RemoveRoll { roll: saved.id }),
            )
    };
    list().kids(store::save().saved_rolls.iter().map(line))
}

/// Every roll redraws the screen, and must not work the same odds out again.
fn worked_out() -> Worked {
    thread_local!(static LAST: RefCell<Option<(Link, Worked)>> = const { RefCell::new(None) });
    let inputs = (*link()).clone().with("view", &"").with("shown", &"");
    LAST.with_borrow_mut(|last| {
        last.take_if(|(known, _)| *known != inputs);
        last.get_or_insert_with(|| (inputs.clone(), Rc::new(dice::work_out(&inputs))))
            .1
            .clone()
    })
}

fn odds() -> Node {
    let (link, view) = (link(), input::term("view", View::Exactly));
    let worked = worked_out();
    let name = text(&dice::notation(&link));
    let (at_least, drawn) = (
        input::optional("at-least"),
        worked
            .as_ref()
            .as_ref()
            .ok()
            .and_then(|case| case.odds.as_ref()),
    );
    let results = match &*worked {
        Err(refusal) => alert(text(refusal)),
        Ok(case) => stack().kid(figures(&case.figures)).maybe(drawn.map(|odds| {
            let mut chart = Chart {
                view: *view.value,
                marked_from: *at_least.value,
                ..Chart::of(name.clone(), odds)
            };
            if let Some(rival) = &case.rival {
                chart = chart.against(text(&link.get("versus").unwrap_or_default()), rival);
            }
            chart.node()
        })),
    };
    let middle = drawn.map_or(0, |odds| odds.min().midpoint(odds.max()));
    let inputs = fields()
        .kid(choice(t!("Chart"), view))
        .kid(optional_stepper(
            t!("Chance of at least"),
            at_least,
            -*FORTUNE.end()..=*FORTUNE.end(),
            middle,
        ))
        .kid(notation(t!("Compare with"), input::text("versus", "")));
    card(t!("Odds")).kid(results).kid(inputs)
}
