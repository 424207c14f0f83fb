//! A monster. The file gives its figures, and a namesake in the library what Foundry has no field
//! for, such as its kind, its defences and what its bite does.

use super::names::Index;
use super::remark::{Field, Remark};
use super::sheet::{Document, joined};
use crate::campaign::encounter::Troop;
use crate::content::game::Game;
use crate::content::library::Library;
use crate::content::monster::{Monster, MonsterAttack};
use crate::content::pack::Entry;
use crate::dice::{self, Expression, Faces, Notation, Operator};
use crate::rules::critical::Armour;
use crate::rules::house_rules::ArmourClassStyle;
use crate::rules::monsters::hit_point_roll;
use crate::units::{ArmourClass, FORTUNE, SavingThrow, Words};
use std::sync::Arc;
use strum::VariantArray;

pub fn read(actor: Document, items: &[Document], library: &Library) -> Troop {
    let classic = Game::default();
    let offered = library
        .offered()
        .into_iter()
        .filter(|found| found.is_for(&classic));
    let bestiary = Vec::from_iter(offered.filter_map(|found| match found.entry {
        Entry::Monster(monster) => Some(monster),
        _ => None,
    }));
    let by_name = Index::of(bestiary.iter().cloned(), |monster| &monster.name);
    let namesakes = by_name.find(&actor.name());
    let namesake = namesakes.entries.first().filter(|_| namesakes.is_exact);
    let mut monster = namesake.map_or_else(Monster::plain, |namesake| Monster::clone(namesake));
    let (weapons, others): (Vec<Document>, Vec<Document>) =
        items.iter().partition(|item| item.kind() == "weapon");

    monster.id = String::new();
    // With no terrains, it is never used to stock a hex.
    monster.terrains.clear();
    monster.name = actor.name().as_str().into();
    copy_figures(actor, &mut monster, library);
    if namesake.is_none() {
        // As for any fantastic monster: armour is never inferred from AC.
        monster.armour = Armour::Chain;
    }
    copy_habits(actor, &mut monster);
    if actor.or_missing(weapons.first(), Field::Attack).is_some() {
        let own = namesake.map_or(&[][..], |namesake| &namesake.attacks);
        monster.attacks = attacks(&weapons, own, &bestiary);
    }
    monster.text = text(actor, &weapons, &others).as_str().into();
    actor.drop_tweaks();
    Troop {
        hit_points: Vec::from_iter(hit_points(actor, &monster.hit_points)),
        ..Troop::of(Arc::new(monster), 1)
    }
}

fn copy_figures(actor: Document, monster: &mut Monster, library: &Library) {
    let dice = hit_dice(&actor.text("/hp/hd"));
    match &dice {
        Some((count, plus, _)) => (monster.hit_dice, monster.plus) = (*count, *plus),
        None => actor.unusable("/hp/hd", Field::HitDice),
    }
    let specials = actor.filled("/details/specialAbilities", Field::Specials, 0..=20);
    monster.specials = specials.unwrap_or(monster.specials);
    if let Ok(charts) = library.charts() {
        charts.derive(monster);
    }
    if let Some((.., roll)) = dice {
        monster.hit_points = roll.into();
    }
    let read = |figure| ArmourClassStyle::Descending.read(figure);
    let ac = actor.or_missing(descending_ac(actor), Field::ArmourClass);
    monster.ac = ac.map_or(monster.ac, |ac| ArmourClass(read(ac)));
    monster.level_bonus = actor.thac0().map_or(monster.level_bonus, read);
    for &save in SavingThrow::VARIANTS {
        monster.saves[save] = actor.save(save).unwrap_or(monster.saves[save]);
    }
    let morale = actor.filled("/details/morale", Field::Morale, 0..=12);
    monster.morale = actor
        .or_missing(morale, Field::Morale)
        .unwrap_or(monster.morale);
    let xp = actor.filled("/details/xp", Field::Xp, FORTUNE);
    monster.xp = actor.or_missing(xp, Field::Xp).unwrap_or(monster.xp);
}

/// The count, the plus and the roll, from "3d8+1" as Foundry wants it or "3+1*" as books have it.
fn hit_dice(written: &str) -> Option<(i64, i64, Expression)> {
    let written = written.trim_end_matches(['*', ' ']);
    if matches!(written, "1/2" | "½") {
        return Some((0, 0, hit_point_roll(0, 0)));
    }
    // In brackets, "1-2" is no range.
    let roll = dice::amount(&format!("({written})")).ok()?;
    let (first, plus) = match &roll {
        Expression::Operation(sign @ (Operator::Add | Operator::Subtract), first, plus) => {
            match **plus {
                Expression::Number(plus) => (&**first, sign.apply(0, plus)),
                _ => return None,
            }
        }
        whole => (whole, 0),
    };
    let (count, roll) = match first {
        Expression::Number(count) => (*count, hit_point_roll(*count, plus)),
        Expression::Dice(pool)
            if pool.count == 1 && matches!(pool.faces, Faces::Range(_, ..=4)) =>
        {
            (0, roll.clone())
        }
        Expression::Dice(pool) => (pool.count, roll.clone()),
        Expression::Operation(..) => return None,
    };
    (count <= 100 && plus.abs() <= 99).then_some((count, plus, roll))
}

/// Both figures begin at 0, and a world may keep up only one.
fn descending_ac(actor: Document) -> Option<i64> {
    let figure = |pointer| actor.filled(pointer, Field::ArmourClass, -30..=50);
    actor.drop_unless("0", "/ac/mod", Field::ArmourClass);
    figure("/ac").or_else(|| figure("/aac").map(|ascending| 19 - ascending))
}

/// None if its dice cannot give them, as with the 20 that every new actor has.
fn hit_points(actor: Document, dice: &Notation) -> Option<i64> {
    let full = actor.filled("/hp/max", Field::HitPoints, 0..=9_999)?;
    let totals = dice
        .expression()
        .ok()
        .flatten()
        .and_then(|roll| roll.totals().ok());
    if full == 20 && totals.is_some_and(|totals| !totals.contains(&full)) {
        actor.unusable("/hp/max", Field::HitPoints);
        return None;
    }
    actor.drop_unless(&full.to_string(), "/hp/value", Field::HitPoints);
    Some(full)
}

fn copy_habits(actor: Document, monster: &mut Monster) {
    let appearing = |pointer| actor.dice(pointer, Field::Appearing).unwrap_or_default();
    monster.appearing = appearing("/details/appearing/d");
    monster.in_lair = appearing("/details/appearing/w");
    if let Some(feet) = actor.filled("/movement/base", Field::Movement, 0..=9_999) {
        monster.movement = Words::new(
            &format!("{feet}' ({}')", feet / 3),
            &format!("{} m ({} m)", feet * 3 / 10, feet / 10),
        );
    }
    let mut treasure = actor.text("/details/treasure/type");
    if treasure.is_empty() {
        treasure = actor.prose("/details/treasure/table");
    }
    let words = treasure.split([' ', ',', '+', '(', ')']);
    let fillers = ["", "-", "None", "Nil", "Type", "Nessuno", "Tipo"];
    let (types, rest): (Vec<&str>, Vec<&str>) = words
        .filter(|word| {
            !fillers
                .iter()
                .any(|filler| filler.eq_ignore_ascii_case(word))
        })
        .partition(|word| matches!(word.as_bytes(), [b'A'..=b'V']));
    monster.treasure = types.into_iter().map(String::from).collect();
    if !rest.is_empty() {
        actor.remark(Remark::Dropped {
            field: Field::Treasure,
            of: String::new(),
            text: rest.join(" "),
        });
    }
}

/// Attacks whose pattern has the same colour are made together.
fn attacks(
    weapons: &[Document],
    own: &[MonsterAttack],
    bestiary: &[Arc<Monster>],
) -> Vec<MonsterAttack> {
    let own = Index::of(own, |attack| &attack.name);
    let anyone_s = bestiary.iter().flat_map(|monster| &monster.attacks);
    let anyone_s = Index::of(anyone_s, |attack| &attack.name);
    let mut patterns = Vec::new();
    let attack = |weapon: &Document| {
        let (name, pattern) = (weapon.name(), weapon.text("/pattern"));
        if !patterns.contains(&pattern) {
            patterns.push(pattern.clone());
        }
        let routine = patterns.iter().take_while(|each| **each != pattern).count();
        let is_shot = weapon.is("/missile") && !weapon.is("/melee");
        let like = own
            .first(&name)
            .map(|own| MonsterAttack::clone(own))
            .unwrap_or_else(|| {
                let like = anyone_s.first(&name);
                MonsterAttack {
                    weapon: like.map(|like| like.weapon).unwrap_or_default(),
                    natural: like.is_some_and(|like| like.natural),
                    shot: is_shot,
                    ..MonsterAttack::default()
                }
            });
        if like.effects.is_empty() {
            weapon.drop_unless("", "/save", Field::SaveOnHit);
        }
        let bonus = weapon
            .number("/bonus", Field::Attack, -99..=99)
            .unwrap_or(0);
        let mut damage = weapon.dice("/damage", Field::Damage).unwrap_or_default();
        if bonus != 0
            && !weapon.is_old()
            && let Ok(Some(roll)) = damage.expression()
        {
            damage = roll.plus(bonus).into();
        }
        MonsterAttack {
            name: name.as_str().into(),
            count: weapon
                .filled("/counter/max", Field::Quantity, 0..=99)
                .unwrap_or(1),
            damage,
            bonus,
            routine: routine as i64,
            ..like
        }
    };
    weapons.iter().map(attack).collect()
}

fn text(actor: Document, weapons: &[Document], others: &[Document]) -> String {
    let details = [
        "/details/biography",
        "/details/alignment",
        "/details/movement",
        "/movement/details",
    ];
    let described = weapons
        .iter()
        .filter(|weapon| !weapon.prose("/description").is_empty());
    let notes = described.chain(others).map(|item| item.note());
    let details = details.into_iter().map(|pointer| actor.prose(pointer));
    joined(details.chain([actor.languages()]).chain(notes), "\n\n")
}
