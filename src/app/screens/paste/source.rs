//! The text that is being previewed, and its field.

use crate::app::prelude::*;
use crate::app::state::inbox::use_inbox;
use leptos::ev::Event;
use six_twenties::formats::table::MOST_CHARACTERS;

/// In bytes. Browsers limit the length of an address, and keep each in their history.
const LONGEST_IN_ADDRESS: usize = 2_000;

/// It follows `text=` in the address, and is kept there while it is short.
pub fn use_source() -> Model<String> {
    let addressed = use_router().text("text", "");
    let first = use_inbox()
        .take()
        .unwrap_or_else(|| addressed.get_untracked());
    let held = RwSignal::new(first);
    let is_short = move || held.read_untracked().len() <= LONGEST_IN_ADDRESS;
    let is_blank = move || held.read_untracked().trim().is_empty();
    let publish = move || {
        let shown = if is_short() && !is_blank() {
            held.get_untracked()
        } else {
            String::new()
        };
        if shown != addressed.get_untracked() {
            addressed.set(shown);
        }
    };
    Effect::new(move |earlier: Option<()>| {
        let text = addressed.get();
        let is_news = earlier.is_some() && text != *held.read_untracked();
        if is_news && (is_short() || !text.is_empty()) {
            held.set(text);
        }
        publish();
    });
    Model::new(
        move || held.get(),
        move |text: String| {
            if text != *held.read_untracked() {
                held.set(text);
                publish();
            }
        },
    )
}

/// What is pasted is read at once, and what is typed when the field is left.
#[component]
pub fn SourceField(label: String, source: Model<String>) -> impl IntoView {
    // A large backup in the field would freeze the page.
    let is_too_long = Memo::new(move |_| source.get().len() > MOST_CHARACTERS);
    let value = Model::refusable(
        move || {
            if is_too_long.get() {
                String::new()
            } else {
                source.get()
            }
        },
        move |text| source.set(text),
    );
    let take_pasted = move |event: Event| {
        let how = js_sys::Reflect::get(&event, &"inputType".into());
        if how.is_ok_and(|how| how == "insertFromPaste") {
            source.set(event_target_value(&event));
        }
    };
    view! {
        <div on:input=take_pasted>
            <TextArea label value />
        </div>
        <Show when=move || is_too_long.get()>
            <p class="hint">{t!(paste.too_long_to_show)}</p>
        </Show>
    }
}
