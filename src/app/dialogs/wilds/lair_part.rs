//! Editing one part of a lair.

use crate::app::components::table::HoardEditor;
use crate::app::prelude::*;
use six_twenties::campaign::wilds::lair::{Lair, LairPart};
use six_twenties::engine::LairEdit;
use six_twenties::rules::encounter::LARGEST_BAND;

#[component]
pub fn EditLair(id: Id, part: LairPart) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let lair = move || game.with(|campaign| campaign.region.lair(id).ok().map(|(_, lair)| lair));
    view! {
        <Given value=lair let:lair>
            <Leaf title=text(&part)>
                <PartFields id lair part />
                <DoneButton on_done=move || dialogs.close()>{t!(common.done)}</DoneButton>
            </Leaf>
        </Given>
    }
}

#[component]
fn PartFields(id: Id, lair: Signal<Arc<Lair>>, part: LairPart) -> impl IntoView {
    let game = use_game();
    let command = move |edit| Command::EditLair { lair: id, edit };
    let prose = move |read: fn(&Lair) -> &Words| {
        let words = game.model(
            move || read(&lair.get()).clone(),
            move |words| command(LairEdit::Line { part, words }),
        );
        view! { <TextArea label=text(&part) value=in_language(words) class:unlabelled=true /> }
            .into_any()
    };
    let count = move |read: fn(&Lair) -> i64, edit: fn(i64) -> LairEdit| {
        let value = game.model(move || read(&lair.get()), move |count| command(edit(count)));
        view! { <Stepper label=t!(common.how_many) value range={0..=LARGEST_BAND} /> }.into_any()
    };
    match part {
        LairPart::Site => prose(|lair| &lair.site),
        LairPart::Number => count(|lair| lair.number, LairEdit::Number),
        LairPart::Leader => prose(|lair| &lair.leader),
        LairPart::Young => (
            count(|lair| lair.young, LairEdit::Young),
            prose(|lair| &lair.brood),
        )
            .into_any(),
        LairPart::Treasure => {
            let hoard = Signal::derive(move || lair.get().treasure.clone());
            let on_edit = Callback::new(move |edit| game.write(command(LairEdit::Treasure(edit))));
            view! { <HoardEditor hoard on_edit /> }.into_any()
        }
        LairPart::Sign => prose(|lair| &lair.sign),
        LairPart::Complication => prose(|lair| &lair.complication),
    }
}
