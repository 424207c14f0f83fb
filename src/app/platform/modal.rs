//! Opening and closing the page's dialogs.
//!
//! They are modal by these means and not by `showModal()`, which restyles the
//! whole page on opening and again on closing, and so doubles the time from a key
//! of the keypad to its result.

use super::focus::{self, front_dialog};
use super::{elements, listen, page};
use gloo_events::EventListener;
use leptos::prelude::window;
use std::cell::RefCell;
use std::sync::Once;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, EventTarget, HtmlDialogElement, HtmlElement, KeyboardEvent};

const FOCUSABLE: &str = "a[href], button:enabled, input, select, textarea, summary, [tabindex='0']";
/// Sent to the dialog that the user wants closed.
const DISMISS: &str = "dismiss";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type CloseWatcher;
    #[wasm_bindgen(catch, constructor)]
    fn new() -> Result<CloseWatcher, JsValue>;
    #[wasm_bindgen(method)]
    fn destroy(this: &CloseWatcher);

    type Control;
    #[wasm_bindgen(catch, method, js_name = checkVisibility)]
    fn is_visible(this: &Control) -> Result<bool, JsValue>;
}

thread_local! {
    /// The id of each open dialog, and what had the focus before it.
    static OPENERS: RefCell<Vec<(String, HtmlElement)>> = const { RefCell::new(Vec::new()) };
    static BACK_GESTURE: RefCell<Option<(CloseWatcher, EventListener)>> = const { RefCell::new(None) };
}

/// Calls `on_dismiss` at Escape, Android's Back or a tap on the backdrop. The
/// dialog stays open until [`show`] closes it.
pub fn watch(dialog: &HtmlDialogElement, on_dismiss: impl Fn() + 'static) {
    static KEYBOARD: Once = Once::new();
    KEYBOARD.call_once(|| listen(&window(), "keydown", key_pressed));
    listen(dialog, DISMISS, move |_| on_dismiss());
    listen(dialog, "click", |click| {
        if click.target() == click.current_target() {
            dismiss_front();
        }
    });
}

pub fn show(dialog: &HtmlDialogElement, shown: bool) {
    match (dialog.open(), shown) {
        (false, true) => open(dialog),
        (true, false) => close(dialog),
        _ => {}
    }
    watch_back_gesture();
    // New contents may take away the button that had the focus.
    if shown {
        spawn_local(async { page::keep_focus() });
    }
}

fn open(dialog: &HtmlDialogElement) {
    take_opener(dialog);
    let opener = focus::current().map(|opener| (dialog.id(), opener));
    OPENERS.with_borrow_mut(|openers| openers.extend(opener));
    dialog.show();
}

/// The focus goes back to the opener, unless it has moved on to a new screen.
/// `close()` alone would lose it, since the dialog's contents have gone by now.
fn close(dialog: &HtmlDialogElement) {
    let elsewhere = focus::current().filter(|focused| !dialog.contains(Some(focused)));
    let opener = take_opener(dialog);
    dialog.close();
    if let Some(next) = elsewhere.or(opener) {
        focus::give(&next);
    }
    // The command may have removed the opener.
    page::after_paint(page::keep_focus);
}

fn take_opener(dialog: &HtmlDialogElement) -> Option<HtmlElement> {
    let wanted = dialog.id();
    OPENERS.with_borrow_mut(|openers| {
        let place = openers.iter().position(|(id, _)| *id == wanted)?;
        Some(openers.remove(place).1)
    })
}

/// A watcher serves only once, so there is a new one after every change.
fn watch_back_gesture() {
    if let Some((watcher, _)) = BACK_GESTURE.take() {
        watcher.destroy();
    }
    if let Some(Ok(watcher)) = front_dialog().map(|_| CloseWatcher::new()) {
        let listener = EventListener::new(&watcher, "close", |_| dismiss_front());
        BACK_GESTURE.set(Some((watcher, listener)));
    }
}

fn dismiss_front() {
    if let (Some(dialog), Ok(dismiss)) = (front_dialog(), Event::new(DISMISS)) {
        focus::leave_field();
        _ = dialog.dispatch_event(&dismiss);
    }
}

fn key_pressed(event: &Event) {
    // Autofill sends a plain event, which has no key.
    let (Some(press), Some(dialog)) = (event.dyn_ref::<KeyboardEvent>(), front_dialog()) else {
        return;
    };
    match press.key().as_str() {
        "Escape" => {
            press.prevent_default();
            dismiss_front();
        }
        "Tab" => keep_focus_inside(&dialog, press),
        _ => {}
    }
}

fn keep_focus_inside(dialog: &HtmlElement, tab: &KeyboardEvent) {
    let mut stops = elements(dialog.query_selector_all(FOCUSABLE));
    stops.retain(|stop| stop.unchecked_ref::<Control>().is_visible().unwrap_or(true));
    if tab.shift_key() {
        stops.reverse();
    }
    let would_leave = focus::current().is_none_or(|focused| {
        focused == *dialog || !dialog.contains(Some(&focused)) || stops.last() == Some(&focused)
    });
    if would_leave {
        tab.prevent_default();
        _ = stops.first().unwrap_or(dialog).focus();
    }
}
