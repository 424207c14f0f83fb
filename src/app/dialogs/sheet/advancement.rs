//! A character's class, experience and skills.

use crate::app::components::keypad::Keypad;
use crate::app::components::library::ClassEditor;
use crate::app::components::sheet::class_model;
use crate::app::prelude::*;
use six_twenties::campaign::practice::Practice;
use six_twenties::rules::skills::Skill;

#[component]
pub fn OwnClass(character: Signal<Arc<Character>>) -> impl IntoView {
    view! {
        <Leaf title=t!(common.class)>
            <ClassEditor value=class_model(character) />
        </Leaf>
    }
}

#[component]
pub fn EarnXp(who: Id) -> impl IntoView {
    let game = use_game();
    let on_choose = Callback::new(move |xp| game.dispatch(Command::EarnXp { who, xp }));
    view! {
        <Leaf title=t!(sheet.earn_xp)>
            <Keypad verb=t!(sheet.earn) on_choose />
        </Leaf>
    }
}

#[component]
pub fn Adjustments(character: Signal<Arc<Character>>, skill: Skill) -> impl IntoView {
    let practice = use_game().field(
        character,
        move |character| character.practice(skill),
        |Practice {
             skill,
             race,
             dexterity,
             armour,
             ..
         }| Edit::SkillAdjustments {
            skill,
            race,
            dexterity,
            armour,
        },
    );
    let working = move || {
        let practice = practice.get();
        let points = practice.points.iter().sum();
        t!(
            sheet.base_percent_points_adjustments,
            base = skill.base(),
            points = signed(points),
            adjustment = signed(practice.adjustment())
        )
    };
    view! {
        <Leaf title=text(&skill)>
            <Show when=move || character.read().class.focus.contains(&skill)>
                <p class="hint">{working}</p>
            </Show>
            <div class="fields">
                <Stepper label=t!(common.race) value=part!(practice.race) range=MODIFIER units=PER_CENT />
                <Stepper label=t!(common.dexterity) value=part!(practice.dexterity) range=MODIFIER units=PER_CENT />
                <Stepper label=t!(common.armour) value=part!(practice.armour) range=MODIFIER units=PER_CENT />
            </div>
        </Leaf>
    }
}
