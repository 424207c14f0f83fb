//! Percentile skills: checks, and spreading each level's points.

use super::{class_form, field, open_on};
use crate::app::prelude::*;
use crate::app::screens::library::class_editor;
use num_traits::One;
use six_twenties::campaign::practice::Practice;
use six_twenties::engine::Edit;
use six_twenties::rules::skills::{CEILING, Skill, SkillDie};
use six_twenties::units::Level;

pub fn view(character: &Arc<Character>) -> Node {
    let (id, rules, modifier) = (character.id, rules(), input::number("skill-modifier", 0));
    let situation = (*modifier.value).clamp(*MODIFIER.start(), *MODIFIER.end());
    let (mut own, mut anyones) = (list(), list());
    for skill in Skill::VARIANTS.iter().copied() {
        if character.listed_chance(skill, &rules).is_some()
            || character.skill_check(skill, 0, &rules).die == SkillDie::Six
        {
            own = own.kid(check(character, skill, situation));
        } else if !skill.is_advanced() {
            anyones = anyones.kid(check(character, skill, situation));
        }
    }
    let has_own = !character.class.focus.is_empty() || character.class.keeps_thief_table();
    let others = if has_own {
        fold(t!("Anyone can try these")).kid(anyones)
    } else {
        anyones
    };
    let checks = card(t!("Checks"))
        .kid(stepper(t!("Situational (%)"), modifier, MODIFIER))
        .kid(own)
        .kid(others);
    let focus = fold(t!("Choose focus skills")).kid(class_editor::focus(&class_form(character)));
    let to_spend = character.levels_to_spend(&rules);
    let reminder = to_spend.first().map(|_| {
        notice(t!("There are skill points to spread."))
            .kid(button(t!("Spread them for me")).does(Command::SpreadPoints { who: id }))
    });
    stack().maybe(reminder).kid(
        columns().kid(checks).kid(
            stack()
                .maybe(allocation(character, to_spend.first().copied()))
                .kid(focus),
        ),
    )
}

fn check(character: &Character, skill: Skill, modifier: i64) -> Node {
    let (id, check) = (
        character.id,
        character.skill_check(skill, modifier, &rules()),
    );
    let listed_chance = character.listed_chance(skill, &rules());
    let odds = if check.chance().is_one() {
        t!("cannot fail")
    } else {
        t!("true chance {0}", chance(&check.chance()))
    };
    let title = listed_chance.map_or(text(&skill), |chance| join!("{0} {1}%", skill, chance));
    let detail = join!(
        "{0} · {1}",
        join!("{0} ≥ {1}", check.die, check.target),
        odds
    );
    el("li")
        .kid(
            bare_button("whole")
                .kid(Icon::Dice.node())
                .kid(caption(title, detail))
                .does(Command::CheckSkill {
                    who: id,
                    skill,
                    modifier,
                }),
        )
        .when(listed_chance.is_some(), || {
            icon_button(Icon::Edit, t!("Adjust {0}", skill)).tap(move || adjustments(id, skill))
        })
}

fn adjustments(id: Id, skill: Skill) {
    open_on(id, text(&skill), move |character| {
        let practice = field(
            character,
            character.practice(skill),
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
        let working = t!(
            "Base {0}%, points {1}, adjustments {2}.",
            skill.base(),
            signed(practice.value.points.iter().sum()),
            signed(practice.value.adjustment())
        );
        stack()
            .when(character.class.focus.contains(&skill), || hint(working))
            .kid(
                fields()
                    .kid(stepper(t!("Race"), part!(practice.race), MODIFIER))
                    .kid(stepper(
                        t!("Dexterity"),
                        part!(practice.dexterity),
                        MODIFIER,
                    ))
                    .kid(stepper(t!("Armour"), part!(practice.armour), MODIFIER)),
            )
    });
}

fn allocation(character: &Character, first_unspent: Option<Level>) -> Option<Node> {
    let (id, rules) = (character.id, rules());
    let chosen = input::number("level", first_unspent.unwrap_or(character.level).0);
    let level = Level(*chosen.value).min(character.level).max(Level::FIRST);
    let (skills, allowance) = (
        Some(character.improvable_at(level)).filter(|skills| !skills.is_empty())?,
        character.allowance(level, &rules),
    );
    let spread = |skill: Skill| {
        let allot = Form::new(character.practice(skill).points_at(level), move |points| {
            // The level stays in view when its last point is spent.
            address::put("level", &level);
            store::write(Command::Allot {
                who: id,
                skill,
                level,
                points,
            });
        });
        stepper(text(&skill), allot, 0..=999).kid(tag(
            "small",
            t!(
                "now {0}%",
                character.listed_chance(skill, &rules).unwrap_or(0)
            ),
        ))
    };
    let limits = div("tiles")
        .kid(figure(
            t!("Left to spread"),
            join!(
                "{0} / {1}",
                character.unspent(level, &rules),
                allowance.pool
            ),
        ))
        .kid(figure(t!("Cap on one"), text(&allowance.cap)))
        .when(rules.skill_ceiling, || {
            figure(t!("Ceiling"), join!("{0}%", CEILING))
        });
    Some(
        card(t!("Skill points"))
            .kid(stepper(
                t!("Points of level"),
                chosen,
                1..=character.level.0.max(1),
            ))
            .kid(limits)
            .kid(fields().kids(skills.into_iter().map(spread))),
    )
}
