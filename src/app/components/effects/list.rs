//! Effects, as they are read.

use crate::app::prelude::*;
use six_twenties::content::effect::Effect;

/// For running text, with its name and its note.
pub fn effect_in_full(effect: &Effect) -> String {
    let figures = listed(&[text(&effect.name), effect_summary(effect, None)], ": ");
    listed(&[figures, text(&effect.note)], ". ")
}

/// It is nothing if there are none.
#[component]
pub fn EffectList(
    #[prop(into)] effects: Signal<Vec<Effect>>,
    /// The user's, if there is one.
    #[prop(optional, into)]
    level: MaybeProp<i64>,
) -> impl IntoView {
    let effects = Memo::new(move |_| effects.get());
    let row = move |effect: &Effect| {
        let (name, note) = (text(&effect.name), text(&effect.note));
        let figures = effect_summary(effect, level.get());
        view! {
            <li>
                <span class="caption">
                    {(!name.is_empty()).then(|| view! { <b>{name}</b> })}
                    <span>{figures}</span>
                    <small>{(!note.is_empty()).then(|| t!(common.for_the_referee, note))}</small>
                </span>
            </li>
        }
    };
    view! {
        <Show when=move || !effects.read().is_empty()>
            <ul class="list effect-list">{move || effects.get().iter().map(row).collect_view()}</ul>
        </Show>
    }
}
