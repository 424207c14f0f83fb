//! The document and its address.

use super::{elements, focus, listen, loader};
use js_sys::Promise;
use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlElement, Url, VisualViewport};

pub use super::loader::give_up;

/// Takes over from the static frame. After a crash, the loader calls `rescue` to export.
pub fn prepare(rescue: impl Fn() + 'static) {
    loader::rescue_with(Closure::<dyn Fn()>::new(rescue).into_js_value());
    // Closing the app must count as leaving the field, or what was typed is lost.
    on_window("pagehide", focus::leave_field);
    on_window("visibilitychange", || {
        if document().hidden() {
            focus::leave_field();
        }
    });
    listen(&window(), "focusin", focus::select_number);
    listen(&window(), "submit", Event::prevent_default);
    follow_viewport();
    for frame in elements(document().query_selector_all("[data-frame]")) {
        frame.remove();
    }
    if let Some(root) = root() {
        _ = root.class_list().add_1("ready");
    }
}

fn root() -> Option<HtmlElement> {
    document().document_element().map(JsCast::unchecked_into)
}

/// The part of the frame that scrolls.
fn main() -> Option<HtmlElement> {
    document()
        .get_element_by_id("main")
        .map(JsCast::unchecked_into)
}

/// A phone's keyboard covers the page without shrinking it. The style is told
/// what is left, as `--viewport-height` and `--viewport-top`.
fn follow_viewport() {
    let Some(viewport) = window().visual_viewport() else {
        return;
    };
    publish_viewport(&viewport);
    for event in ["resize", "scroll"] {
        let changed = viewport.clone();
        listen(&viewport, event, move |_| publish_viewport(&changed));
    }
}

fn publish_viewport(viewport: &VisualViewport) {
    let Some(root) = root() else { return };
    // Pinching must magnify a dialog, not make it shrink and follow the fingers.
    let is_zoomed = viewport.scale() > 1.01;
    let (height, top) = if is_zoomed {
        (viewport.height() * viewport.scale(), 0.0)
    } else {
        (viewport.height(), viewport.offset_top())
    };
    for (name, pixels) in [("--viewport-height", height), ("--viewport-top", top)] {
        _ = root
            .style()
            .set_property(name, &format!("{}px", pixels.round() as i32));
    }
}

pub fn on_window(event: &'static str, happened: impl Fn() + 'static) {
    listen(&window(), event, move |_| happened());
}

pub fn after_paint(then: impl FnOnce() + 'static) {
    request_animation_frame(|| set_timeout(then, Duration::ZERO));
}

/// Lets the browser paint, and answer any taps that are waiting.
pub async fn pause() {
    let timer = Promise::new(&mut |resolve, _| _ = window().set_timeout_with_callback(&resolve));
    _ = JsFuture::from(timer).await;
}

pub fn has_root_attribute(name: &str) -> bool {
    root().is_some_and(|root| root.has_attribute(name))
}

pub fn set_root_attribute(name: &str, value: &str) {
    // Setting `lang` restyles the whole page, even to the value that it has.
    if let Some(root) = root().filter(|root| root.get_attribute(name).as_deref() != Some(value)) {
        _ = root.set_attribute(name, value);
    }
}

pub fn set_title(title: &str) {
    if document().title() != title {
        document().set_title(title);
    }
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn set_hash(address: &str, replace: bool) {
    let Ok(history) = window().history() else {
        return;
    };
    // Safari limits how often the address may change. The screen goes on without it.
    if !replace {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(address));
    } else if address != hash() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}

/// For a fragment of this app.
pub fn whole_address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    Url::new_with_base(fragment, &here).map_or_else(|_| fragment.into(), |address| address.href())
}

/// Starts a new screen at its top, for the eye and the keyboard alike.
pub fn arrive() {
    if let Some(main) = main() {
        main.scroll_to_with_x_and_y(0.0, 0.0);
        focus::give(&main);
    }
}

/// For when whatever had the focus may have been removed.
pub fn keep_focus() {
    if let (None, Some(place)) = (focus::current(), focus::front_dialog().or_else(main)) {
        focus::give(&place);
    }
}

/// Goes to the first field that holds refused text, in the dialog on top or else
/// the page, and gives the reason.
pub fn focus_refused_field() -> Option<String> {
    let front = focus::front_dialog().or_else(root)?;
    let field: HtmlElement = front
        .query_selector("[aria-invalid]")
        .ok()??
        .unchecked_into();
    if let Ok(Some(fold)) = field.closest("details:not([open])") {
        _ = fold.set_attribute("open", "");
    }
    _ = field.focus();
    Some(field.title())
}

pub fn print() {
    // A browser that prints at once would not wait for the pages to be drawn.
    if let Ok(warning) = Event::new("beforeprint") {
        _ = window().dispatch_event(&warning);
    }
    after_paint(|| _ = window().print());
}

pub fn on_printing(changed: impl Fn(bool) + 'static) {
    let printing = Cell::new(false);
    let set = Rc::new(move |now| {
        if printing.replace(now) != now {
            changed(now);
        }
    });
    // It does not end at afterprint, which Android fires before it has drawn the pages.
    for (event, now) in [
        ("beforeprint", true),
        ("pointerdown", false),
        ("keydown", false),
    ] {
        let set = set.clone();
        on_window(event, move || set(now));
    }
    if let Ok(Some(paper)) = window().match_media("print") {
        listen(&paper.clone(), "change", move |_| {
            if paper.matches() {
                set(true);
            }
        });
    }
}
