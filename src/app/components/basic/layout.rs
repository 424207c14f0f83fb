//! Pages, cards, lists and tables. Plain boxes are classes: `stack`, `row`,
//! `columns`, `fields`, `buttons`, `tiles`, `list`, `hint` and `badge`.

use super::buttons::{IconButton, LinkButton};
use super::icon::{Glyph, Icon};
use crate::app::platform::page;
use crate::app::state::dialog::Frame;
use crate::app::state::prelude::*;

#[component]
pub fn Screen(#[prop(into)] title: TextProp, children: Children) -> impl IntoView {
    let title = Memo::new(move |_| title.get().to_string());
    Effect::new(move || page::set_title(&format!("{} · Six Twenties", title.get())));
    view! {
        <div class="screen">
            <h1>{title}</h1>
            {children()}
        </div>
    }
}

#[component]
pub fn Nowhere() -> impl IntoView {
    view! {
        <Screen title=t!(common.nothing_here)>
            <Alert message=t!(common.address_leads_nowhere) />
            <LinkButton href=Route::Characters.href() icon=Icon::Characters>{t!(common.characters)}</LinkButton>
        </Screen>
    }
}

/// The sheet of a dialog.
#[component]
pub fn Leaf(#[prop(into)] title: TextProp, children: Children) -> impl IntoView {
    let Frame { id, dismiss } = expect_context();
    view! {
        <div class="leaf">
            <header>
                <h2 id=format!("{id}-title")>{move || title.get()}</h2>
                <IconButton icon=Icon::Close label=t!(common.close) on:click=move |_| dismiss.run(()) />
            </header>
            <div class="stack">{children()}</div>
        </div>
    }
}

#[component]
pub fn Card(#[prop(into)] title: TextProp, children: Children) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{move || title.get()}</h2>
            {children()}
        </section>
    }
}

/// A card that starts folded.
#[component]
pub fn Fold(#[prop(into)] title: TextProp, children: Children) -> impl IntoView {
    view! {
        <details class="fold">
            <summary>{move || title.get()}</summary>
            {children()}
        </details>
    }
}

/// A title over a line of detail, taking up the room that a row has to spare.
#[component]
pub fn Caption(
    #[prop(into)] title: TextProp,
    #[prop(optional, into)] detail: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <span class="caption">
            <b>{move || title.get()}</b>
            <small>{move || detail.get()}</small>
            {children.map(|children| children())}
        </span>
    }
}

/// A row of a list that leads somewhere.
#[component]
pub fn Signpost(
    #[prop(into)] href: TextProp,
    #[prop(into)] title: TextProp,
    #[prop(optional, into)] detail: TextProp,
) -> impl IntoView {
    view! {
        <li>
            <a class="whole" href=href>
                <Caption title detail />
                <Glyph icon=Icon::Forward />
            </a>
        </li>
    }
}

/// Its children are its buttons.
#[component]
pub fn Notice(
    #[prop(into)] message: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="notice" role="status">
            <p>{move || message.get()}</p>
            {children.map(|children| children())}
        </div>
    }
}

/// A [`Notice`] that something is wrong.
#[component]
pub fn Alert(
    #[prop(into)] message: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="notice alert" role="alert">
            <p>
                <Glyph icon=Icon::Alert />
                {move || message.get()}
            </p>
            {children.map(|children| children())}
        </div>
    }
}

/// A table of text. The first cell of each row heads it.
#[component]
pub fn Grid(head: Vec<String>, #[prop(into)] rows: Signal<Vec<Vec<String>>>) -> impl IntoView {
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let first = cells.next();
        view! {
            <tr>
                <th scope="row">{first}</th>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    let is_dense = head.len() > 5;
    view! {
        <table class:dense=is_dense>
            <thead>
                <tr>{head.into_iter().map(|cell| view! { <th scope="col">{cell}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

/// A bar filled to `part` of `whole`. It only repeats numbers that are written
/// beside it.
#[component]
pub fn Gauge(#[prop(into)] part: Signal<i64>, #[prop(into)] whole: Signal<i64>) -> impl IntoView {
    let percent = move || (part.get() * 100 / whole.get().max(1)).clamp(0, 100);
    view! {
        <svg class="gauge" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
            <rect height="1" width=percent />
        </svg>
    }
}
