//! Editing a class, in the library or on a character's own sheet.

use super::class::levels;
use crate::app::prelude::*;
use six_twenties::content::class::{Casting, Class, Feature};
use six_twenties::content::levels;

use crate::app::screens::sheet::details::{advancement, hit_die};

pub fn view(form: &Form<Class>) -> Node {
    let prime = form.part(form.value.prime.clone(), |class, prime| {
        (class.prime, class.xp_tiers) = (prime, Vec::new())
    });
    let minimums = part!(form.requirements)
        .by_variant()
        .into_iter()
        .map(|(ability, least)| number(text(&ability), least, 0..=99));
    let basics = card(t!("Class"))
        .kid(words(t!("Name"), part!(form.name)))
        .kid(hit_die(form))
        .kid(advancement(form))
        .kid(several(t!("Prime requisite"), prime))
        .kid(choice(t!("Heaviest armour"), part!(form.armour)))
        .kid(toggle(t!("May use a shield"), part!(form.shield)))
        .when(!form.value.weapons.is_empty(), || {
            toggle(
                t!("Only its own list of weapons"),
                form.part(true, |class, _| class.weapons.clear()),
            )
        })
        .kid(toggle(t!("Turns undead"), part!(form.turns_undead)))
        .kid(fold(t!("Lowest scores")).kid(fields().class("narrow").kids(minimums)))
        .kid(
            fold(t!("Chances in 6")).kid(
                fields()
                    .class("narrow")
                    .kid(number(t!("Listen"), part!(form.listen), 0..=6))
                    .kid(number(t!("Secret doors"), part!(form.secret_doors), 0..=6))
                    .kid(number(t!("Room traps"), part!(form.room_traps), 0..=6)),
            ),
        );
    let casting = card(t!("Casting"))
        .kid(
            fields()
                .kid(menu(t!("Casts by"), part!(form.casting)))
                .kid(menu(t!("Spell list"), part!(form.spell_list))),
        )
        .when(form.value.casting == Casting::Sorcery, || {
            toggle(t!("Never recovers by the hour"), part!(form.rest_only))
        })
        .when(form.value.casting == Casting::Points, || {
            hint(t!("A spell-point class needs 10% less XP."))
        });
    columns()
        .kid(basics)
        .kid(
            stack()
                .kid(table_editor(form))
                .kid(casting)
                .kid(card(t!("Skills")).kid(focus(form)))
                .kid(features(&part!(form.features))),
        )
        .kid(levels(&form.value))
}

fn table_editor(form: &Form<Class>) -> Node {
    let rows = part!(form.levels);
    let typed = Form::new(
        levels::write(&rows.value),
        move |typed: String| match levels::read(&typed, &rows.value) {
            Ok(read) => rows.set(read),
            Err(invalid) => store::refuse(&join!("{0} {1}", t!("Level"), invalid)),
        },
    );
    card(t!("Table of levels"))
        .kid(hint(t!("Type or paste a line for each level: XP, THAC0, the five saves, then any spell slots. What a line leaves out stays as on the line above, as in “0 20 14 16 15 17 17” and then just “2,000”.")))
        .kid(paragraphs(t!("Table of levels"), typed).class("unlabelled tall"))
}

fn features(all: &Form<Vec<Feature>>) -> Node {
    let feature = |(place, form): (usize, Form<Feature>)| {
        removable(words(t!("Name"), part!(form.name)), all.remover(place))
            .kid(description(part!(form.text)))
    };
    card(t!("Class abilities"))
        .kids(all.each().into_iter().enumerate().map(feature))
        .kid(action(Icon::Add, t!("Add an ability")).tap(all.adder(Feature::default())))
}

pub fn focus(form: &Form<Class>) -> Node {
    let skills = form.part(form.value.focus.clone(), Class::refocus);
    stack()
        .kid(several(t!("Focus skills"), skills))
        .kid(hint(t!("Each one past the {0} that the class already pays for adds 5% to the XP needed. The last three start at level 12.", form.value.free_focus)))
        .when(form.value.keeps_thief_table(), || hint(t!("With none chosen, this class keeps its own table of thief skills.")))
}
