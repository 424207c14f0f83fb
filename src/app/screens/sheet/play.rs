//! The page that stays open during play.

use super::{attacks, exploring, legend, stats, vitals};
use crate::app::prelude::*;
use six_twenties::campaign::stat::Stat;
use six_twenties::units::{Ability, SavingThrow};

pub fn view(character: &Arc<Character>) -> Node {
    let defence = stats::defence(character).kid(stats::stat_tile(
        level_bonus_label(),
        character,
        Stat::LevelBonus,
    ));
    let page = columns().kid(
        stack()
            .kid(vitals::view(character))
            .when(character.dead, || {
                card(t!("Recovery")).kid(super::remedies::comparison(character))
            })
            .kid(defence)
            .when(!character.companions.is_empty(), || {
                super::companions::view(character)
            }),
    );
    if let Some(legend) = &character.legend {
        return page
            .kid(legend::checks(character, legend))
            .kid(attacks::view(character));
    }
    page.kid(attacks::view(character))
        .kid(saves(character))
        .kid(abilities(character))
        .kid(exploring::view(character))
        .maybe(exploring::class_abilities(character))
}

fn saves(character: &Arc<Character>) -> Node {
    let modifier = input::number("save-modifier", 0);
    let throw = |save: &SavingThrow| {
        tile(
            text(save),
            text(&character.stat(Stat::of_save(*save), &rules())),
        )
        .does(Command::RollSave {
            who: character.id,
            save: *save,
            modifier: *modifier.value,
        })
    };
    let throws = div("tiles").kids(SavingThrow::VARIANTS.iter().map(throw));
    card(t!("Saving throws")).kid(throws).kid(
        fields()
            .kid(stepper(t!("Modifier to saves"), modifier, MODIFIER))
            .kid(hint(t!("Tap a save to roll it."))),
    )
}

fn abilities(character: &Arc<Character>) -> Node {
    let ability = |ability: &Ability| {
        let shown = tile(text(ability), text(&character.scores[*ability]))
            .kid(tag("small", signed(character.modifier(*ability))));
        stats::explained(shown, character, Stat::of_ability(*ability))
    };
    card(t!("Abilities")).kid(div("tiles").kids(Ability::VARIANTS.iter().map(ability)))
}
