//! A character's tamed monsters.

use super::{form, open_on};
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::monster::{in_brief, stat_block};
use six_twenties::campaign::commands::taming::Keeping;
use six_twenties::campaign::wilds::companion::Companion;
use six_twenties::content::lore::Topic;
use six_twenties::rules::time::{DAY, YEAR};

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
    let line = |(place, companion): (usize, &Companion)| {
        let detail = listed(&[in_brief(companion.monster()), text(&companion.role), doing(companion)], " · ");
        let hit_points = span("tally", join!("{0}/{1}", companion.hit_points, companion.maximum()));
        let whole = bare_button("whole").kid(caption(text(&companion.called()), detail)).kid(hit_points);
        el("li").class_if(companion.dead, "down").kid(whole.tap(move || open(id, place)))
    };
    card(t!("Companions")).kid(list().kids(character.companions.iter().enumerate().map(line)))
}

fn open(id: Id, place: usize) {
    open_on(id, t!("Companion"), move |character| {
        let owner = form(character);
        let Some(form) = part!(owner.companions).each().into_iter().nth(place) else { return nothing() };
        let companion = &*form.value;
        let entries = fields()
            .kid(line(t!("Name"), part!(form.name)))
            .kid(words(t!("Role"), part!(form.role)))
            .kid(stepper(t!("Hit points"), part!(form.hit_points), 0..=companion.maximum()))
            .kid(toggle(t!("Dead"), part!(form.dead)));
        let figures = &companion.husbandry;
        let age = t!(
            "Aged {0} {0:year|years} and {1} {1:day|days}, of about {2} years.",
            companion.age / YEAR,
            companion.age % YEAR / DAY,
            figures.lifespan
        );
        stack()
            .kid(tag("h3", text(&companion.monster().name)))
            .kid(entries)
            .kid(hint(listed(
                &[
                    age,
                    t!("Costs {0} gp a week, and is worth {1} gp.", figures.supplies, companion.value()),
                    doing(companion),
                ],
                " ",
            )))
            .kid(tricks(id, place, &form))
            .kid(stat_block(companion.monster()))
            .kid(action(Icon::Bin, t!("Part with it")).does(Keeping::Release(place).by(id)))
    });
}

fn tricks(id: Id, place: usize, form: &Form<Companion>) -> Node {
    let companion = &*form.value;
    let known = companion.tricks.iter().enumerate().map(|(place, trick)| {
        entry(text(trick), "".into())
            .kid(icon_button(Icon::Bin, t!("Remove {0}", *trick)).tap(part!(form.tricks).remover(place)))
    });
    let teach = move |trick: Words| Keeping::Teach(place, trick).by(id);
    let library = packs::library();
    let new = library
        .lore(Topic::Trick, companion.adult.kind, None)
        .into_iter()
        .filter(|trick| !companion.tricks.contains(trick));
    let own = Form::new(String::new(), move |trick: String| store::act_here(teach(trick.as_str().into())));
    let lessons = fold(t!("Teach a trick ({0} days)", companion.husbandry.days_a_trick))
        .kid(row().kids(new.map(|trick| bare_button("chip").say(text(trick)).does(teach(trick.clone())))))
        .kid(line(t!("Another trick"), own));
    card(t!("Tricks: {0} of {1}", companion.tricks.len(), companion.husbandry.most_tricks))
        .kid(list().kids(known))
        .kid(lessons)
}
