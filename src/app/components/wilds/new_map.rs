//! Beginning a map.

use crate::app::prelude::*;
use crate::app::state::game::seed;
use six_twenties::engine::Blueprint;
use six_twenties::rules::hex::LONGEST_SIDE;

const USUAL_SIZE: (i64, i64) = (16, 12);

#[component]
pub fn MapSizeFields(size: Model<(i64, i64)>) -> impl IntoView {
    view! {
        <Stepper label=t!(wilds.columns) value=part!(size.0) range={1..=LONGEST_SIDE} />
        <Stepper label=t!(common.rows) value=part!(size.1) range={1..=LONGEST_SIDE} />
    }
}

#[component]
pub fn NewMapForm() -> impl IntoView {
    let game = use_game();
    let (size, seed) = (
        Model::draft(USUAL_SIZE),
        Model::draft((seed() % 10_000) as i64),
    );
    let begin = move |seed: Option<u64>| {
        let (width, height) = size.get();
        game.dispatch(Command::NewMap {
            blueprint: Blueprint {
                width,
                height,
                seed,
            },
        });
    };
    view! {
        <div class="stack">
            <div class="fields">
                <MapSizeFields size />
                <NumberField label=t!(wilds.seed) value=seed range=FORTUNE />
            </div>
            <p class="hint">{t!(wilds.same_seed_gives_same)}</p>
            <div class="buttons">
                <DoneButton on_done=move || begin(Some(seed.get() as u64))>
                    {t!(wilds.generate_a_region)}
                </DoneButton>
                <Button on:click=move |_| begin(None)>{t!(wilds.start_blank)}</Button>
            </div>
        </div>
    }
}
