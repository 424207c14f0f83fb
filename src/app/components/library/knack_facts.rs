//! What a class or a race adds to a sheet, in words.

use crate::app::i18n::listed;
use crate::app::prelude::*;
use six_twenties::content::game::Game;
use six_twenties::content::knacks::{Against, Knacks};
use six_twenties::content::library::Library;
use six_twenties::rules::skills::Skill;
use six_twenties::units::Ability;

fn bonus(number: i64) -> String {
    only_if(number != 0, signed(number))
}

/// Of those that the library has.
pub fn item_names(ids: &[String], library: &Library) -> String {
    let items = ids.iter().filter_map(|id| library.item(id).ok());
    listed(&Vec::from_iter(items.map(|item| item_name(&item))), ", ")
}

/// Of those that the game has.
pub fn check_names(ids: &[String], game: &Game) -> String {
    let checks = game.checks.iter().filter(|check| ids.contains(&check.id));
    listed(&Vec::from_iter(checks.map(|check| text(&check.name))), ", ")
}

fn against(foes: &Against) -> String {
    let part = |number: i64, words: String| only_if(number != 0, words);
    let gains = [
        part(
            foes.attack,
            t!(library.knack_to_hit, bonus = signed(foes.attack)),
        ),
        part(
            foes.damage,
            t!(library.knack_damage, bonus = signed(foes.damage)),
        ),
        part(
            foes.damage_per_level,
            t!(
                library.knack_damage_a_level,
                bonus = signed(foes.damage_per_level)
            ),
        ),
        part(foes.ac, t!(library.knack_ac, bonus = signed(foes.ac))),
    ];
    let names = if foes.label.is_empty() {
        let large = only_if(foes.large, t!(library.large_foes));
        listed(&[large, terms(&foes.kinds), foes.named.join(", ")], ", ")
    } else {
        text(&foes.label)
    };
    join!("{0}: {1}", names, listed(&gains, ", "))
}

fn saves(knacks: &Knacks) -> String {
    let by_category = knacks.saves.iter().filter(|(_, adds)| **adds != 0);
    let mut parts =
        Vec::from_iter(by_category.map(|(save, adds)| join!("{0} {1}", save, signed(*adds))));
    parts.extend(knacks.hardy.then(|| t!(library.knack_hardy)));
    let kinds = &knacks.saves_against;
    parts
        .extend((!kinds.is_empty()).then(|| t!(library.knack_saves_against, kinds = terms(kinds))));
    listed(&parts, "; ")
}

fn skills(knacks: &Knacks) -> String {
    let pairs = Skill::VARIANTS
        .iter()
        .zip(&knacks.skills)
        .filter(|(_, adds)| **adds != 0);
    let pairs = pairs.map(|(skill, adds)| join!("{0}\u{a0}{1}%", skill, signed(*adds)));
    listed(&Vec::from_iter(pairs), ", ")
}

/// For [`super::Facts`], which leaves out the blank ones.
pub fn knacks_as_facts(knacks: &Knacks, game: &Game, library: &Library) -> Vec<(String, String)> {
    let favoured = only_if(
        knacks.favoured_bonus != 0,
        t!(
            library.knack_with_weapons,
            bonus = signed(knacks.favoured_bonus),
            weapons = item_names(&knacks.favoured, library)
        ),
    );
    let missiles = only_if(
        knacks.missiles != 0,
        t!(library.knack_with_missiles, bonus = signed(knacks.missiles)),
    );
    let foes = Vec::from_iter(knacks.against.iter().map(against));
    let doors = only_if(
        knacks.secret_doors > 0,
        t!(common.chance_in_6, chance = knacks.secret_doors),
    );
    vec![
        (
            t!(library.bonus_to_hit),
            listed(&[missiles, favoured], "; "),
        ),
        (t!(library.against_foes), listed(&foes, "; ")),
        (
            t!(common.damage),
            only_if(knacks.doubles_damage, t!(library.knack_doubled)),
        ),
        (
            t!(library.least_level_bonus),
            knacks.least_level_bonus.map(signed).unwrap_or_default(),
        ),
        (t!(library.knack_initiative), bonus(knacks.initiative)),
        (
            t!(common.armour_class),
            knacks.sets_ac.map(armour_class).unwrap_or_default(),
        ),
        (t!(library.ac_in_melee), bonus(knacks.ac_in_melee)),
        (t!(common.saving_throws), saves(knacks)),
        (t!(library.knack_resists), terms(knacks.resists.as_slice())),
        (t!(library.half_damage), terms(&knacks.half_damage_from)),
        (t!(library.hp_each_round), bonus(knacks.regenerates)),
        (
            text(&Ability::Strength),
            knacks.strength.map(grouped).unwrap_or_default(),
        ),
        (t!(common.secret_doors), doors),
        (t!(library.thief_skills), skills(knacks)),
        (
            t!(library.proficiencies),
            check_names(&knacks.proficient, game),
        ),
    ]
}
