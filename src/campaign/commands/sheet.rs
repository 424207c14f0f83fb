//! Writing on the sheet, and the rolls made straight from it.

use super::Deed;
use crate::campaign::character::Character;
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::stats::Stat;
use crate::rules::abilities::{Ability, SavingThrow};
use crate::rules::coins::Coin;
use crate::rules::house_rules::HouseRules;
use crate::stored::Stored;
use crate::term::Term;
use crate::value::{ToValue, Value};

term!(Field "field" {
    Name "name",
    Class "class",
    Level "level",
    Xp "xp",
    HitDie "hit-die",
    FullHitPoints "full",
    CurrentHitPoints "current",
    Armour "armour",
});

pub enum Sheet {
    /// The character as it should now read.
    Rewrite(Box<Character>),
    Save(SavingThrow, i64),
}

impl Deed for Sheet {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match self {
            Self::Rewrite(written) => rewrite(character, (**written).clone(), play),
            Self::Save(save, modifier) => saving_throw(character, *save, *modifier, Purpose::Save, play).map(drop),
        }
    }
}

fn rewrite(character: &mut Character, mut written: Character, play: &mut Play) -> Done {
    written.check()?;
    written.id = character.id;
    let ledger = &character.hit_points;
    // Correcting the total of someone unhurt should not leave them hurt.
    if ledger.current == ledger.full && written.hit_points.current == ledger.current {
        written.hit_points.current = written.hit_points.full;
    }
    written.settle(&play.rules);
    let told = play.events.len();
    for ((field, old), (_, new)) in entries(character, &play.rules).into_iter().zip(entries(&written, &play.rules)) {
        if old != new {
            tell!(play, Changed, field, old, new);
        }
    }
    if play.events.len() == told {
        tell!(play, Edited);
    }
    *character = written;
    Ok(())
}

/// The entries of a sheet whose changes the log spells out.
fn entries(character: &Character, rules: &HouseRules) -> Vec<(Value, Value)> {
    let mut entries = Vec::new();
    let mut enter = |field: &dyn ToValue, value: &dyn ToValue| entries.push((field.value(), value.value()));
    enter(&Field::Name, &character.name);
    enter(&Field::Class, &character.class.name);
    enter(&Field::Level, &character.level);
    enter(&Field::Xp, &character.xp);
    enter(&Field::HitDie, &character.class.die());
    enter(&Field::FullHitPoints, &character.hit_points.full);
    enter(&Field::CurrentHitPoints, &character.hit_points.current);
    enter(&Field::Armour, &character.armour);
    enter(&Stat::ArmourClass, &Value::ArmourClass(character.stat(Stat::ArmourClass, rules)));
    for ability in Ability::ALL {
        enter(ability, &character.scores[ability.index()]);
    }
    for save in SavingThrow::ALL {
        enter(&Stat::of_save(*save), &character.stat(Stat::of_save(*save), rules));
    }
    for coin in Coin::ALL {
        enter(coin, &character.purse.coins[coin.index()]);
    }
    entries
}

pub fn saving_throw(
    character: &Character,
    save: SavingThrow,
    modifier: i64,
    purpose: Purpose,
    play: &mut Play,
) -> Done<bool> {
    let needed = character.stat(Stat::of_save(save), &play.rules);
    save_against(save, needed, modifier, purpose, play)
}

pub fn save_against(save: SavingThrow, needed: i64, modifier: i64, purpose: Purpose, play: &mut Play) -> Done<bool> {
    let total = play.die(purpose, 20)?.saturating_add(modifier);
    if total >= needed {
        tell!(play, Saved, save, total, needed);
    } else {
        tell!(play, FailedSave, save, total, needed);
    }
    Ok(total >= needed)
}
