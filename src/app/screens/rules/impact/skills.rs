//! One skill over a career.

use super::subject::{OneOf, Subjects};
use crate::app::components::reference::{LineChart, line};
use crate::app::prelude::*;
use six_twenties::analysis::impact::skills::{self, Stage};
use six_twenties::rules::skills::Skill;
use six_twenties::units::Fraction;

#[component]
pub fn Careers(subjects: Subjects) -> impl IntoView {
    view! {
        <OneOf subjects suits=|character, _| !skills::of(character).is_empty() let:character>
            <Career character />
        </OneOf>
    }
}

#[component]
fn Career(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, skill) = (use_game(), use_router().choice("skill", Skill::OpenLocks));
    let all = Memo::new(move |_| skills::of(&character.get()));
    let place = skill.part(
        move |skill| {
            all.read()
                .iter()
                .position(|each| each == skill)
                .unwrap_or(0)
        },
        move |skill, place| *skill = all.get_untracked().get(place).copied().unwrap_or(*skill),
    );
    let draw = move || {
        let (character, skill) = (character.get(), *all.get().get(place.get())?);
        let stages = skills::career(&character, skill, &game.rules());
        let now = stages
            .iter()
            .rfind(|stage| stage.level <= character.skilled().level)
            .or(stages.first())?;
        let sentence = t!(
            impact.skill,
            name = character_name(&character),
            level = now.level,
            skill,
            percent = chance(&now.on_percent),
            big = chance(&now.on_big_percent),
            anyone = chance(&now.anyones)
        );
        let by_table = now.by_table.as_ref().map_or_else(
            || t!(impact.no_table),
            |table| t!(impact.table_gives, chance = chance(table)),
        );
        let series = |name: String, part: fn(&Stage) -> &Fraction| {
            line(name, stages.iter().map(part).cloned())
        };
        let lines = vec![
            series("d%".into(), |stage| &stage.on_percent),
            (
                t!(impact.by_the_book),
                stages.iter().map(|stage| stage.by_table.clone()).collect(),
            ),
            series("dB%".into(), |stage| &stage.on_big_percent),
            series(t!(impact.one_in_eight), |stage| &stage.anyones),
        ];
        let steps = Vec::from_iter(stages.iter().map(|stage| text(&stage.level)));
        Some(view! {
            <p>{sentence} " " {by_table}</p>
            <LineChart title=t!(impact.chance_of_success) along=t!(common.level_label) steps lines written=chance />
        })
    };
    view! {
        <Select label=t!(rules.skill) options=move || Vec::from_iter(all.read().iter().map(InWords::in_words)) value=place />
        {redrawn(draw)}
        <p class="hint">{t!(impact.skills_method)}</p>
    }
}
