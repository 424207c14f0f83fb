//! A character's class, experience and skills.

use crate::app::components::keypad::Keypad;
use crate::app::components::library::ClassEditor;
use crate::app::components::sheet::class_model_at;
use crate::app::prelude::*;
use six_twenties::campaign::career::Career;
use six_twenties::campaign::practice::Practice;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::skills::Skill;

#[component]
pub fn OwnClass(character: Signal<Arc<Character>>, place: usize) -> impl IntoView {
    view! {
        <Leaf title=t!(common.class)>
            <ClassEditor value=class_model_at(character, move |_| place) />
        </Leaf>
    }
}

#[component]
pub fn EarnXp(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let on_choose = Callback::new(move |xp| game.dispatch(Command::EarnXp { who, xp }));
    let line = move |(place, Career { class, level, xp }): (usize, Career)| {
        let detail = match character.read().stat(Stat::next_xp(place), &game.rules()) {
            0 => t!(common.xp_value, xp),
            next => t!(details.xp_of_next, xp, next),
        };
        view! { <li><Caption title=join!("{0} {1}", class.name, level) detail /></li> }
    };
    let lines = move || {
        character
            .get()
            .careers()
            .into_iter()
            .enumerate()
            .map(line)
            .collect_view()
    };
    view! {
        <Leaf title=t!(sheet.earn_xp)>
            <Show when=move || !character.read().other_classes.is_empty()>
                <ul class="list">{lines}</ul>
                <p class="hint">{t!(details.split_evenly)}</p>
            </Show>
            <Keypad verb=t!(sheet.earn) on_choose />
        </Leaf>
    }
}

#[component]
pub fn Adjustments(character: Signal<Arc<Character>>, skill: Skill) -> impl IntoView {
    let worked_out = Memo::new(move |_| {
        let untyped = Character {
            skills: Vec::new(),
            ..Character::clone(&character.read())
        };
        untyped.adjusted(skill)
    });
    // A figure that is the same as the working goes on following it.
    let write = move |Practice {
                          race,
                          dexterity,
                          armour,
                          ..
                      }| {
        let usual = worked_out.get();
        let typed = |number: i64, usual: i64| if number == usual { 0 } else { number };
        Edit::SkillAdjustments {
            skill,
            race: typed(race, usual.race),
            dexterity: typed(dexterity, usual.dexterity),
            armour,
        }
    };
    let practice = use_game().field(character, move |character| character.adjusted(skill), write);
    let working = move || {
        let (Career { class, level, .. }, practice) = (character.get().skilled(), practice.get());
        let adjustment = signed(practice.adjustment());
        match class.table_chance(skill, level) {
            Some(chance) => Some(t!(details.table_and_adjustments, chance, adjustment)),
            None => class.focus.contains(&skill).then(|| {
                let points = signed(practice.points.iter().sum());
                t!(
                    sheet.base_percent_points_adjustments,
                    base = skill.base(),
                    points,
                    adjustment
                )
            }),
        }
    };
    let usual = move || {
        let Practice {
            race, dexterity, ..
        } = worked_out.get();
        ((race, dexterity) != (0, 0)).then(|| {
            t!(
                details.worked_adjustments,
                race = signed(race),
                dexterity = signed(dexterity)
            )
        })
    };
    let hint = |hint: String| view! { <p class="hint">{hint}</p> };
    view! {
        <Leaf title=text(&skill)>
            {move || working().map(hint)}
            <div class="fields">
                <Stepper label=t!(common.race) value=part!(practice.race) range=MODIFIER units=PER_CENT />
                <Stepper label=t!(common.dexterity) value=part!(practice.dexterity) range=MODIFIER units=PER_CENT />
                <Stepper label=t!(common.armour) value=part!(practice.armour) range=MODIFIER units=PER_CENT />
            </div>
            {move || usual().map(hint)}
        </Leaf>
    }
}
