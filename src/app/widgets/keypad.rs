//! Picking a number with the thumb, without the phone's keyboard.

use crate::app::prelude::*;

pub type Chosen = Rc<dyn Fn(i64)>;

const MOST_KEYS: usize = 36;

signal!(
    /// What has been keyed in, once the keypad is showing.
    keyed: Option<i64> = None
);

fn grid(numbers: &[i64], chosen: &Chosen) -> Node {
    let mut grid = div("keys");
    for number in numbers.iter().copied() {
        let chosen = chosen.clone();
        grid = grid.kid(button(text(&number)).tap(move || chosen(number)));
    }
    grid
}

/// A key for each face, or a keypad for a die with too many.
pub fn faces(faces: &[i64], chosen: Chosen) -> Node {
    if faces.len() <= MOST_KEYS {
        grid(faces, &chosen)
    } else {
        keypad(t!("Enter"), faces[0] < 0, chosen)
    }
}

/// Asks for an amount: one tap up to 20, and a keypad beyond.
pub fn ask_amount(title: Text, verb: Text, chosen: Chosen) {
    keyed().set(None);
    dialog::open(title, move || match keyed().get() {
        Some(_) => keypad(verb.clone(), false, chosen.clone()),
        None => stack()
            .kid(grid(&(1..=20).collect::<Vec<_>>(), &chosen))
            .kid(button(t!("More than 20")).tap(|| keyed().set(Some(0)))),
    });
}

pub fn ask_number(title: Text, verb: Text, chosen: Chosen) {
    ask_amount(title, verb, chosen);
    keyed().set(Some(0));
}

fn keypad(verb: Text, signed: bool, chosen: Chosen) -> Node {
    let number = keyed().get().unwrap_or(0);
    let key = |key: Node, next: i64| {
        key.tap(move || {
            keyed().set(Some(if next.abs() > *FORTUNE.end() {
                number
            } else {
                next
            }))
        })
    };
    let digit = |digit: i64| {
        key(
            button(text(&digit)),
            number * 10 + if number < 0 { -digit } else { digit },
        )
    };
    let enter = move || {
        keyed().set(Some(0));
        chosen(number);
    };
    let keys = div("keys keypad")
        .kids((1..=9).map(digit))
        .kid(key(
            bare_button("button")
                .label(t!("Erase"))
                .kid(Icon::Erase.node()),
            number / 10,
        ))
        .kid(digit(0))
        .kid(button(verb).primary().tap(enter))
        .when(signed, || key(button("±".into()), -number));
    stack()
        .kid(tag("output", text(&number)).class("keyed"))
        .kid(keys)
}
