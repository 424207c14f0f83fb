//! A day's spell points against a day's slots.

use super::subject::{OneOf, Subjects, or_why_not};
use crate::app::components::reference::{LineChart, line};
use crate::app::prelude::*;
use six_twenties::analysis::impact::spell_points::{self, Day};
use six_twenties::units::whole;

#[component]
pub fn Days(subjects: Subjects) -> impl IntoView {
    let draw = move |character: Signal<Arc<Character>>| {
        or_why_not(move || {
            let character = character.get();
            let days = spell_points::career(&character).unwrap_or_default();
            let now = days
                .iter()
                .rfind(|day| day.level <= character.caster().level)
                .or(days.first());
            let sentence = now.zip(days.last()).map(|(now, last)| {
                t!(
                    impact.spell_points,
                    name = character_name(&character),
                    level = now.level,
                    points = now.by_points,
                    slots = now.by_slots,
                    xp = now.xp_saved,
                    last = last.level,
                    last_points = last.by_points,
                    last_slots = last.by_slots
                )
            });
            let series =
                |name: String, part: fn(&Day) -> i64| line(name, days.iter().map(part).map(whole));
            let lines = vec![
                series(t!(common.spell_points), |day| day.by_points),
                series(t!(impact.slots_by_the_book), |day| day.by_slots),
            ];
            let steps = Vec::from_iter(days.iter().map(|day| text(&day.level)));
            let rows = Vec::from_iter(
                days.iter()
                    .map(|day| vec![text(&day.level), text(&day.xp_saved)]),
            );
            Ok(view! {
                <p>{sentence}</p>
                <LineChart title=t!(impact.spell_levels_a_day) along=t!(common.level_label) steps lines written=decimal />
                <Fold title=t!(impact.xp_saved)>
                    <Grid head=vec![t!(common.level_label), t!(impact.xp_saved)] rows />
                </Fold>
                <p class="hint">{t!(impact.spell_points_method)}</p>
            })
        })
    };
    view! { <OneOf subjects suits=|character, _| spell_points::career(character).is_some() children=draw /> }
}
