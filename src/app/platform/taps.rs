//! A second tap lands on the same thing as the first, or on nothing.
//!
//! A tap often removes its row or closes its dialog, and something else then
//! lies under the finger.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

const DOUBLE_TAP_MILLISECONDS: f64 = 350.0;
const FINGER_PIXELS: i32 = 24;

struct Tap {
    time: f64,
    place: (i32, i32),
    control: Element,
    name: Option<String>,
}

impl Tap {
    /// None for a click that the keyboard or a label makes.
    fn of(click: &MouseEvent) -> Option<Self> {
        let target: Element = click
            .target()
            .filter(|_| click.detail() > 0)?
            .dyn_into()
            .ok()?;
        let control = target.closest("button, a, summary, label").ok().flatten();
        let name = control.as_ref().and_then(|control| {
            control
                .get_attribute("aria-label")
                .or_else(|| control.text_content())
        });
        Some(Tap {
            time: click.time_stamp(),
            place: (click.client_x(), click.client_y()),
            control: control.unwrap_or(target),
            name,
        })
    }

    fn closely_follows(&self, first: &Tap) -> bool {
        self.time - first.time < DOUBLE_TAP_MILLISECONDS
            && (self.place.0 - first.place.0).abs() < FINGER_PIXELS
            && (self.place.1 - first.place.1).abs() < FINGER_PIXELS
    }

    /// A control that has been drawn again under the same name is the same,
    /// unless it is one of several alike, or answers for the next die.
    fn is_on_the_same_thing(&self, first: &Tap) -> bool {
        let is_one_of_several =
            matches!(self.control.closest("li, .notice, #request"), Ok(Some(_)));
        self.control == first.control
            || self.is_on_the_same_keypad(first)
            || (self.name.is_some() && self.name == first.name && !is_one_of_several)
    }

    /// Neighbouring keys can be closer than a finger is wide.
    fn is_on_the_same_keypad(&self, first: &Tap) -> bool {
        let keys = |tap: &Tap| tap.control.closest(".keys").ok().flatten();
        keys(self).is_some() && keys(self) == keys(first)
    }
}

pub fn guard() {
    let (by_finger, last) = (Rc::new(Cell::new(false)), RefCell::new(None));
    let pointer = by_finger.clone();
    capture("pointerdown", move |event| {
        pointer.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "touch");
    });
    capture("click", move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        let Some(tap) = Tap::of(click) else { return };
        // Safari counts a mouse's clicks, but not a finger's taps.
        let may_be_second = click.detail() > 1 || by_finger.get();
        let is_astray =
            |first: &Tap| tap.closely_follows(first) && !tap.is_on_the_same_thing(first);
        if may_be_second && last.borrow().as_ref().is_some_and(is_astray) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            last.replace(Some(tap));
        }
    });
}

fn capture(event: &'static str, listener: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), event, options, listener).forget();
}
