//! Beginning a sickness or a privation.

use crate::app::prelude::*;
use six_twenties::rules::hit_points::Hardship;
use six_twenties::units::Span;

#[component]
pub fn Afflict(target: Id) -> impl IntoView {
    let game = use_game();
    let hardship = Model::draft(Hardship::Disease);
    let (name, days) = (Model::draft(Words::default()), Model::draft(None));
    let options = Vec::from_iter(Hardship::AFFLICTIONS.iter().map(InWords::in_words));
    let cause = hardship.part(
        |hardship| {
            Hardship::AFFLICTIONS
                .iter()
                .position(|cause| cause == hardship)
                .unwrap_or(0)
        },
        |hardship, place| *hardship = Hardship::AFFLICTIONS[place],
    );
    let begin = move || {
        let lasts = days.get().map(Span::days);
        game.dispatch(Command::Afflict {
            target,
            hardship: hardship.get(),
            name: name.get(),
            lasts,
        });
    };
    view! {
        <Leaf title=t!(table.sickness_or_privation)>
            <div class="fields">
                <Segments label=t!(common.cause) options value=cause />
                <WordsField label=t!(common.name) value=name />
                <OptionalStepper label=t!(common.days_if_ends) value=days range=1..=9_999 start=7 />
            </div>
            <DoneButton on_done=begin>{t!(table.it_begins)}</DoneButton>
        </Leaf>
    }
}
