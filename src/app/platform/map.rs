//! Zooming the hex map, and dragging it with a mouse. It scrolls natively, which
//! keeps panning on the compositor.

use gloo_events::{EventListener, EventListenerOptions};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, MouseEvent, PointerEvent, SvgElement, Touch, TouchEvent, WheelEvent,
};

const LEAST_ZOOM: f64 = 0.25;
const MOST_ZOOM: f64 = 3.0;
/// A press that moves further than this is no tap.
const DRAG_PIXELS: i32 = 6;
const WHEEL_PIXELS: f64 = 200.0;

thread_local! {
    /// It outlives the screen, so the map comes back as large as it was left.
    static ZOOM: Cell<f64> = const { Cell::new(1.3) };
}

type Point = (f64, f64);

/// A drawing in the frame that scrolls it. It answers to gestures until it is
/// dropped.
pub struct Viewport {
    view: Rc<View>,
    _listeners: [EventListener; 5],
}

struct View {
    frame: Element,
    drawing: SvgElement,
    /// Before it is zoomed.
    width: f64,
    /// How far apart the two fingers last were.
    pinch: Cell<Option<f64>>,
    dragged: Cell<i32>,
}

impl Viewport {
    /// The size and `centre` are in the drawing's own units.
    pub fn new(frame: Element, drawing: SvgElement, (width, height): Point, centre: Point) -> Self {
        let view = Rc::new(View {
            frame,
            drawing,
            width,
            pinch: Cell::new(None),
            dragged: Cell::new(0),
        });
        // A small map fills its frame.
        let fit = (f64::from(view.frame.client_width()) / width)
            .min(f64::from(view.frame.client_height()) / height);
        ZOOM.set(ZOOM.get().max(fit.min(MOST_ZOOM)));
        view.place(centre, view.middle());
        let listen = |name: &'static str, answer: fn(&View, &Event)| {
            let (target, view) = (&view.frame, view.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(target, name, options, move |event| {
                answer(&view, event)
            })
        };
        let _listeners = [
            listen("wheel", |view, event| view.wheeled(event.unchecked_ref())),
            listen("pointerdown", |view, _| view.dragged.set(0)),
            listen("pointermove", |view, event| {
                view.moved(event.unchecked_ref())
            }),
            listen("touchmove", |view, event| {
                view.touched(event.unchecked_ref())
            }),
            listen("touchend", |view, event| {
                view.touched(event.unchecked_ref())
            }),
        ];
        Viewport { view, _listeners }
    }

    pub fn zoom_by(&self, factor: f64) {
        self.view.zoom_at(factor, self.view.middle());
    }

    /// Where a click fell on the drawing, unless it ended a drag.
    pub fn tapped(&self, click: &MouseEvent) -> Option<Point> {
        (self.view.dragged.get() <= DRAG_PIXELS).then(|| self.view.under(pointer(click)))
    }
}

fn pointer(event: &MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

fn finger(touch: Touch) -> Point {
    (touch.client_x().into(), touch.client_y().into())
}

impl View {
    /// Of the frame, in the window.
    fn middle(&self) -> Point {
        let frame = self.frame.get_bounding_client_rect();
        (
            frame.left() + frame.width() / 2.0,
            frame.top() + frame.height() / 2.0,
        )
    }

    /// The point of the drawing that lies under a point of the window.
    fn under(&self, (x, y): Point) -> Point {
        let (drawing, zoom) = (self.drawing.get_bounding_client_rect(), ZOOM.get());
        ((x - drawing.left()) / zoom, (y - drawing.top()) / zoom)
    }

    /// Sizes the drawing, and scrolls a point of it to a point of the window.
    fn place(&self, (x, y): Point, to: Point) {
        let zoom = ZOOM.get();
        _ = self.drawing.style().set_property(
            "width",
            &format!("{}px", (self.width * zoom).round() as i32),
        );
        let there = self.under(to);
        self.frame
            .scroll_by_with_x_and_y((x - there.0) * zoom, (y - there.1) * zoom);
    }

    /// What is under `fixed` stays there.
    fn zoom_at(&self, factor: f64, fixed: Point) {
        let held = self.under(fixed);
        ZOOM.set((ZOOM.get() * factor).clamp(LEAST_ZOOM, MOST_ZOOM));
        self.place(held, fixed);
    }

    fn wheeled(&self, event: &WheelEvent) {
        if event.ctrl_key() {
            event.prevent_default();
            self.zoom_at((-event.delta_y() / WHEEL_PIXELS).exp(), pointer(event));
        }
    }

    fn touched(&self, event: &TouchEvent) {
        let touches = event.touches();
        let [Some(one), Some(other), None] = [0, 1, 2].map(|place| touches.get(place).map(finger))
        else {
            return self.pinch.set(None);
        };
        if event.cancelable() {
            event.prevent_default();
        }
        let spread = (one.0 - other.0).hypot(one.1 - other.1);
        if let Some(before) = self
            .pinch
            .replace(Some(spread))
            .filter(|before| *before > 0.0)
        {
            self.zoom_at(
                spread / before,
                (one.0.midpoint(other.0), one.1.midpoint(other.1)),
            );
        }
    }

    fn moved(&self, event: &PointerEvent) {
        if event.pointer_type() == "mouse" && event.buttons() != 0 {
            let (across, down) = (event.movement_x(), event.movement_y());
            self.dragged
                .set(self.dragged.get() + across.abs() + down.abs());
            self.frame
                .scroll_by_with_x_and_y((-across).into(), (-down).into());
        }
    }
}
