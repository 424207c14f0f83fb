//! The number of monsters that makes an even fight.

use crate::app::components::reference::{rough_chance, rough_percent, simulate};
use crate::app::prelude::*;
use six_twenties::analysis::danger::{Even, EvenSearch, Matchup};

#[component]
pub fn EvenCard(matchup: Signal<Matchup>) -> impl IntoView {
    let is_asked = use_router().yes("even", false);
    let ask = move || view! { <Button icon=Icon::Search on:click=move |_| _ = is_asked.set(true)>{t!(danger.how_many_even)}</Button> };
    // The search is the same whatever number is being shown.
    let matchup = Memo::new(move |_| matchup.read().with_number(1));
    view! {
        <Show when=move || is_asked.get() fallback=ask>
            <Card title=t!(danger.how_many_even)>
                <Answer matchup />
            </Card>
        </Show>
    }
}

#[component]
fn Answer(matchup: Memo<Matchup>) -> impl IntoView {
    let router = use_router();
    let latest = simulate(move || EvenSearch::new(matchup.get()));
    let words = move || {
        let monster = matchup.read().rank_and_file()?.0.name.clone();
        Some(match latest.get()?.map(|estimate| estimate.report) {
            Err(refusal) => text(&refusal),
            Ok(Even::Trying(number)) => t!(danger.trying, monster, number),
            Ok(Even::OneIsTooMany(wins)) => {
                t!(danger.one_is_too_many, monster, chance = rough_chance(wins))
            }
            Ok(Even::NoneIsEnough(number, wins)) => t!(
                danger.none_is_enough,
                monster,
                number,
                chance = rough_chance(wins)
            ),
            Ok(Even::Between([(number, wins), (other, other_wins)])) => t!(
                danger.even_at,
                monster,
                number,
                chance = rough_chance(wins),
                other,
                other_chance = rough_chance(other_wins),
                margin = rough_percent(wins.chance_margin().max(other_wins.chance_margin()))
            ),
        })
    };
    let is_busy = move || {
        latest
            .get()
            .is_none_or(|latest| latest.is_ok_and(|estimate| !estimate.progress.is_complete()))
    };
    let found = move || match latest.get()?.ok()?.report {
        Even::Between([(number, _), _]) if !is_busy() => Some(number),
        _ => None,
    };
    view! {
        <p class="even" aria-busy=move || is_busy().then_some("true")>{words}</p>
        <Given value=found let:number>
            <Button on:click=move |_| router.put("number", &number.get())>
                {move || t!(danger.try_with, number = number.get())}
            </Button>
        </Given>
    }
}
