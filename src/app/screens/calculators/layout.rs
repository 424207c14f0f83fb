//! What the calculators have in common.

use crate::app::components::reference::{FigureList, Fill, FillInFrom};
use crate::app::prelude::*;
use crate::app::state::packs::Wanted;
use six_twenties::analysis::figures::Figures;
use six_twenties::analysis::hit_points;
use six_twenties::rules::hit_dice::HitDie;

/// The page of a calculator. Its children, the [`Inputs`] and whatever goes with
/// the results, sit side by side where there is room.
#[component]
pub fn Calculation(
    title: String,
    /// The figures that go above the inputs, or why there are none.
    #[prop(into)]
    headline: Signal<Result<Figures, Refusal>>,
    children: Children,
) -> impl IntoView {
    let headline = Memo::new(move |_| headline.get());
    let results = move || match headline.get() {
        Ok(figures) if figures.is_empty() => ().into_any(),
        Ok(figures) => view! { <FigureList figures class:headline=true /> }.into_any(),
        Err(Refusal::NotInLibrary(_)) => {
            untrack(|| view! { <PackStatus wanted=Wanted::Basics /> }.into_any())
        }
        Err(refusal) => view! { <Alert message=text(&refusal) /> }.into_any(),
    };
    view! {
        <Screen title>
            {results}
            <div class="beside">{children()}</div>
        </Screen>
    }
}

/// Its children are the fields.
#[component]
pub fn Inputs(#[prop(optional)] fill: Option<Fill>, children: Children) -> impl IntoView {
    view! {
        <div class="stack">
            {fill.map(|fill| view! { <FillInFrom fill /> })}
            <div class="fields">{children()}</div>
        </div>
    }
}

#[component]
pub fn HitDiceFields() -> impl IntoView {
    let router = use_router();
    let theoretical = move || hit_points::hit_dice(&router.link()).map_or(8, |(_, full)| full);
    let full = router.optional("hp").part(
        move |full| full.unwrap_or_else(theoretical),
        |full, new| *full = Some(new),
    );
    view! {
        <EnumSegments label=t!(common.hit_die) value=router.choice("die", HitDie::D8) />
        <Stepper label=t!(common.level_label) value=router.number("level", 1) range=1..=100 />
        <Stepper label=t!(common.full_hp) value=full range=1..=9_999 units=HIT_POINTS />
        <Stepper label=t!(common.constitution_modifier) value=router.number("con", 0) range=MODIFIER />
    }
}
