//! The sheet that slides up over a screen, and the one above it that asks for a real die.

use super::browser::dialogs;
use super::prelude::*;
use super::widgets::{events, keypad, toast};
use six_twenties::dice::Answer;

type Contents = (Text, Rc<dyn Fn() -> Node>);

signal!(contents: Option<Contents> = None);

pub fn open(title: Text, body: impl Fn() -> Node + 'static) {
    show((title, Rc::new(body)));
}

fn show(new: Contents) {
    store::toast().set(None);
    contents().set(Some(new));
}

/// Opens a dialog that works on a draft of its own.
pub fn edit<T: Clone + 'static>(title: Text, start: T, body: impl Fn(Form<T>) -> Node + 'static) {
    let draft = Signal::new(start);
    open(title, move || body(Form::of(&draft)));
}

/// Asks before something is removed. The question also keeps a double tap from
/// removing a second thing.
pub fn confirm(title: Text, question: Text, verb: Text, command: Command) {
    open(title, move || {
        let choices = buttons()
            .kid(button(verb.clone()).does(command.clone()))
            .kid(button(t!("Cancel")).primary().tap(close));
        stack().kid(tag("p", question.clone())).kid(choices)
    });
}

pub fn close() {
    contents().set(None);
    // At once, so that focus returns to the screen before the next one takes it.
    dialogs::show("dialog", false);
}

pub fn is_open() -> bool {
    contents().get().is_some() || store::waiting().get().is_some()
}

pub fn start() {
    dialogs::on_dismiss("dialog", || {
        // Only if the user closed it: the app may have closed it in order to refuse something.
        if contents().get().is_some() {
            toast::forget_refusal();
        }
        contents().set(None);
    });
    dialogs::on_dismiss("request", abandon_roll);
}

fn abandon_roll() {
    if store::waiting().get().is_some() {
        store::waiting().set(None);
        store::note(t!("The roll was not made, so nothing has changed."));
    }
}

fn frame(id: &'static str, title: Text, body: Node, dismiss: fn()) -> Node {
    let head = el("header")
        .kid(tag("h2", title.clone()).attr("id", join!("{0}-title", id)))
        .kid(icon_button(Icon::Close, t!("Close")).tap(dismiss));
    div("leaf")
        .key(&title)
        .kid(head)
        .kid(div("stack").kid(body))
        .kid(toast::toast().set("role", "status"))
}

pub fn view() -> Node {
    let contents = contents().get();
    dialogs::show("dialog", contents.is_some());
    contents.map_or_else(nothing, |(title, body)| {
        frame("dialog", title, body(), || dialogs::show("dialog", false))
    })
}

pub fn request() -> Node {
    let waiting = store::waiting().get();
    dialogs::show("request", waiting.is_some());
    let Some(waiting) = waiting else {
        return nothing();
    };
    let (request, pending) = &*waiting;
    let answer = |label: Text, answer: Answer| {
        let pending = pending.clone();
        button(label).tap(move || pending.clone().answer(answer))
    };
    let pending = pending.clone();
    let faces = keypad::faces(
        &request.die.distinct(),
        Rc::new(move |face| pending.clone().answer(Answer::Face(face))),
    );
    let earlier = &request.lines[request.lines.len().saturating_sub(4)..];
    let body = stack()
        .kid(events::told(earlier))
        .kid(
            row()
                .kid(tag(
                    "p",
                    t!(
                        "Rolling {0}. What does your {1} show?",
                        request.notation,
                        request.die.to_string()
                    ),
                ))
                .kid(events::faces(&request.so_far, &[])),
        )
        .kid(faces)
        .kid(
            buttons()
                .kid(answer(t!("Roll for me"), Answer::RollThis).class("primary"))
                .kid(answer(t!("Roll all the rest"), Answer::RollAll)),
        );
    frame(
        "request",
        listed(&[text(&request.who), text(&request.purpose)], " · "),
        body,
        abandon_roll,
    )
}
