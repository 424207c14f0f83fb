//! A character: first as a paper sheet would have it, and then with its gear and spells.

use super::names::Index;
use super::remark::{Field, Remark};
use super::sheet::{Document, joined};
use super::{gear, spells};
use crate::analysis::figures::Figures;
use crate::campaign::character::Character;
use crate::campaign::paper::Paper;
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::content::game::CLASSIC;
use crate::content::library::Library;
use crate::rules::abilities::Scores;
use crate::rules::alignment::Alignment;
use crate::rules::bonuses::Bonus;
use crate::rules::coins::Coin;
use crate::rules::hit_dice::HitDie;
use crate::rules::house_rules::{ArmourClassStyle, HouseRules};
use crate::units::{Ability, FORTUNE, Level, SavingThrow, fold, whole};
use strum::VariantArray;

const SCORES: [&str; 6] = ["str", "int", "wis", "dex", "con", "cha"];

pub fn read(actor: Document, items: &[Document], library: &Library) -> Result<Character, Refusal> {
    // A figure that is the class's own is left to the class, and so follows any house rules.
    let rules = HouseRules::default();
    let mut character = paper(actor, library)?.character(library, &rules)?;
    let saves = saves(actor, &character, &rules);
    let armour = gear::carry(&mut character, items, library);
    spells::learn(&mut character, actor, items, library);

    let tweak = |pointer| actor.filled(pointer, Field::ArmourClass, -20..=20);
    let tweak = tweak("/ac/mod").or_else(|| tweak("/aac/mod")).unwrap_or(0);
    let ac = ArmourClassStyle::Descending.read(armour) + character.bonus(Bonus::Defence) + tweak;
    character.copy_figure(Stat::ArmourClass, ac, &rules);
    for (stat, needed, is_the_class_s) in saves {
        if is_the_class_s && character.stat(stat, &rules) != needed {
            actor.remark(Remark::SavesKept);
        }
        character.copy_figure(stat, needed, &rules);
    }
    copy_changed_figures(actor, &mut character, &rules);
    actor.drop_tweaks();
    actor.drop_unless("100", "/details/xp/share", Field::XpShare);
    character.notes = notes(actor, items, character.alignment.is_none());
    Ok(character)
}

pub fn figures(character: &Character, rules: &HouseRules) -> Figures {
    let purse = &character.purse;
    let figures = [
        ("level", character.level.0),
        ("xp", character.xp),
        ("hp", character.hit_points.current),
        ("maximum", character.reckon(rules).maximum),
        ("ac", character.stat(Stat::ArmourClass, rules)),
        ("gold", purse.coins[Coin::Gold] + purse.banked.0),
    ];
    figures
        .map(|(name, figure)| (name.into(), whole(figure)))
        .into()
}

fn paper(actor: Document, library: &Library) -> Result<Paper, Refusal> {
    let classes = Index::of(library.classes_of(&*library.game(CLASSIC)?), |class| {
        &class.name
    });
    let mut is_written = false;
    let written = actor.text("/details/class");
    let names = Vec::from_iter(written.split('/').map(str::trim).map(|name| {
        classes
            .first(name)
            .map(|class| class.name.english.clone())
            .unwrap_or_else(|| {
                is_written = true;
                actor.remark(Remark::WrittenClass { name: name.into() });
                name.into()
            })
    }));
    let full = actor.filled("/hp/max", Field::HitPoints, 0..=9_999);
    let full = actor.or_missing(full, Field::HitPoints).unwrap_or(1);
    let level = actor.number("/details/level", Field::Level, 1..=Level::HIGHEST.0);
    Ok(Paper {
        game: CLASSIC.into(),
        style: ArmourClassStyle::Descending,
        name: actor.name(),
        alignment: alignment(actor),
        class: names.join("/"),
        levels: Vec::from_iter(actor.or_missing(level, Field::Level)),
        xp: Vec::from_iter(actor.number("/details/xp", Field::Xp, FORTUNE)),
        scores: Some(scores(actor)),
        hit_die: is_written.then(|| hit_die(actor)).flatten(),
        full_hit_points: full,
        current_hit_points: actor.number("/hp/value", Field::HitPoints, 0..=full),
        attack: actor.thac0(),
        ..Paper::default()
    })
}

fn scores(actor: Document) -> Scores {
    let mut scores = Character::default().scores;
    for (&ability, key) in Ability::VARIANTS.iter().zip(SCORES) {
        let field = Field::Score(ability);
        let score = actor.filled(&format!("/scores/{key}"), field, 0..=99);
        scores[ability] = actor.or_missing(score, field).unwrap_or(scores[ability]);
        actor.drop_unless("0", &format!("/scores/{key}/bonus"), field);
    }
    scores
}

fn hit_die(actor: Document) -> Option<HitDie> {
    let dice = actor.text("/hp/hd").to_lowercase();
    let sides = dice.split(['d', '+', '-']).nth(1)?.trim().parse::<i64>();
    let die = sides.ok().and_then(|sides| sides.try_into().ok());
    if die.is_none() {
        actor.unusable("/hp/hd", Field::HitDice);
    }
    die
}

fn alignment(actor: Document) -> Option<Alignment> {
    match &*fold(&actor.text("/details/alignment")) {
        "" => None,
        "l" | "law" | "lawful" | "legale" | "legge" => Some(Alignment::Lawful),
        "n" | "neutral" | "neutrality" | "neutrale" | "neutralita" => Some(Alignment::Neutral),
        "c" | "chaos" | "chaotic" | "caos" | "caotico" | "caotica" => Some(Alignment::Chaotic),
        _ => {
            let name = actor.text("/details/alignment");
            actor.remark(Remark::Noted { name });
            None
        }
    }
}

/// Each save, and whether it is the one in the class's table. Foundry adds Wisdom as it rolls,
/// and the sheet beforehand.
fn saves(actor: Document, bare: &Character, rules: &HouseRules) -> Vec<(Stat, i64, bool)> {
    let rows = Vec::from_iter(bare.careers().iter().filter_map(|career| career.row()));
    let save = |&save: &SavingThrow| {
        let (stat, needed) = (Stat::of_save(save), actor.save(save)?);
        Some(
            if rows.iter().map(|row| row.saves[save]).min() == Some(needed) {
                (stat, bare.stat(stat, rules), true)
            } else {
                (stat, needed, false)
            },
        )
    };
    SavingThrow::VARIANTS.iter().filter_map(save).collect()
}

/// Foundry fills these in for every new actor, so only a changed one says anything.
fn copy_changed_figures(actor: Document, character: &mut Character, rules: &HouseRules) {
    let mut figures = vec![
        (Stat::NextXp, "/details/xp/next", Field::Xp, 2_000),
        (Stat::XpBonus, "/details/xp/bonus", Field::Xp, 0),
        (Stat::Listen, "/exploration/ld", Field::Exploration, 1),
        (Stat::OpenDoors, "/exploration/od", Field::Exploration, 2),
        (Stat::SecretDoors, "/exploration/sd", Field::Exploration, 1),
        (Stat::RoomTraps, "/exploration/ft", Field::Exploration, 1),
    ];
    if actor.text("/config/movementAuto") == "false" {
        figures.push((Stat::Movement, "/movement/base", Field::Movement, 0));
    }
    for (stat, pointer, field, at_first) in figures {
        let figure = actor.filled(pointer, field, stat.range());
        if let Some(figure) = figure.filter(|figure| *figure != at_first) {
            character.copy_figure(stat, figure, rules);
        }
    }
}

fn notes(actor: Document, items: &[Document], has_no_alignment: bool) -> String {
    let mut notes = vec![actor.text("/details/title"), actor.languages()];
    for name in notes.iter().filter(|name| !name.is_empty()) {
        actor.remark(Remark::Noted { name: name.clone() });
    }
    notes.extend(has_no_alignment.then(|| actor.text("/details/alignment")));
    notes.extend(["/details/biography", "/details/notes"].map(|pointer| actor.prose(pointer)));
    let is_placed = |item: &&Document| item.kind() == "spell" || gear::is_carried(item);
    notes.extend(
        items
            .iter()
            .filter(|item| !is_placed(item))
            .map(|item| item.note()),
    );
    joined(notes, "\n\n")
}
