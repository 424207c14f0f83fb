//! The one view type that every component returns.
//!
//! `view!` gives each component a type of its own, and its own copy of the code that builds and
//! updates it. One type keeps the wasm small. Text only ever becomes text nodes and attribute values.

use crate::app::text::{Show, Text, text};
use std::rc::Rc;

pub type Listener = Rc<dyn Fn(&web_sys::Event)>;

pub struct Node(pub(super) Box<Parts>);

#[derive(Default)]
pub(super) struct Parts {
    /// Empty for a text node.
    pub tag: &'static str,
    pub text: Option<Text>,
    pub attributes: Vec<(&'static str, Text)>,
    pub listeners: Vec<(&'static str, Listener)>,
    pub kids: Vec<Node>,
}

pub fn el(tag: &'static str) -> Node {
    Node(Box::new(Parts {
        tag,
        ..Parts::default()
    }))
}

/// Holds a place, so that what follows is not rebuilt when something comes or goes.
pub fn nothing() -> Node {
    el("")
}

pub fn div(class: &'static str) -> Node {
    el("div").class(class)
}

pub fn span(class: &'static str, content: Text) -> Node {
    el("span").class(class).say(content)
}

pub fn tag(tag: &'static str, content: Text) -> Node {
    el(tag).say(content)
}

impl Node {
    pub fn attr(mut self, name: &'static str, value: Text) -> Self {
        self.0.attributes.retain(|attribute| attribute.0 != name);
        self.0.attributes.push((name, value));
        self
    }

    pub fn set(self, name: &'static str, value: &'static str) -> Self {
        self.attr(name, value.into())
    }

    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.set(name, "true") } else { self }
    }

    pub fn class(self, class: &'static str) -> Self {
        match self
            .0
            .attributes
            .iter()
            .find(|attribute| attribute.0 == "class")
        {
            _ if class.is_empty() => self,
            Some((_, others)) => {
                let classes = [others, class].join(" ");
                self.attr("class", classes.into())
            }
            None => self.set("class", class),
        }
    }

    pub fn class_if(self, on: bool, class: &'static str) -> Self {
        if on { self.class(class) } else { self }
    }

    pub fn label(self, label: Text) -> Self {
        self.attr("aria-label", label)
    }

    /// An element whose key changes is made anew, and so forgets its focus and what was typed in it.
    pub fn key(mut self, key: &dyn Show) -> Self {
        self.0.text = Some(text(key));
        self
    }

    pub fn kid(mut self, kid: Node) -> Self {
        self.0.kids.push(kid);
        self
    }

    pub fn kids(mut self, kids: impl IntoIterator<Item = Node>) -> Self {
        for kid in kids {
            self = self.kid(kid);
        }
        self
    }

    pub fn maybe(self, kid: Option<Node>) -> Self {
        self.kid(kid.unwrap_or_else(nothing))
    }

    pub fn when(self, shown: bool, kid: impl FnOnce() -> Node) -> Self {
        self.kid(if shown { kid() } else { nothing() })
    }

    pub fn say(self, content: Text) -> Self {
        let mut words = nothing();
        words.0.text = Some(content);
        self.kid(words)
    }

    pub fn on(mut self, event: &'static str, listener: Listener) -> Self {
        self.0.listeners.push((event, listener));
        self
    }

    pub fn tap(self, action: impl Fn() + 'static) -> Self {
        self.on("click", Rc::new(move |_| action()))
    }
}
