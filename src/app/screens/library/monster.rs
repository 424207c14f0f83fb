//! A monster's stat block, and its attacks on the strip.

use super::homebrew;
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::sheet;
use crate::app::screens::wilds::{lair, taming};
use crate::app::widgets::picker::hit_dice;
use crate::app::widgets::prose::{facts, prose};
use crate::app::widgets::strip::{strip, summary};
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::rules::abilities::Scores;
use six_twenties::rules::attack::Target;

pub fn attack_name(attack: &MonsterAttack) -> Text {
    let name = if attack.name.is_empty() {
        t!("Attack@noun")
    } else {
        text(&attack.name)
    };
    if attack.count > 1 {
        join!("{0} × {1}", attack.count, name)
    } else {
        name
    }
}

pub fn warnings(monster: &Monster) -> Node {
    el("span")
        .class("badges")
        .when(monster.drains(), || badge(t!("Drains energy")))
        .when(!monster.harmed_only_by.is_empty(), || {
            badge(t!("Harmed only by: {0}", terms(&monster.harmed_only_by)))
        })
}

/// In one line.
pub fn in_brief(monster: &Monster) -> Text {
    let attacks = listed(
        &monster
            .attacks
            .iter()
            .map(|attack| listed(&[attack_name(attack), text(&attack.damage.0)], " "))
            .collect::<Vec<_>>(),
        ", ",
    );
    listed(
        &[
            t!("{0} HD", hit_dice(monster)),
            t!("AC {0}", armour_class(monster.ac)),
            attacks,
        ],
        " · ",
    )
}

pub fn stat_block(monster: &Monster) -> Node {
    let attack = |attack: &MonsterAttack| {
        let drain = if attack.drain > 0 {
            t!("drains {0}", attack.drain)
        } else {
            "".into()
        };
        let kind = if attack.damage.0.is_empty() {
            "".into()
        } else {
            text(&attack.weapon)
        };
        listed(
            &[attack_name(attack), text(&attack.damage.0), kind, drain],
            " ",
        )
    };
    let saves = monster
        .saves
        .iter()
        .map(|(save, needed)| join!("{0}\u{a0}{1}", save, needed));
    let scores = monster
        .scores
        .iter()
        .flat_map(Scores::iter)
        .map(|(ability, score)| join!("{0}\u{a0}{1}", ability, score));
    let numbers = div("tiles")
        .kid(figure(t!("AC"), armour_class(monster.ac)))
        .kid(figure(t!("Hit dice"), hit_dice(monster)))
        .kid(figure(
            level_bonus_label(),
            level_bonus(monster.level_bonus),
        ))
        .kid(figure(
            t!("Critted on"),
            critical_range(monster.target(&rules()).critical_from),
        ))
        .kid(figure(t!("Morale"), text(&monster.morale)))
        .kid(figure(t!("XP"), text(&monster.xp)));
    stack().kid(warnings(monster)).kid(numbers).kid(facts(&[
        (t!("Hit points"), text(&monster.hit_points.0)),
        (
            t!("Attacks"),
            listed(
                &monster.attacks.iter().map(attack).collect::<Vec<_>>(),
                "; ",
            ),
        ),
        (t!("Special abilities"), terms(&monster.powers)),
        (t!("Abilities"), listed(&scores.collect::<Vec<_>>(), ", ")),
        (
            t!("Proficiencies"),
            taming::joined(&monster.proficiencies.iter().collect::<Vec<_>>()),
        ),
        (t!("Armour"), text(&monster.armour)),
        (
            t!("Saving throws"),
            listed(&saves.collect::<Vec<_>>(), ", "),
        ),
        (t!("Movement"), text(&monster.movement)),
        (t!("Appearing"), text(&monster.appearing.0)),
        (t!("In its lair"), text(&monster.in_lair.0)),
        (t!("Treasure"), monster.treasure.join(", ").into()),
        (t!("Kind"), text(&monster.kind)),
        (t!("Terrain"), terms(&monster.terrains)),
    ]))
}

pub fn page(monster: &Arc<Monster>) -> Node {
    let labels = hint(t!(
        "In the shipped packs, armour type, weapon types, kind and terrains are model-labelled. Edit them as you like."
    ));
    columns()
        .kid(
            stack()
                .kid(stat_block(monster))
                .kid(prose(&monster.text))
                .when(!packs::library().is_homebrew(&monster.id), || labels),
        )
        .kid(
            stack()
                .maybe(attacks(monster))
                .when(rules().exploring, || offshoots(monster))
                .maybe(taming::figures(monster)),
        )
}

fn offshoots(monster: &Arc<Monster>) -> Node {
    let variant = |label: Text, young: bool| {
        button(label).does_then(
            Command::MakeVariant {
                of: monster.clone(),
                young,
            },
            homebrew::open_newest,
        )
    };
    let tools = buttons()
        .kid(action(Icon::Lair, t!("Prepare a lair")).does_then(
            Command::MakeLair {
                monster: monster.id.clone(),
                hex: None,
            },
            lair::open_newest,
        ))
        .kid(variant(t!("Make a young one"), true))
        .kid(variant(t!("Roll abilities and proficiencies"), false));
    card(t!("Workshop")).kid(tools).kid(hint(t!(
        "A young one or an individual is saved to your homebrew."
    )))
}

fn attacks(monster: &Monster) -> Option<Node> {
    let (campaign, rules) = (campaign(), rules());
    let chosen =
        (*input::number("attack", 0).value as usize).min(monster.attacks.len().checked_sub(1)?);
    let attack = monster.attack(&monster.attacks[chosen], 0).ok()?;
    let victim = link()
        .id("target")
        .and_then(|id| campaign.character(id).ok());
    let target = victim.map_or_else(|| Target::unknown(&rules), |victim| victim.target(&rules));
    let attacks = monster
        .attacks
        .iter()
        .enumerate()
        .map(|(place, each)| chip(attack_name(each), place == chosen).puts("attack", &place));
    let victims = campaign.characters.iter().map(|each| {
        chip(
            sheet::name(each),
            victim.is_some_and(|victim| victim.id == each.id),
        )
        .puts("target", &each.id)
    });
    Some(
        card(t!("Attack@noun"))
            .kid(row().kids(attacks))
            .kid(
                row()
                    .kid(chip(t!("No target"), victim.is_none()).puts("target", &""))
                    .kids(victims),
            )
            .kid(summary(&attack))
            .kid(strip(
                &attack,
                &target,
                &rules,
                Command::TryAttack {
                    attack: attack.clone(),
                    target,
                    rules: rules.clone(),
                },
            )),
    )
}
