//! Things to tap.

use crate::app::prelude::*;

pub fn bare_button(class: &'static str) -> Node {
    el("button").set("type", "button").class(class)
}

pub fn button(label: Text) -> Node {
    bare_button("button").say(label)
}

pub fn action(icon: Icon, label: Text) -> Node {
    bare_button("button").kid(icon.node()).say(label)
}

pub fn icon_button(icon: Icon, label: Text) -> Node {
    bare_button("icon-button")
        .attr("title", label.clone())
        .label(label)
        .kid(icon.node())
}

pub fn chip(label: Text, chosen: bool) -> Node {
    bare_button("chip").pressed(chosen).say(label)
}

/// A large number under its label.
pub fn tile(label: Text, value: Text) -> Node {
    bare_button("tile")
        .kid(tag("small", label))
        .say(" ".into())
        .kid(tag("b", value))
}

/// A tile that is only read.
pub fn figure(label: Text, value: Text) -> Node {
    div("tile plain")
        .kid(tag("small", label))
        .say(" ".into())
        .kid(tag("b", value))
}

/// A row of buttons that share its width.
pub fn buttons() -> Node {
    div("buttons")
}

pub fn print_button() -> Node {
    action(Icon::Print, t!("Print")).tap(crate::app::browser::page::print)
}

pub fn anchor(address: Text, label: Text) -> Node {
    el("a").attr("href", address).say(label)
}

pub fn link_button(address: Text, icon: Icon, label: Text) -> Node {
    el("a")
        .class("button")
        .attr("href", address)
        .kid(icon.node())
        .say(label)
}

pub fn tab(address: Text, icon: Icon, label: Text, current: bool) -> Node {
    let tab = el("a")
        .attr("href", address)
        .kid(icon.node())
        .kid(tag("span", label));
    if current {
        tab.set("aria-current", "page")
    } else {
        tab
    }
}

impl Node {
    pub fn does(self, command: Command) -> Self {
        self.tap(move || store::act(command.clone()))
    }

    /// As a field does: with no news, and leaving the dialog open.
    pub fn writes(self, command: Command) -> Self {
        self.tap(move || store::write(command.clone()))
    }

    /// Leaves the dialog open.
    pub fn does_here(self, command: Command) -> Self {
        self.tap(move || store::act_here(command.clone()))
    }

    pub fn does_then(self, command: Command, then: fn()) -> Self {
        self.tap(move || store::act_then(command.clone(), then))
    }

    /// Sets one input of the address.
    pub fn puts(self, name: &'static str, value: &dyn std::fmt::Display) -> Self {
        let value = value.to_string();
        self.tap(move || address::put(name, &value))
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.set("aria-pressed", if pressed { "true" } else { "false" })
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }
}

impl Show for Link {
    fn show(&self) -> Text {
        self.to_string().into()
    }
}
