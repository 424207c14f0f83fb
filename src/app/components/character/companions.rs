//! A character's tamed monsters.

use crate::app::prelude::*;
use crate::app::state::dialog::PlayDialog;
use six_twenties::campaign::companion::Companion;

/// Empty when there is nothing to tell.
pub fn companion_doing(companion: &Companion) -> String {
    match &companion.lesson {
        _ if companion.dead => t!(common.dead),
        _ if companion.unfed => t!(sheet.unfed),
        Some(lesson) => t!(
            common.way_duration_go,
            way = lesson.trick,
            duration = duration(lesson.left)
        ),
        None => String::new(),
    }
}

#[component]
pub fn Companions(character: Signal<Arc<Character>>) -> impl IntoView {
    let owner = character.read_untracked().id;
    view! {
        <Card title=t!(common.companions)>
            <ul class="list">
                <Each
                    each=move || character.read().companions.clone()
                    key=|companion: &Companion| companion.id
                    let:companion
                >
                    <CompanionRow owner companion />
                </Each>
            </ul>
        </Card>
    }
}

#[component]
fn CompanionRow(owner: Id, companion: Signal<Companion>) -> impl IntoView {
    let dialogs = use_dialogs();
    let id = companion.read_untracked().id;
    let detail = move || {
        let companion = companion.read();
        listed(
            &[
                in_brief(companion.monster()),
                text(&companion.role),
                companion_doing(&companion),
                listed(
                    &Vec::from_iter(companion.conditions.iter().map(condition_name)),
                    ", ",
                ),
            ],
            " · ",
        )
    };
    let hit_points = move || {
        companion.with(|companion| join!("{0}/{1}", companion.hit_points, companion.maximum()))
    };
    view! {
        <li class:down=move || companion.read().dead>
            <button type="button" class="whole" on:click=move |_| dialogs.open(PlayDialog::Companion(owner, id))>
                <Caption title=move || text(&companion.read().called()) detail />
                <span class="tally">{hit_points}</span>
            </button>
        </li>
    }
}
