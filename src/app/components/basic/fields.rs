//! Fields for text. Each saves when it is left. Text that is refused stays in its
//! field, which is marked, and a toast says why.

use super::buttons::IconButton;
use super::icon::Icon;
use crate::app::i18n::language;
use crate::app::state::prelude::*;
use crate::app::state::toast::{Toast, Toasts};
use leptos::ev::Event;
use six_twenties::dice::Notation;
use six_twenties::units::Language;

/// What every typed field does with its model.
#[derive(Clone, Copy)]
pub struct Typing {
    model: Model<String>,
    /// It changes only when the value does, so typing is never overwritten.
    pub shown: Memo<String>,
    /// Why the text in the field was not taken.
    pub refusal: RwSignal<Option<String>>,
    toasts: Toasts,
}

impl Typing {
    pub fn new(model: Model<String>) -> Self {
        let (shown, refusal) = (Memo::new(move |_| model.get()), RwSignal::new(None));
        Effect::watch(
            move || shown.track(),
            move |(), _, _| refusal.set(None),
            false,
        );
        Typing {
            model,
            shown,
            refusal,
            toasts: use_toasts(),
        }
    }

    pub fn is_invalid(self) -> Option<&'static str> {
        self.refusal.read().as_ref().map(|_| "true")
    }

    pub fn commit(self, event: &Event) {
        if self.refusal.is_disposed() {
            return;
        }
        if self.model.set(event_target_value(event)) {
            if self.refusal.write().take().is_some() {
                self.toasts.dismiss_refusal();
            }
            // What was taken may differ from what was typed, and yet be no change.
            if let (true, Some(field), Some(taken)) = (
                event.type_() == "change",
                event.target(),
                self.shown.try_get_untracked(),
            ) {
                _ = js_sys::Reflect::set(&field, &"value".into(), &taken.into());
            }
        } else if let Some(Toast::Refusal { reason, .. }) = self.toasts.latest.get_untracked() {
            self.refusal.set(Some(reason));
        }
    }
}

#[component]
pub fn Field(#[prop(into)] label: TextProp, children: Children) -> impl IntoView {
    view! {
        <label class="field">
            <span>{move || label.get()}</span>
            {children()}
        </label>
    }
}

/// A bare text box. It needs a [`Field`] around it, or an `aria-label`.
#[component]
pub fn Input(
    value: Model<String>,
    /// For dice and other text that a keyboard should leave as typed.
    #[prop(optional)]
    exact: bool,
    /// Writes at every keystroke, as a search does.
    #[prop(optional)]
    live: bool,
    #[prop(default = "text")] kind: &'static str,
) -> impl IntoView {
    let typing = Typing::new(value);
    view! {
        <input
            type=kind
            autocomplete="off"
            autocapitalize=exact.then_some("none")
            spellcheck=exact.then_some("false")
            prop:value=typing.shown
            aria-invalid=move || typing.is_invalid()
            title=typing.refusal
            on:input=move |event| if live { typing.commit(&event) }
            on:change=move |event| if !live { typing.commit(&event) }
        />
    }
}

#[component]
pub fn TextField(
    #[prop(into)] label: TextProp,
    value: Model<String>,
    #[prop(optional)] exact: bool,
) -> impl IntoView {
    view! {
        <Field label>
            <Input value exact attr:maxlength=(!exact).then_some("200") />
        </Field>
    }
}

#[component]
pub fn TextArea(#[prop(into)] label: TextProp, value: Model<String>) -> impl IntoView {
    let typing = Typing::new(value);
    view! {
        <Field label class:wide=true>
            <textarea
                rows="5"
                prop:value=typing.shown
                aria-invalid=move || typing.is_invalid()
                title=typing.refusal
                on:change=move |event| typing.commit(&event)
            />
        </Field>
    }
}

/// Dice, which are checked before they are written.
#[component]
pub fn DiceField(#[prop(into)] label: TextProp, value: Model<Notation>) -> impl IntoView {
    let toasts = use_toasts();
    let write = move |typed: String| {
        let dice = Notation::typed(&typed);
        dice.expression()
            .inspect_err(|error| toasts.refuse(error))
            .is_ok()
            && value.set(dice)
    };
    view! { <TextField label value=Model::refusable(move || value.get().0, write) exact=true /> }
}

/// Edits the words of the current language, and keeps the other's.
pub fn in_language(words: Model<Words>) -> Model<String> {
    words.part(
        |words| text(words),
        |words, typed| match language() {
            Language::Italian if words.is_translated() && !typed.is_empty() => {
                words.italian = typed
            }
            Language::English if !typed.is_empty() => words.english = typed,
            _ => *words = typed.as_str().into(),
        },
    )
}

#[component]
pub fn WordsField(#[prop(into)] label: TextProp, value: Model<Words>) -> impl IntoView {
    view! { <TextField label value=in_language(value) /> }
}

#[component]
pub fn DescriptionField(value: Model<Words>) -> impl IntoView {
    // An empty description stands for the library's, so an erased one is a space.
    let value = in_language(value).part(
        |text| text.trim().to_string(),
        |text, typed| *text = if typed.is_empty() { " ".into() } else { typed },
    );
    view! { <TextArea label=t!(common.description) value /> }
}

/// The first field of one of a list of things, beside the button that removes
/// the thing.
#[component]
pub fn Removable(#[prop(into)] on_remove: Callback<()>, children: Children) -> impl IntoView {
    view! {
        <div class="row bottom">
            {children()}
            <IconButton
                icon=Icon::Bin
                word=t!(common.remove)
                label=t!(common.remove)
                on:click=move |_| on_remove.run(())
            />
        </div>
    }
}
