//! Asks for the face of a real die, or for those of a handful.

use crate::app::components::events::{Events, Faces};
use crate::app::components::keypad::FacePad;
use crate::app::prelude::*;
use leptos::ev::SubmitEvent;
use six_twenties::dice::{self, Answer, DiceError, Digit};
use six_twenties::engine::Request;
use six_twenties::units::Fault;

/// So many of the latest events are shown above the question.
const EARLIER_LINES: usize = 4;
/// So many of a handful's latest faces fit beside the button that takes one back.
const FACES_IN_VIEW: usize = 6;

#[component]
pub fn DieRequest(request: Arc<Request>) -> impl IntoView {
    let title = listed(&[text(&request.who), text(&request.purpose)], " · ");
    let lines = request.lines[request.lines.len().saturating_sub(EARLIER_LINES)..].to_vec();
    let asking = match request.handful {
        Some(count) => view! { <Handful request count /> }.into_any(),
        None => view! { <OneDie request /> }.into_any(),
    };
    view! {
        <Leaf title>
            <Events lines />
            {asking}
        </Leaf>
    }
}

#[component]
fn OneDie(request: Arc<Request>) -> impl IntoView {
    let game = use_game();
    let (notation, die) = (&request.notation, request.die.to_string());
    let question = match request.digit {
        None => t!(dice.rolling_notation, notation, die),
        Some(Digit::Hundreds) => t!(dice.rolling_what_does_hundreds_show, notation, die),
        Some(Digit::Tens) => t!(dice.rolling_what_does_tens_show, notation, die),
        Some(Digit::Units) => t!(dice.rolling_what_does_units_show, notation, die),
    };
    let (kept, faces) = (request.so_far.clone(), request.die.distinct());
    let on_choose = Callback::new(move |face| game.answer(Answer::Face(face)));
    view! {
        <div class="row">
            <p>{question}</p>
            <Faces kept />
        </div>
        <FacePad faces on_choose />
        <LeaveToTheApp on_answer=Callback::new(move |answer| game.answer(answer)) />
    }
}

/// The faces are held here until the last, so the keys stay as they are and a
/// face can be taken back.
#[component]
fn Handful(request: Arc<Request>, count: usize) -> impl IntoView {
    let (game, toasts) = (use_game(), use_toasts());
    let known = request.so_far.len();
    let wanted = count.saturating_sub(known);
    let (die, faces) = (
        StoredValue::new(request.die.clone()),
        request.die.distinct(),
    );
    let (tapped, typed) = (RwSignal::new(Vec::new()), RwSignal::new(String::new()));
    let finish = move |last: Answer| {
        let faces = tapped.get_untracked().into_iter().map(Answer::Face);
        game.answer_several(faces.chain([last]));
    };
    let on_choose = Callback::new(move |face: i64| {
        if let Err(error) = check_face(face, &die.get_value()) {
            toasts.refuse(&error);
        } else if tapped.with_untracked(Vec::len) + 1 < wanted {
            toasts.dismiss_refusal();
            tapped.write().push(face);
        } else {
            finish(Answer::Face(face));
        }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match read_faces(&typed.get_untracked(), wanted, &die.get_value()) {
            Ok(faces) => game.answer_several(faces.into_iter().map(Answer::Face)),
            Err(reason) => toasts.refuse(&reason),
        }
    };
    let question = move || {
        t!(
            dice.die_place_count_die,
            place = known + tapped.read().len() + 1,
            count,
            die = die.read_value().to_string()
        )
    };
    let latest = move || {
        let tapped = tapped.read();
        let kept = tapped[tapped.len().saturating_sub(FACES_IN_VIEW)..].to_vec();
        view! { <Faces kept /> }
    };
    view! {
        <p aria-live="polite">{question}</p>
        <div class="handful">
            {latest}
            <Button
                attr:disabled=move || tapped.read().is_empty()
                on:click=move |_| _ = tapped.write().pop()
            >
                {t!(dice.take_back)}
            </Button>
        </div>
        <FacePad faces on_choose />
        <form class="row bottom" on:submit=submit>
            <Field label=t!(dice.type_all_faces, count = wanted)>
                <input
                    type="text"
                    autocomplete="off"
                    enterkeyhint="go"
                    placeholder="3 17 12 9"
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </Field>
            <button type="submit" class="button">{t!(common.enter)}</button>
        </form>
        <LeaveToTheApp on_answer=Callback::new(finish) />
    }
}

#[component]
fn LeaveToTheApp(on_answer: Callback<Answer>) -> impl IntoView {
    view! {
        <div class="buttons">
            <Button primary=true on:click=move |_| on_answer.run(Answer::RollThis)>{t!(dice.roll_for_me)}</Button>
            <Button on:click=move |_| on_answer.run(Answer::RollAll)>{t!(dice.roll_all_rest)}</Button>
        </div>
    }
}

fn check_face(face: i64, die: &dice::Faces) -> Result<i64, DiceError> {
    if die.distinct().contains(&face) {
        Ok(face)
    } else {
        Err(DiceError::NotAFace {
            face,
            die: die.to_string(),
        })
    }
}

/// The error is in words.
fn read_faces(typed: &str, wanted: usize, die: &dice::Faces) -> Result<Vec<i64>, String> {
    let read = |word: &str| {
        let face = word
            .parse()
            .map_err(|_| text(&Fault::NotANumber { text: word.into() }))?;
        check_face(face, die).map_err(|error| text(&error))
    };
    let faces: Vec<i64> = typed
        .split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ';'))
        .filter(|word| !word.is_empty())
        .map(read)
        .collect::<Result<_, _>>()?;
    if faces.len() == wanted {
        Ok(faces)
    } else {
        Err(t!(
            dice.type_faces_spaces_commas,
            wanted,
            count = faces.len()
        ))
    }
}
