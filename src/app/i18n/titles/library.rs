//! What the entries of the library are called.

use crate::app::i18n::figures::{armour_class, signed};
use crate::app::i18n::{listed, text};
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::content::pack::Entry;
use six_twenties::units::SpellLevel;

pub fn hit_dice(monster: &Monster) -> String {
    let dice = if monster.hit_dice == 0 {
        "½".into()
    } else {
        text(&monster.hit_dice)
    };
    let plus = if monster.plus == 0 {
        String::new()
    } else {
        signed(monster.plus)
    };
    join!(
        "{0}{1}{2}",
        dice,
        plus,
        "*".repeat(monster.specials as usize)
    )
}

pub fn spell_level(level: SpellLevel) -> String {
    if level == SpellLevel::CANTRIP {
        t!(library.cantrip)
    } else {
        t!(common.level_value, level)
    }
}

pub fn entry_name(entry: &Entry) -> String {
    if entry.name().is_empty() {
        text(&entry.kind())
    } else {
        text(entry.name())
    }
}

pub fn blow_name(attack: &MonsterAttack) -> String {
    if attack.name.is_empty() {
        t!(common.attack_noun)
    } else {
        text(&attack.name)
    }
}

pub fn attack_name(attack: &MonsterAttack) -> String {
    let name = blow_name(attack);
    if !attack.rolled_count.is_blank() {
        join!("{0} × {1}", attack.rolled_count.0, name)
    } else if attack.and_a_half {
        join!("{0}/2 × {1}", 2 * attack.count + 1, name)
    } else if attack.count > 1 {
        join!("{0} × {1}", attack.count, name)
    } else {
        name
    }
}

/// The attacks that it makes together, such as “2 × Claw, Bite”.
pub fn routine_name(monster: &Monster, number: i64) -> String {
    listed(
        &Vec::from_iter(monster.routine(number).map(attack_name)),
        ", ",
    )
}

/// A monster in one line.
pub fn in_brief(monster: &Monster) -> String {
    let attack =
        |attack: &MonsterAttack| listed(&[attack_name(attack), text(&attack.damage.0)], " ");
    let attacks = listed(&Vec::from_iter(monster.attacks.iter().map(attack)), ", ");
    listed(
        &[
            t!(common.hit_dice_hd, hit_dice = hit_dice(monster)),
            t!(common.ac_value, ac = armour_class(monster.ac)),
            attacks,
        ],
        " · ",
    )
}

pub fn monster_xp(monster: &Monster) -> String {
    match monster.xp_per_hit_point {
        0 => text(&monster.xp),
        more => t!(library.xp_and_more_per_hp, xp = monster.xp, more),
    }
}

pub fn xp_of_each(figures: &[i64]) -> String {
    t!(
        library.xp_of_each,
        figures = listed(&Vec::from_iter(figures.iter().map(|xp| text(xp))), " · ")
    )
}
