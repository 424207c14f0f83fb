//! What is still to be done, and the way out once nothing is.

use super::choices::Chooser;
use crate::app::components::characters::use_newcomers;
use crate::app::prelude::*;
use six_twenties::campaign::refusal::Shortcoming;

#[component]
pub fn Finish(chooser: Chooser) -> impl IntoView {
    let (game, toasts, newcomers) = (use_game(), use_toasts(), use_newcomers());
    let (character, who) = (chooser.character, chooser.character.get_untracked().id);
    let lacking = Memo::new(move |_| {
        let (allowed, is_unrolled) = (chooser.allowed(), newcomers.lacks_hit_points(who));
        let mut found = character.get().shortcomings(&game.library());
        found.retain(|each| !allowed.contains(each));
        found.retain(|each| !is_unrolled || *each != Shortcoming::HitPoints);
        let unrolled = is_unrolled.then(|| t!(characters.no_hit_points_yet));
        Vec::from_iter(found.iter().map(InWords::in_words).chain(unrolled))
    });
    let lines = move || {
        lacking
            .get()
            .into_iter()
            .map(|line| view! { <li>{line}</li> })
            .collect_view()
    };
    let needs_leave = move || character.get().unsuited() != chooser.allowed();
    let allowed = move || {
        let line = |what: Shortcoming| view! { <p class="hint">{t!(characters.referee_allowed, what)}</p> };
        chooser.allowed().into_iter().map(line).collect_view()
    };
    let finish = move || match lacking.get().first() {
        Some(first) => toasts.refuse(first),
        None => newcomers.finish(who),
    };
    // The button comes first, so that it stays put while the list shrinks.
    view! {
        <DoneButton on_done=finish>{t!(common.ready_to_play)}</DoneButton>
        <div class="stack to-do">
            <Show when=move || !lacking.read().is_empty()>
                <Card title=t!(characters.still_to_do)>
                    <ul class="findings">{lines}</ul>
                    <Show when=needs_leave>
                        <Button on:click=move |_| chooser.choose(None, Vec::new())>
                            {t!(characters.ask_the_referee)}
                        </Button>
                    </Show>
                </Card>
            </Show>
            {allowed}
        </div>
    }
}
