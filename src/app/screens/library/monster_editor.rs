//! Editing a monster.

use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::rules::abilities::Scores;

/// A form whose every change also works out the figures that follow from hit dice.
pub fn deriving(form: &Form<Monster>) -> Form<Monster> {
    form.part((*form.value).clone(), |monster, changed| {
        *monster = changed;
        packs::library()
            .charts()
            .into_iter()
            .for_each(|charts| charts.derive(monster));
    })
}

pub fn view(form: &Form<Monster>) -> Node {
    let rank = deriving(form);
    let basics = fields()
        .kid(words(t!("Name"), part!(form.name)).wide())
        .kid(menu(t!("Kind"), part!(form.kind)))
        .kid(stepper(t!("Hit dice"), part!(rank.hit_dice), LEVEL))
        .kid(stepper(t!("Plus"), part!(rank.plus), MODIFIER))
        .kid(stepper(
            t!("Armour class"),
            in_style(part!(form.ac.0)),
            MODIFIER,
        ))
        .kid(optional_stepper(
            t!("Own critical range from"),
            part!(form.critical_from),
            1..=21,
            19,
        ))
        .kid(choice(t!("Armour"), part!(form.armour)))
        .kid(several(
            t!("Special abilities"),
            rank.part(form.value.powers.clone(), Monster::set_powers),
        ))
        .kid(stepper(
            t!("Special abilities in all"),
            part!(rank.specials),
            0..=20,
        ));
    let saves = part!(form.saves)
        .by_variant()
        .into_iter()
        .map(|(save, needed)| number(text(&save), needed, 0..=99));
    let figures = fields()
        .kid(amount(t!("Hit points"), part!(form.hit_points)))
        .kid(stepper(
            level_bonus_label(),
            in_style(part!(form.level_bonus)),
            MODIFIER,
        ))
        .kid(number(t!("XP"), part!(form.xp), FORTUNE))
        .kid(number(t!("Morale"), part!(form.morale), 0..=12))
        .kid(fields().class("narrow wide").kids(saves));
    let letters = form.part(form.value.treasure.join(" "), |monster, typed| {
        monster.treasure = typed
            .to_ascii_uppercase()
            .split([' ', ','])
            .filter(|letter| !letter.is_empty())
            .map(String::from)
            .collect();
    });
    let habits = fields()
        .kid(line(t!("Movement"), part!(form.movement)))
        .kid(line(t!("Treasure types"), letters))
        .kid(amount(t!("Appearing"), part!(form.appearing)))
        .kid(amount(t!("In its lair"), part!(form.in_lair)))
        .kid(several(t!("Harmed only by"), part!(form.harmed_only_by)))
        .kid(several(t!("Terrain"), part!(form.terrains)))
        .kid(toggle(t!("Cannot be tamed"), part!(form.untameable)).wide())
        .kid(description(part!(form.text)));
    columns()
        .kid(card(t!("Monster")).kid(basics))
        .kid(
            card(t!("Figures"))
                .kid(hint(t!(
                    "Hit dice and special abilities fill these in from the classic tables. You can type over them."
                )))
                .kid(figures),
        )
        .kid(card(t!("Attacks")).kid(attacks(&part!(form.attacks))))
        .kid(card(t!("Habits")).kid(habits))
        .maybe(form.value.scores.map(|scores| individual(form, scores)))
}

fn individual(form: &Form<Monster>, scores: Scores) -> Node {
    let scores = form.part(scores, |monster, scores| {
        *monster = monster.with_scores(scores).unwrap_or(monster.clone())
    });
    let scores = scores
        .by_variant()
        .into_iter()
        .map(|(ability, score)| number(text(&ability), score, 0..=99));
    let all = part!(form.proficiencies);
    let proficiencies = all
        .each()
        .into_iter()
        .enumerate()
        .map(|(place, each)| removable(words(t!("Proficiency"), each), all.remover(place)));
    card(t!("Abilities"))
        .kid(fields().class("narrow").kids(scores))
        .kids(proficiencies)
        .kid(action(Icon::Add, t!("Add a proficiency")).tap(all.adder(Words::default())))
}

fn attacks(all: &Form<Vec<MonsterAttack>>) -> Node {
    let attack = |(place, form): (usize, Form<MonsterAttack>)| {
        let particulars = fields()
            .kid(amount(t!("Damage"), part!(form.damage)))
            .kid(menu(t!("Weapon type"), part!(form.weapon)))
            .kid(stepper(t!("Each round"), part!(form.count), 1..=99))
            .kid(stepper(
                t!("Levels it would drain"),
                part!(form.drain),
                0..=10,
            ))
            .kid(stepper(t!("Bonus to hit"), part!(form.bonus), MODIFIER))
            .kid(toggle(t!("Thrown"), part!(form.thrown)));
        removable(
            words(t!("Attack@noun"), part!(form.name)),
            all.remover(place),
        )
        .kid(particulars)
    };
    stack()
        .kids(all.each().into_iter().enumerate().map(attack))
        .kid(action(Icon::Add, t!("Add an attack")).tap(all.adder(MonsterAttack::plain())))
}
