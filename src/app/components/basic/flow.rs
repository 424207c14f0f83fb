//! Showing a thing, or a list of things, that changes while it is shown.

use crate::app::platform::page;
use crate::app::state::model::Value;
use leptos::either::Either;
use leptos::prelude::*;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Follows `read`, and keeps the last value once there is none. What shows the
/// value may be updated once more before it is removed.
fn lasting<T: Value>(first: T, read: impl Fn() -> Option<T> + Send + Sync + 'static) -> Signal<T> {
    let follow = move |last: Option<&T>| read().unwrap_or_else(|| last.unwrap_or(&first).clone());
    Memo::new(follow).into()
}

/// Draws its children once while there is a value, and gives them a signal that
/// follows it.
#[component]
pub fn Given<T, Getter, Draw, View>(
    value: Getter,
    #[prop(optional, into)] fallback: ViewFn,
    children: Draw,
) -> impl IntoView
where
    T: Value,
    Getter: Fn() -> Option<T> + Send + Sync + 'static,
    Draw: Fn(Signal<T>) -> View + Send + Sync + 'static,
    View: IntoView + 'static,
{
    given(
        Arc::new(value),
        fallback,
        Arc::new(move |value| children(value).into_any()),
    )
}

/// A keyed [`For`] that gives each row a signal, so that a row stays in place
/// while its contents change.
#[component]
pub fn Each<T, Getter, Key, Draw, View>(
    each: Getter,
    /// The same for every version of an item: usually its id.
    key: fn(&T) -> Key,
    children: Draw,
) -> impl IntoView
where
    T: Value,
    Getter: Fn() -> Vec<T> + Send + Sync + 'static,
    Key: ToString + 'static,
    Draw: Fn(Signal<T>) -> View + Send + Sync + 'static,
    View: IntoView + 'static,
{
    each_of(
        Arc::new(each),
        Arc::new(move |item| key(item).to_string()),
        Arc::new(move |item| children(item).into_any()),
    )
}

/// A long list that grows by so many after each paint, so that its screen shows and
/// answers at once.
pub fn gradually<T>(
    batch: usize,
    all: impl Fn() -> Vec<T> + Send + Sync,
) -> impl Fn() -> Vec<T> + Send + Sync {
    let shown = RwSignal::new(batch);
    move || {
        let (mut rows, most) = (all(), shown.get());
        if rows.len() > most {
            rows.truncate(most);
            page::after_paint(move || {
                _ = shown.try_update(|shown| *shown = (*shown).max(most + batch))
            });
        }
        rows
    }
}

/// More rows than a screen has room for.
pub const SCREENFUL: usize = 10;

// What follows is compiled once for each type of value, not once for each use.

type Getter<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Draw<T> = Arc<dyn Fn(Signal<T>) -> AnyView + Send + Sync>;
type KeyOf<T> = Arc<dyn Fn(&T) -> String + Send + Sync>;

fn given<T: Value>(read: Getter<Option<T>>, fallback: ViewFn, draw: Draw<T>) -> AnyView {
    let value = Memo::new(move |_| read());
    let is_there = Memo::new(move |_| value.read().is_some());
    afresh(
        Arc::new(move || is_there.get().to_string()),
        Arc::new(move || match value.get_untracked() {
            Some(first) => draw(lasting(first, move || value.get())),
            None => fallback.run(),
        }),
    )
}

/// Draws its children from nothing whenever the key changes, so that they forget
/// their focus, their folds and what was typed in them.
#[component]
pub fn Afresh(#[prop(into)] key: TextProp, children: ChildrenFn) -> impl IntoView {
    afresh(Arc::new(move || key.get().to_string()), children)
}

/// Draws from nothing whenever what `draw` reads changes. A bare closure reuses
/// the elements, and an `on:` handler of a component then stays the first one.
pub fn redrawn<View: IntoView + 'static>(
    draw: impl Fn() -> View + Send + Sync + 'static,
) -> AnyView {
    alternating(Arc::new(move || draw().into_any()))
}

/// One side of an [`Either`] is never rebuilt from the other.
fn alternating(draw: Getter<AnyView>) -> AnyView {
    let is_left = AtomicBool::new(false);
    let side = move || {
        if is_left.fetch_not(Ordering::Relaxed) {
            Either::Left(draw())
        } else {
            Either::Right(draw())
        }
    };
    side.into_any()
}

fn afresh(key: Getter<String>, draw: Getter<AnyView>) -> AnyView {
    rows(Memo::new(move |_| vec![key()]), Arc::new(move |_| draw()))
}

fn each_of<T: Value>(read: Getter<Vec<T>>, key: KeyOf<T>, draw: Draw<T>) -> AnyView {
    let items = Memo::new(move |_| read());
    let (keys, places) = index(Arc::new(move || items.read().iter().map(&*key).collect()));
    rows(
        keys,
        Arc::new(move |key| {
            let find = move || {
                let place = *places.read().get(&key)?;
                items.read().get(place).cloned()
            };
            find().map(|first| draw(lasting(first, find))).into_any()
        }),
    )
}

/// The keys, with any that repeat told apart, and the place of each.
fn index(keys: Getter<Vec<String>>) -> (Memo<Vec<String>>, Memo<HashMap<String, usize>>) {
    let keys = Memo::new(move |_| {
        let mut seen = HashMap::new();
        let numbered = |key: String| {
            let count: &mut usize = seen.entry(key.clone()).or_default();
            *count += 1;
            format!("{count} {key}")
        };
        Vec::from_iter(keys().into_iter().map(numbered))
    });
    (
        keys,
        Memo::new(move |_| keys.get().into_iter().zip(0..).collect()),
    )
}

fn rows(keys: Memo<Vec<String>>, draw: Arc<dyn Fn(String) -> AnyView + Send + Sync>) -> AnyView {
    let row = move |key| untrack(|| draw(key));
    view! { <For each=move || keys.get() key=String::clone children=row /> }.into_any()
}
