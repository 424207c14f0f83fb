//! State that views follow.

use leptos::prelude::{ArcTrigger, Notify, Track};
use leptos::reactive::graph::Observer;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A value beside a Leptos trigger. Unlike `RwSignal<T>`, its reactive code is compiled once for all types.
pub struct Signal<T>(Rc<(RefCell<T>, Tracker)>);

thread_local!(static DRAWING: Cell<u64> = const { Cell::new(1) });

/// Call it as a region begins to draw.
pub fn begin_drawing() {
    DRAWING.set(DRAWING.get() + 1);
}

/// A screen reads the same few signals thousands of times, and Leptos need be told only once.
#[derive(Default)]
struct Tracker {
    trigger: ArcTrigger,
    told_in: Cell<u64>,
}

impl Tracker {
    fn track(&self) {
        // Taps read signals too, and have nothing to draw again.
        if self.told_in.replace(DRAWING.get()) != DRAWING.get() && Observer::get().is_some() {
            self.trigger.track();
        }
    }
}

impl<T> Clone for Signal<T> {
    fn clone(&self) -> Self {
        Signal(self.0.clone())
    }
}

impl<T: Clone> Signal<T> {
    pub fn new(value: T) -> Self {
        Signal(Rc::new((RefCell::new(value), Tracker::default())))
    }

    pub fn get(&self) -> T {
        self.0.1.track();
        self.0.0.borrow().clone()
    }

    pub fn set(&self, value: T) {
        self.0.0.replace(value);
        self.0.1.trigger.notify();
    }
}

/// Declares a function that returns the same signal every time.
macro_rules! signal {
    ($(#[$doc:meta])* $visibility:vis $name:ident: $type:ty = $start:expr) => {
        $(#[$doc])*
        $visibility fn $name() -> $crate::app::view::signal::Signal<$type> {
            use $crate::app::view::signal::Signal;
            thread_local!(static SIGNAL: Signal<$type> = Signal::new($start));
            SIGNAL.with(Signal::clone)
        }
    };
}
