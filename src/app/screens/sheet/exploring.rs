//! What a class can do outside a fight.

use super::stats;
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::class;
use six_twenties::campaign::stat::Stat;

pub fn view(character: &Character) -> Node {
    let chance = |stat: Stat| {
        tile(text(&stat), t!("{0} in 6", character.stat(stat, &rules())))
            .class("half")
            .does(Command::TryInSix {
                who: character.id,
                stat,
            })
    };
    card(t!("Exploring"))
        .kid(div("tiles").kids(Stat::IN_SIX.map(chance)))
        .kid(stats::workings(
            character,
            &[&Stat::IN_SIX[..], &[Stat::Initiative]].concat(),
        ))
}

pub fn class_abilities(character: &Character) -> Option<Node> {
    let class = &character.class;
    (class.turns_undead || !class.features.is_empty()).then(|| {
        card(t!("Class abilities"))
            .when(class.turns_undead, || turning(character))
            .kid(class::features(&packs::library().unabridged_class(class)))
    })
}

fn turning(character: &Character) -> Node {
    packs::with_basics(&|library| {
        let Ok(charts) = library.charts() else {
            return nothing();
        };
        let column = |(hit_dice, cell): (&String, &String)| {
            tile(t!("{0} HD", *hit_dice), text(cell))
                .class("quarter")
                .does(Command::TurnUndead {
                    who: character.id,
                    undead: hit_dice.clone(),
                })
        };
        let columns = charts.turning.cells(character.level);
        stack()
            .kid(hint(t!(
                "Turn undead: tap their hit dice. T turns them without a roll, and D destroys them."
            )))
            .kid(div("tiles").kids(columns.map(column)))
    })
}
