//! The ways to roll: from the tray, a saved roll, or typed notation.

use crate::app::prelude::*;
use crate::app::state::dialog::ReferenceDialog;
use leptos::ev::SubmitEvent;
use six_twenties::analysis::dice;
use six_twenties::campaign::saved_roll::SavedRoll;
use six_twenties::dice::{DiceError, parse};

const TRAY: [&str; 18] = [
    "d4", "d6", "d8", "d10", "d12", "d20", "d%", "dB%", "d66", "d3", "d5", "d7", "2d6", "3d6",
    "d30", "d14", "d16", "d24",
];

/// So many characters are shown on each side of a mistake.
const CONTEXT: usize = 40;

fn roll(notation: &str) -> Command {
    Command::Roll {
        notation: notation.into(),
    }
}

#[component]
pub fn Tray() -> impl IntoView {
    let game = use_game();
    let key = move |die: &'static str| view! { <Button on:click=move |_| game.dispatch(roll(die))>{die}</Button> };
    view! { <div class="keys tray">{TRAY.into_iter().map(key).collect_view()}</div> }
}

#[component]
pub fn SavedRolls() -> impl IntoView {
    let game = use_game();
    view! {
        <ul class="list">
            <Each each=move || game.save().saved_rolls.to_vec() key=|saved: &SavedRoll| saved.id let:saved>
                <SavedRollRow saved />
            </Each>
        </ul>
    }
}

#[component]
fn SavedRollRow(saved: Signal<SavedRoll>) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let title = move || saved.read().title().to_string();
    let notation = move || saved.get().notation;
    let detail = move || {
        if saved.read().name.is_empty() {
            String::new()
        } else {
            notation()
        }
    };
    view! {
        <li>
            <button type="button" class="whole" on:click=move |_| game.dispatch(roll(&notation()))>
                <Glyph icon=Icon::Dice />
                <Caption title detail />
            </button>
            <IconButton
                icon=Icon::Calculator
                word=t!(dice.odds)
                label=move || t!(dice.odds_for_title, title = title())
                on:click=move |_| router.put("roll", &notation())
            />
            <IconButton
                icon=Icon::Bin
                word=t!(common.remove)
                label=move || t!(common.remove_name, name = title())
                on:click=move |_| game.dispatch(Command::RemoveRoll { roll: saved.get().id })
            />
        </li>
    }
}

#[component]
pub fn TypedRoll() -> impl IntoView {
    let (game, router, dialogs) = (use_game(), use_router(), use_dialogs());
    let notation = Memo::new(move |_| dice::notation(&router.link()).to_string());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        game.dispatch(roll(&notation.get()));
    };
    view! {
        <div class="stack">
            <form class="row" on:submit=submit>
                <Input
                    value=router.text("roll", "")
                    exact=true
                    live=true
                    attr:placeholder="3d6"
                    attr:enterkeyhint="go"
                    attr:aria-label=t!(dice.dice_to_roll)
                />
                <button type="submit" class="button primary">
                    <Glyph icon=Icon::Dice />
                    {t!(common.roll_verb)}
                </button>
                <IconButton
                    icon=Icon::Save
                    word=t!(common.save_verb)
                    label=t!(common.save_this_roll)
                    on:click=move |_| dialogs.open(ReferenceDialog::SaveRoll(notation.get()))
                />
            </form>
            <Mistake notation />
            <p class="hint">
                {t!(dice.examples)}
                <a href=Route::Section("dice".into()).href()>{t!(dice.all_the_notation)}</a>
            </p>
        </div>
    }
}

/// The text with a mark on the place where it goes wrong, if it does.
#[component]
fn Mistake(notation: Memo<String>) -> impl IntoView {
    move || {
        let notation = notation.get();
        let Err(DiceError::Mistyped { at, .. }) = parse(&notation) else {
            return None;
        };
        let piece = |from: usize, length: usize| {
            String::from_iter(notation.chars().skip(from).take(length))
        };
        let (before, after) = (
            piece(at.saturating_sub(CONTEXT), at.min(CONTEXT)),
            piece(at + 1, CONTEXT),
        );
        let wrong = notation.chars().nth(at).unwrap_or('…');
        Some(view! { <code class="pointer">{before} <mark>{wrong}</mark> {after}</code> })
    }
}
