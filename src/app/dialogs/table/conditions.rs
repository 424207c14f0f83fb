//! Beginning a timed effect or an affliction.

use crate::app::prelude::*;
use six_twenties::campaign::fight::Fighter;
use six_twenties::rules::hit_points::Hardship;
use six_twenties::units::{Span, TimeUnit};

#[component]
pub fn AddCondition(fighter: Fighter) -> impl IntoView {
    let game = use_game();
    let name = Model::draft(Words::default());
    let (count, unit) = (Model::draft(Some(1)), Model::draft(TimeUnit::Round));
    let add = move || {
        let lasts = count
            .get()
            .map(|count| game.rules().span_of(unit.get()) * count);
        game.dispatch(Command::AddCondition {
            fighter,
            name: name.get(),
            lasts,
        });
    };
    view! {
        <Leaf title=t!("Add an effect")>
            <div class="fields">
                <WordsField label=t!("Name") value=name class:wide=true />
                <OptionalStepper label=t!("Lasts") value=count range=1..=999 start=1 />
                <EnumSelect label=t!("Unit") value=unit />
            </div>
            <DoneButton on_done=add>{t!("Add@verb")}</DoneButton>
        </Leaf>
    }
}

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
        <Leaf title=t!("Sickness or privation")>
            <div class="fields">
                <Segments label=t!("Cause") options value=cause />
                <WordsField label=t!("Name") value=name />
                <OptionalStepper label=t!("Days, if it ends") value=days range=1..=9_999 start=7 />
            </div>
            <DoneButton on_done=begin>{t!("It begins")}</DoneButton>
        </Leaf>
    }
}
