//! Hits of energy drain, against losing levels.

use super::subject::{OneOf, Subjects, or_why_not};
use crate::app::components::reference::{LineChart, line};
use crate::app::prelude::*;
use six_twenties::analysis::impact::drain;
use six_twenties::units::whole;

#[component]
pub fn Drains(subjects: Subjects) -> impl IntoView {
    let game = use_game();
    let draw = move |character: Signal<Arc<Character>>| {
        or_why_not(move || {
            let drain = drain::work_out(&character.get(), &game.rules())?;
            let sentence = t!(
                impact.drain,
                name = character_name(&character.get()),
                hits = decimal(&drain.mean_hits_survived),
                book_hits = drain.hits_survived_by_the_book,
                left = decimal(&drain.mean_left[1]),
                book_left = drain.left_by_the_book[1]
            );
            let steps = Vec::from_iter((0..drain.mean_left.len()).map(|hits| text(&hits)));
            let lines = vec![
                line(t!(impact.with_the_rule), drain.mean_left),
                line(
                    t!(impact.by_the_book),
                    drain.left_by_the_book.into_iter().map(whole),
                ),
            ];
            Ok(view! {
                <p>{sentence}</p>
                <LineChart title=t!(common.maximum_hp) along=t!(impact.draining_hits) steps lines written=decimal />
                <p class="hint">{t!(impact.drain_method)}</p>
            })
        })
    };
    view! { <OneOf subjects suits=|_, _| true children=draw /> }
}
