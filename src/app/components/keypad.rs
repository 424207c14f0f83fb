//! Picking a number with the thumb, without the phone's keyboard.

use crate::app::prelude::*;

const MOST_KEYS: usize = 36;

#[component]
fn Keys(numbers: Vec<i64>, on_choose: Callback<i64>) -> impl IntoView {
    let key = |number: i64| view! { <Button on:click=move |_| on_choose.run(number)>{text(&number)}</Button> };
    view! { <div class="keys">{numbers.into_iter().map(key).collect_view()}</div> }
}

/// A key for each face, or a keypad for a die with too many.
#[component]
pub fn FacePad(faces: Vec<i64>, on_choose: Callback<i64>) -> impl IntoView {
    if faces.len() <= MOST_KEYS {
        return view! { <Keys numbers=faces on_choose /> }.into_any();
    }
    let signed = faces[0] < 0;
    // Percentile dice show 100 as 00.
    let is_percentile = faces[0] == 1 && faces.last() == Some(&100);
    let on_choose = Callback::new(move |face| {
        on_choose.run(if face == 0 && is_percentile {
            100
        } else {
            face
        })
    });
    view! { <Keypad verb=t!(common.enter) signed on_choose /> }.into_any()
}

/// One tap up to 20, and a keypad beyond.
#[component]
pub fn AmountPad(verb: String, on_choose: Callback<i64>) -> impl IntoView {
    let is_large = RwSignal::new(false);
    let small = move || {
        view! {
            <Keys numbers=Vec::from_iter(1..=20) on_choose />
            <Button on:click=move |_| is_large.set(true)>{t!(common.more_than_20)}</Button>
        }
    };
    view! {
        <Show when=move || is_large.get() fallback=small>
            <Keypad verb=verb.clone() on_choose />
        </Show>
    }
}

/// `verb` names the key that enters the number.
#[component]
pub fn Keypad(
    verb: String,
    #[prop(optional)] signed: bool,
    on_choose: Callback<i64>,
) -> impl IntoView {
    let (digits, is_negative) = (RwSignal::new(String::new()), RwSignal::new(false));
    let number = move || {
        let size: i64 = digits.read().parse().unwrap_or(0);
        if is_negative.get() { -size } else { size }
    };
    let shown = move || {
        if digits.get() == "00" {
            "00".into()
        } else {
            text(&number())
        }
    };
    let digit = move |digit: char| {
        let press = move |_| {
            if digits.read().len() < FORTUNE.end().to_string().len() {
                digits.write().push(digit);
            }
        };
        view! { <Button on:click=press>{digit}</Button> }
    };
    let enter = move |_| {
        // With nothing keyed, this is the second half of a double tap.
        if !digits.read().is_empty() {
            let number = number();
            digits.set(String::new());
            on_choose.run(number);
        }
    };
    view! {
        <output class="keyed">{shown}</output>
        <div class="keys keypad">
            {('1'..='9').map(digit).collect_view()}
            <Button attr:aria-label=t!(common.erase) on:click=move |_| _ = digits.write().pop()>
                <Glyph icon=Icon::Erase />
            </Button>
            {digit('0')}
            <Button primary=true on:click=enter>{verb}</Button>
            <Show when=move || signed>
                <Button on:click=move |_| is_negative.set(!is_negative.get())>"±"</Button>
            </Show>
        </div>
    }
}
