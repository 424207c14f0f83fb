//! Asks for the face of a real die.

use crate::app::components::events::{Events, Faces};
use crate::app::components::keypad::FacePad;
use crate::app::prelude::*;
use six_twenties::dice::{Answer, Digit};
use six_twenties::engine::Request;

/// So many of the latest events are shown above the question.
const EARLIER_LINES: usize = 4;

#[component]
pub fn DieRequest(request: Arc<Request>) -> impl IntoView {
    let game = use_game();
    let title = listed(&[text(&request.who), text(&request.purpose)], " · ");
    let lines = request.lines[request.lines.len().saturating_sub(EARLIER_LINES)..].to_vec();
    let (notation, die) = (&request.notation, request.die.to_string());
    let question = match request.digit {
        None => t!(
            "Rolling {notation}. What does your {die} show?",
            notation,
            die
        ),
        Some(Digit::Tens) => t!(
            "Rolling {notation}. What does the {die} for the tens show?",
            notation,
            die
        ),
        Some(Digit::Units) => t!(
            "Rolling {notation}. What does the {die} for the units show?",
            notation,
            die
        ),
    };
    let (kept, faces) = (request.so_far.clone(), request.die.distinct());
    let on_choose = Callback::new(move |face| game.answer(Answer::Face(face)));
    view! {
        <Leaf title>
            <Events lines />
            <div class="row">
                <p>{question}</p>
                <Faces kept />
            </div>
            <FacePad faces on_choose />
            <div class="buttons">
                <Button primary=true on:click=move |_| game.answer(Answer::RollThis)>{t!("Roll for me")}</Button>
                <Button on:click=move |_| game.answer(Answer::RollAll)>{t!("Roll all the rest")}</Button>
            </div>
        </Leaf>
    }
}
