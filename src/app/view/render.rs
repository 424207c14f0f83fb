//! Lets Leptos build a [`Node`], and update it in place so that focus and scrolling survive.

use super::node::{Listener, Node, Parts};
use crate::app::browser::page;
use crate::app::text::Text;
use leptos::tachys::renderer::Rndr;
use leptos::tachys::view::{Mountable, Render};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event};

const SVG_TAGS: [&str; 8] = ["svg", "g", "path", "use", "circle", "rect", "text", "title"];

type Listeners = Rc<RefCell<Vec<(&'static str, Listener)>>>;

pub struct Drawn {
    node: web_sys::Node,
    tag: &'static str,
    text: Option<Text>,
    attributes: Vec<(&'static str, Text)>,
    listening: Option<Listening>,
    kids: Vec<Drawn>,
}

struct Listening {
    listeners: Listeners,
    events: Vec<&'static str>,
    relay: Closure<dyn Fn(Event)>,
}

impl Render for Node {
    type State = Drawn;

    fn build(self) -> Drawn {
        let Parts { tag, text, .. } = &*self.0;
        let node = if tag.is_empty() {
            Rndr::create_text_node(text.as_deref().unwrap_or_default()).into()
        } else {
            Rndr::create_element(
                tag,
                SVG_TAGS
                    .contains(tag)
                    .then_some("http://www.w3.org/2000/svg"),
            )
            .into()
        };
        let mut drawn = Drawn {
            node,
            tag,
            text: text.clone(),
            attributes: Vec::new(),
            listening: None,
            kids: Vec::new(),
        };
        self.rebuild(&mut drawn);
        drawn
    }

    fn rebuild(self, drawn: &mut Drawn) {
        if self.0.tag != drawn.tag || (self.0.text != drawn.text && !drawn.tag.is_empty()) {
            let mut new = self.build();
            drawn.insert_before_this(&mut new);
            drawn.unmount();
            *drawn = new;
        } else if !drawn.tag.is_empty() {
            let Parts {
                attributes,
                listeners,
                kids,
                ..
            } = *self.0;
            // Options must exist before a select is given its value.
            drawn.update_kids(kids);
            drawn.update_attributes(attributes);
            drawn.update_listeners(listeners);
        } else if self.0.text != drawn.text {
            drawn.text = self.0.text;
            Rndr::set_text(
                drawn.node.unchecked_ref(),
                drawn.text.as_deref().unwrap_or_default(),
            );
        }
    }
}

impl Drawn {
    fn element(&self) -> &Element {
        self.node.unchecked_ref()
    }

    fn update_kids(&mut self, kids: Vec<Node>) {
        for mut gone in self.kids.drain(kids.len().min(self.kids.len())..) {
            gone.unmount();
        }
        for (place, kid) in kids.into_iter().enumerate() {
            if let Some(drawn) = self.kids.get_mut(place) {
                kid.rebuild(drawn);
            } else {
                let mut drawn = kid.build();
                drawn.mount(self.element(), None);
                self.kids.push(drawn);
            }
        }
    }

    fn update_attributes(&mut self, attributes: Vec<(&'static str, Text)>) {
        let element = self.element();
        for (name, _) in self
            .attributes
            .iter()
            .filter(|old| attributes.iter().all(|new| new.0 != old.0))
        {
            Rndr::remove_attribute(element, name);
        }
        for attribute @ (name, value) in &attributes {
            let changed = !self.attributes.contains(attribute);
            match name.strip_prefix('.') {
                Some(property) => page::set_property(element, property, value, changed),
                None if changed => Rndr::set_attribute(element, name, value),
                None => {}
            }
        }
        self.attributes = attributes;
    }

    fn update_listeners(&mut self, listeners: Vec<(&'static str, Listener)>) {
        if listeners.is_empty() && self.listening.is_none() {
            return;
        }
        let listening = self.listening.get_or_insert_with(Listening::new);
        for (event, _) in &listeners {
            if !listening.events.contains(event) {
                listening.events.push(event);
                page::listen(&self.node, event, listening.relay.as_ref());
            }
        }
        listening.listeners.replace(listeners);
    }
}

impl Listening {
    fn new() -> Self {
        let listeners = Listeners::default();
        let current = listeners.clone();
        let relay = Closure::new(move |event: Event| {
            let (kind, listeners) = (event.type_(), current.borrow().clone());
            for (_, listener) in listeners.iter().filter(|(wanted, _)| *wanted == kind) {
                listener(&event);
            }
        });
        Listening {
            listeners,
            events: Vec::new(),
            relay,
        }
    }
}

impl Drop for Drawn {
    // A removed field can still fire its last change, after its closure is gone.
    fn drop(&mut self) {
        if let Some(listening) = &self.listening {
            for event in &listening.events {
                page::unlisten(&self.node, event, listening.relay.as_ref());
            }
        }
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        Rndr::remove(&self.node);
    }

    fn mount(&mut self, parent: &Element, marker: Option<&web_sys::Node>) {
        Rndr::insert_node(parent, &self.node, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        let parent = self.node.parent_element();
        parent
            .inspect(|parent| child.mount(parent, Some(&self.node)))
            .is_some()
    }

    fn elements(&self) -> Vec<Element> {
        self.node.dyn_ref().cloned().into_iter().collect()
    }
}
