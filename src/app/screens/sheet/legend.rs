//! What is particular to a sheet for Antiche Leggende.

use super::stats::stat_field;
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::campaign::commands::{creation::Step, skills::Venture};
use six_twenties::campaign::stats::Stat;
use six_twenties::rules::abilities::Ability;
use six_twenties::rules::legends::{Legend, Talent};

pub fn checks(character: &Character, legend: &Legend) -> Node {
    let (difficulty, modifier) = (input::optional("difficulty"), input::number("check-modifier", 0));
    let ability = link().get("ability").and_then(Ability::from_id);
    let venture = |talent: Option<Talent>| {
        Venture { ability, talent, modifier: *modifier.value, difficulty: *difficulty.value }.by(character.id)
    };
    let abilities = Ability::ALL.iter().map(|each| {
        let chosen = ability == Some(*each);
        chip(join!("{0} {1}", *each, signed(character.modifier(*each))), chosen)
            .puts("ability", &if chosen { "" } else { each.id() })
    });
    let talents = Talent::ALL
        .iter()
        .map(|talent| tile(text(talent), signed(legend.talents[talent.index()])).does(venture(Some(*talent))));
    let rolls = div("tiles").kids(talents).kid(tile(t!("No skill"), "d20".into()).does(venture(None)));
    card(t!("Checks"))
        .kid(hint(t!("Pick an ability if one applies, then tap a skill to roll. Meet or beat the difficulty.")))
        .kid(row().kids(abilities))
        .kid(fields().kid(optional_stepper(t!("Difficulty"), difficulty.clone(), AMOUNT, 10)).kid(stepper(
            t!("Situational"),
            modifier.clone(),
            MODIFIER,
        )))
        .kid(rolls)
}

pub fn details(form: &Form<Character>, legend: &Legend) -> Node {
    let (id, legend) = (form.value.id, form.part(legend.clone(), |character, legend| character.legend = Some(legend)));
    let class = packs::with_basics(&|library| {
        let classes = library.classes_of(true);
        let chosen = classes.iter().position(|class| class.id == form.value.class.id).unwrap_or(usize::MAX);
        let names = classes.iter().map(|class| text(&class.name)).collect();
        select(
            t!("Class in the book"),
            names,
            Form::new(chosen, move |place: usize| store::write(Step::TakeClass(classes[place].clone()).by(id))),
        )
    });
    let abilities = Ability::ALL.iter().map(|ability| stat_field(text(ability), form, Stat::of_ability(*ability)));
    let talents = Talent::ALL
        .iter()
        .zip(part!(legend.talents).list().each())
        .map(|(talent, bonus)| stepper(text(talent), bonus, MODIFIER));
    card("Antiche Leggende".into())
        .kid(hint(t!("The app knows none of this game’s numbers. Type them from your book: hit die, HP and AC too.")))
        .kid(fields().kid(menu(t!("Race"), part!(legend.race))).kid(class))
        .kid(tag("h3", t!("Ability modifiers, −1 to +3")))
        .kid(fields().kids(abilities))
        .kid(tag("h3", t!("Skills")))
        .kid(fields().kids(talents))
}
