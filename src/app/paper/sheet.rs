//! A character on one page.

use super::{page, section};
use crate::app::prelude::*;
use crate::app::screens::library::monster::in_brief;
use crate::app::screens::sheet::{self, attacks::wielding_name, ledger, vitals, weapons};
use six_twenties::campaign::gear::Gear;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::attack::Target;
use six_twenties::rules::skills::Skill;
use six_twenties::units::{Ability, SavingThrow};

pub fn view(character: &Character) -> Node {
    let rules = rules();
    let stat = |stat: Stat| character.stat(stat, &rules);
    let ability = |ability: &Ability| {
        let (score, modifier) = (
            character.scores[*ability],
            signed(character.modifier(*ability)),
        );
        figure(
            text(ability),
            if character.legend.is_some() {
                modifier
            } else {
                join!("{0} ({1})", score, modifier)
            },
        )
    };
    let vitals = div("tiles")
        .kid(figure(
            t!("Hit points"),
            join!(
                "{0}/{1}",
                character.hit_points.current,
                character.maximum(&rules)
            ),
        ))
        .kid(figure(t!("Hit die"), text(&character.class.hit_die)))
        .kid(figure(
            t!("AC"),
            armour_class(character.armour_class(&rules)),
        ))
        .kid(figure(
            t!("Critted on"),
            critical_range(character.target(&rules).critical_from),
        ))
        .kid(figure(
            level_bonus_label(),
            level_bonus(stat(Stat::LevelBonus)),
        ))
        .kid(figure(t!("Movement"), text(&stat(Stat::Movement))));
    let saves = SavingThrow::VARIANTS
        .iter()
        .map(|save| figure(text(save), text(&stat(Stat::of_save(*save)))));
    let ledger = el("section")
        .kid(tag("h2", t!("Hit-point ledger")))
        .kid(ledger::steps(&character.reckon(&rules)));
    let companions = character
        .companions
        .iter()
        .filter(|each| !each.dead)
        .map(|each| {
            join!(
                "{0} ({1}, {2})",
                each.called(),
                t!("{0}/{1} HP", each.hit_points, each.maximum()),
                in_brief(each.monster())
            )
        });
    let lists = div("flowing")
        .kid(ledger.kid(vitals::conditions(character)))
        .kid(section(t!("Skills"), skills(character)))
        .kid(section(t!("Magic"), magic(character)))
        .kid(section(
            t!("Class abilities"),
            character
                .class
                .features
                .iter()
                .map(|each| text(&each.name))
                .collect(),
        ))
        .kid(section(t!("Gear"), gear(character)))
        .kid(section(t!("Coins"), purse(character)))
        .kid(section(t!("Companions"), companions.collect()));
    page(
        sheet::name(character),
        listed(
            &[
                sheet::calling(character),
                t!("{0} XP", character.xp),
                date(campaign().time),
            ],
            " · ",
        ),
    )
    .kid(div("tiles").kids(Ability::VARIANTS.iter().map(ability)))
    .kid(vitals)
    .kid(div("tiles").kids(saves))
    .kid(attacks(character))
    .kid(lists)
    .kid(
        el("section")
            .class("notes")
            .kid(tag("h2", t!("Notes")))
            .kid(tag("p", text(&character.notes))),
    )
}

/// The d20 strip of each weapon, since it is what replaces the attack table.
fn attacks(character: &Character) -> Node {
    let rules = rules();
    let line = |wielding| {
        let attack = character.attack(wielding, 0, &rules).ok()?;
        let damage = attack
            .damage
            .as_ref()
            .map(ToString::to_string)
            .unwrap_or_default();
        let faces = attack.strip(&Target::unknown(&rules), &rules).into_iter();
        let reached = faces.map(|blow| {
            if blow.hit {
                armour_class(blow.reaches)
            } else {
                "—".into()
            }
        });
        Some(
            [join!("{0} {1}", wielding_name(character, wielding), damage)]
                .into_iter()
                .chain(reached)
                .collect(),
        )
    };
    let head: Vec<Text> = [t!("AC hit by each face")]
        .into_iter()
        .chain((1..=20i64).map(|face| text(&face)))
        .collect();
    table(
        &head,
        character.wieldings().into_iter().filter_map(line).collect(),
    )
}

fn skills(character: &Character) -> Vec<Text> {
    let rules = rules();
    if let Some(legend) = &character.legend {
        return legend
            .talents
            .iter()
            .map(|(talent, bonus)| join!("{0}\u{a0}{1}", talent, signed(*bonus)))
            .collect();
    }
    let skill = |skill: &Skill| {
        let check = character.skill_check(*skill, 0, &rules);
        Some(join!(
            "{0} {1}% ({2}\u{a0}≥\u{a0}{3})",
            *skill,
            character.listed_chance(*skill, &rules)?,
            check.die,
            check.target
        ))
    };
    let in_six = Stat::IN_SIX.map(|stat| {
        join!(
            "{0} {1}",
            stat,
            t!("{0} in 6", character.stat(stat, &rules))
        )
    });
    Skill::VARIANTS
        .iter()
        .filter_map(skill)
        .chain(in_six)
        .collect()
}

fn magic(character: &Character) -> Vec<Text> {
    let book = &character.spellbook;
    let slots: Vec<Text> = character
        .slots()
        .iter()
        .filter(|slots| **slots > 0)
        .map(|slots| text(slots))
        .collect();
    let mut parts = Vec::new();
    if character.class.casting.uses_points() {
        parts.push(sheet::spell_points(character));
    } else if !slots.is_empty() {
        parts.push(t!("Slots by level: {0}", listed(&slots, "/")));
    }
    for known in &book.known {
        let ready: usize = known.forms().iter().map(|form| book.ready(form)).sum();
        parts.push(join!(
            "{0}\u{a0}({1}){2}",
            known.spell.name,
            known.spell.level,
            "\u{a0}○".repeat(ready)
        ));
    }
    parts
}

fn gear(character: &Character) -> Vec<Text> {
    let line = |gear: &Gear| match gear.count {
        1 => weapons::name(&gear.item),
        count => join!("{0}\u{a0}×{1}", weapons::name(&gear.item), count),
    };
    character.gear.iter().map(line).collect()
}

fn purse(character: &Character) -> Vec<Text> {
    let carried = character
        .purse
        .coins
        .iter()
        .map(|(coin, count)| (text(&coin), *count));
    let all = carried.chain([(t!("Gold at home"), character.purse.banked.0)]);
    all.filter(|(_, count)| *count > 0)
        .map(|(name, count)| join!("{0}\u{a0}{1}", name, count))
        .collect()
}
