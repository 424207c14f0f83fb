//! A character's tamed monsters.

use super::open_on;
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::monster::{in_brief, stat_block};
use six_twenties::campaign::companion::Companion;
use six_twenties::content::lore::Topic;
use six_twenties::engine::CompanionEdit;
use six_twenties::units::Span;

fn doing(companion: &Companion) -> Text {
    match &companion.lesson {
        _ if companion.dead => t!("Dead"),
        _ if companion.unfed => t!("Unfed"),
        Some(lesson) => t!("{0}: {1} to go", lesson.trick, duration(lesson.left)),
        None => "".into(),
    }
}

pub fn view(character: &Character) -> Node {
    let id = character.id;
    let line = |companion: &Companion| {
        let which = companion.id;
        let detail = listed(
            &[
                in_brief(companion.monster()),
                text(&companion.role),
                doing(companion),
            ],
            " · ",
        );
        let hit_points = span(
            "tally",
            join!("{0}/{1}", companion.hit_points, companion.maximum()),
        );
        let whole = bare_button("whole")
            .kid(caption(text(&companion.called()), detail))
            .kid(hit_points);
        el("li")
            .class_if(companion.dead, "down")
            .kid(whole.tap(move || open(id, which)))
    };
    card(t!("Companions")).kid(list().kids(character.companions.iter().map(line)))
}

fn field<T: Clone + 'static>(
    owner: Id,
    companion: Id,
    value: T,
    edit: fn(T) -> CompanionEdit,
) -> Form<T> {
    saving(value, move |value| Command::EditCompanion {
        owner,
        companion,
        edit: edit(value),
    })
}

fn open(owner: Id, id: Id) {
    open_on(owner, t!("Companion"), move |character| {
        let Ok(companion) = character.companion(id) else {
            return nothing();
        };
        let hit_points = field(owner, id, companion.hit_points, CompanionEdit::HitPoints);
        let entries = fields()
            .kid(line(
                t!("Name"),
                field(owner, id, companion.name.clone(), CompanionEdit::Name),
            ))
            .kid(words(
                t!("Role"),
                field(owner, id, companion.role.clone(), CompanionEdit::Role),
            ))
            .kid(stepper(
                t!("Hit points"),
                hit_points,
                0..=companion.maximum(),
            ))
            .kid(toggle(
                t!("Dead"),
                field(owner, id, companion.dead, CompanionEdit::Dead),
            ));
        let figures = &companion.husbandry;
        let age = t!(
            "Aged {0} {0:year|years} and {1} {1:day|days}, of about {2} years.",
            companion.age.count(Span::YEAR),
            (companion.age % Span::YEAR).count(Span::DAY),
            figures.lifespan
        );
        stack()
            .kid(tag("h3", text(&companion.monster().name)))
            .kid(entries)
            .kid(hint(listed(
                &[
                    age,
                    t!(
                        "Costs {0} gp a week, and is worth {1} gp.",
                        figures.supplies,
                        companion.value()
                    ),
                    doing(companion),
                ],
                " ",
            )))
            .kid(tricks(owner, companion))
            .kid(stat_block(companion.monster()))
            .kid(
                action(Icon::Bin, t!("Part with it")).does(Command::Release {
                    owner,
                    companion: id,
                }),
            )
    });
}

fn tricks(owner: Id, companion: &Companion) -> Node {
    let id = companion.id;
    let known = companion.tricks.iter().map(|trick| {
        let forget = Command::EditCompanion {
            owner,
            companion: id,
            edit: CompanionEdit::ForgetTrick(trick.clone()),
        };
        entry(text(trick), "".into())
            .kid(icon_button(Icon::Bin, t!("Remove {0}", trick)).writes(forget))
    });
    let teach = move |trick: Words| Command::Teach {
        owner,
        companion: id,
        trick,
    };
    let library = packs::library();
    let new = library
        .lore(Topic::Trick, companion.adult.kind, None)
        .into_iter()
        .filter(|trick| !companion.tricks.contains(trick));
    let own = Form::new(String::new(), move |trick: String| {
        store::act_here(teach(trick.as_str().into()))
    });
    let lessons = fold(t!(
        "Teach a trick ({0} days)",
        companion.husbandry.days_a_trick
    ))
    .kid(row().kids(new.map(|trick| {
        bare_button("chip")
            .say(text(trick))
            .does(teach(trick.clone()))
    })))
    .kid(line(t!("Another trick"), own));
    card(t!(
        "Tricks: {0} of {1}",
        companion.tricks.len(),
        companion.husbandry.most_tricks
    ))
    .kid(list().kids(known))
    .kid(lessons)
}
