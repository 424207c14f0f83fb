//! What is particular to a sheet for Antiche Leggende.

use super::field;
use super::stats::stat_field;
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::campaign::stat::Stat;
use six_twenties::engine::Edit;
use six_twenties::rules::legends::{Legend, Talent};
use six_twenties::units::{Ability, read_choice};

pub fn checks(character: &Character, legend: &Legend) -> Node {
    let (difficulty, modifier) = (
        input::optional("difficulty"),
        input::number("check-modifier", 0),
    );
    let ability = link()
        .get("ability")
        .and_then(|id| read_choice(id, Ability::VARIANTS).ok());
    let venture = |talent: Option<Talent>| Command::CheckTalent {
        who: character.id,
        ability,
        talent,
        modifier: *modifier.value,
        difficulty: *difficulty.value,
    };
    let abilities = Ability::VARIANTS.iter().map(|each| {
        let chosen = ability == Some(*each);
        chip(
            join!("{0} {1}", *each, signed(character.modifier(*each))),
            chosen,
        )
        .puts("ability", &if chosen { "" } else { each.id() })
    });
    let talents = Talent::VARIANTS.iter().map(|talent| {
        tile(text(talent), signed(legend.talents[*talent])).does(venture(Some(*talent)))
    });
    let rolls = div("tiles")
        .kids(talents)
        .kid(tile(t!("No skill"), "d20".into()).does(venture(None)));
    card(t!("Checks"))
        .kid(hint(t!(
            "Pick an ability if one applies, then tap a skill to roll. Meet or beat the difficulty."
        )))
        .kid(row().kids(abilities))
        .kid(
            fields()
                .kid(optional_stepper(
                    t!("Difficulty"),
                    difficulty.clone(),
                    AMOUNT,
                    10,
                ))
                .kid(stepper(t!("Situational"), modifier.clone(), MODIFIER)),
        )
        .kid(rolls)
}

pub fn details(character: &Character, legend: &Legend) -> Node {
    let who = character.id;
    let class = packs::with_basics(&|library| {
        let classes = library.classes_of(true);
        let chosen = classes
            .iter()
            .position(|class| class.id == character.class.id)
            .unwrap_or(usize::MAX);
        let names = classes.iter().map(|class| text(&class.name)).collect();
        select(
            t!("Class in the book"),
            names,
            saving(chosen, move |place: usize| Command::TakeClass {
                who,
                class: classes[place].clone(),
            }),
        )
    });
    let abilities = Ability::VARIANTS
        .iter()
        .map(|ability| stat_field(text(ability), character, Stat::of_ability(*ability)));
    let talents = legend.talents.iter().map(|(talent, bonus)| {
        stepper(
            text(&talent),
            field(character, *bonus, move |bonus| Edit::Talent {
                talent,
                bonus,
            }),
            MODIFIER,
        )
    });
    card("Antiche Leggende".into())
        .kid(hint(t!("The app knows none of this game’s numbers. Type them from your book: hit die, HP and AC too.")))
        .kid(fields().kid(menu(t!("Race"), field(character, legend.race, Edit::Race))).kid(class))
        .kid(tag("h3", t!("Ability modifiers, −1 to +3")))
        .kid(fields().kids(abilities))
        .kid(tag("h3", t!("Skills")))
        .kid(fields().kids(talents))
}
