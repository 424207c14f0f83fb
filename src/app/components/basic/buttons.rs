//! Things to tap. Give each an `on:click`.

use super::icon::{Glyph, Icon};
use crate::app::platform::page;
use crate::app::state::dialog::{Explanation, Frame};
use crate::app::state::prelude::*;

#[component]
pub fn Button(
    #[prop(optional)] icon: Option<Icon>,
    /// It is the one that most people want.
    #[prop(optional, into)]
    primary: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <button type="button" class="button" class:primary=primary>
            {icon.map(|icon| view! { <Glyph icon /> })}
            {children()}
        </button>
    }
}

#[component]
pub fn IconButton(
    icon: Icon,
    /// For screen readers, and for a mouse that rests on it.
    #[prop(into)]
    label: TextProp,
    /// Written under the icon. Only signs that everyone knows, such as + and ×, go without.
    #[prop(optional)]
    word: Option<String>,
) -> impl IntoView {
    view! {
        <button type="button" class="icon-button" title=label.clone() aria-label=label>
            <Glyph icon />
            {word.map(|word| view! { <span class="word">{word}</span> })}
        </button>
    }
}

#[component]
pub fn Chip(#[prop(into)] pressed: Signal<bool>, children: Children) -> impl IntoView {
    view! {
        <button type="button" class="chip" aria-pressed=move || pressed.get().to_string()>
            {children()}
        </button>
    }
}

/// A large number under its label. Children go under the number.
#[component]
pub fn Tile(
    #[prop(into)] label: TextProp,
    #[prop(into)] value: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <button type="button" class="tile">
            <small>{move || label.get()}</small>
            " "
            <b>{move || value.get()}</b>
            {children.map(|children| children())}
        </button>
    }
}

/// A [`Tile`] that is only read.
#[component]
pub fn PlainTile(#[prop(into)] label: TextProp, #[prop(into)] value: TextProp) -> impl IntoView {
    view! {
        <div class="tile plain">
            <small>{move || label.get()}</small>
            " "
            <b>{move || value.get()}</b>
        </div>
    }
}

#[component]
pub fn LinkButton(#[prop(into)] href: TextProp, icon: Icon, children: Children) -> impl IntoView {
    view! {
        <a class="button" href=href>
            <Glyph icon />
            {children()}
        </a>
    }
}

#[component]
pub fn Tab(
    #[prop(into)] href: TextProp,
    icon: Icon,
    #[prop(into)] current: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <a href=href aria-current=move || current.get().then_some("page")>
            <Glyph icon />
            <span>{children()}</span>
        </a>
    }
}

#[component]
pub fn PrintButton() -> impl IntoView {
    view! { <Button icon=Icon::Print on:click=|_| page::print()>{t!(common.print)}</Button> }
}

/// Ends an edit, unless a field still holds text that was refused. Then it goes
/// to that field and says why.
#[component]
pub fn DoneButton(
    #[prop(into)] on_done: Callback<()>,
    #[prop(default = true)] primary: bool,
    children: Children,
) -> impl IntoView {
    let toasts = use_toasts();
    let finish = move |_| {
        if !toasts.point_out_refused_field() {
            on_done.run(());
        }
    };
    view! { <Button primary on:click=finish>{children()}</Button> }
}

/// A word of the game, which says on a tap what it means.
#[component]
pub fn Term(
    word: String,
    meaning: String,
    /// The id of the section of the rules that says more.
    #[prop(optional)]
    section: Option<&'static str>,
) -> impl IntoView {
    let (dialogs, toasts) = (use_dialogs(), use_toasts());
    let explanation = Explanation {
        title: word.clone(),
        meaning,
        section,
    };
    // Another dialog would take the place of the one that it is in.
    let is_in_a_dialog = use_context::<Frame>().is_some();
    let explain = move |_| {
        if is_in_a_dialog {
            toasts.note(explanation.meaning.clone());
        } else {
            dialogs.open(explanation.clone());
        }
    };
    view! {
        <button type="button" class="term" on:click=explain>
            {word}
        </button>
    }
}
