//! Rolling on tables, and suffering what they say.

use super::Order;
use super::hit_points::lose;
use crate::campaign::Save;
use crate::campaign::character::Character;
use crate::campaign::life::{Effect, EffectKind};
use crate::campaign::play::{Done, Play, Purpose};
use crate::content::table::{Row, Table};
use crate::rules::hit_points::{Layer, Loss};
use crate::rules::time::DAY;
use std::rc::Rc;

const DEATH_TABLE: &str = "house/death";

pub struct Consult(pub Rc<Table>);

impl Order for Consult {
    fn apply(&self, _: &mut Save, play: &mut Play) -> Done {
        consult(&self.0, Purpose::Table, play).map(drop)
    }

    fn repeats(&self) -> bool {
        true
    }
}

pub fn consult(table: &Table, purpose: Purpose, play: &mut Play) -> Done<Row> {
    let row = table.row(play.roll(purpose, &table.roll()?)?)?;
    tell!(play, Consulted, table.name, row.text);
    Ok(row.clone())
}

pub fn stun(effects: &mut Vec<Effect>, rounds: i64, play: &mut Play) {
    if rounds > 0 {
        // It lasts through that many rounds after this one.
        let until = Some(play.now + (rounds + 1) * play.rules.round_seconds);
        effects.push(Effect { kind: EffectKind::Stun, until, ..Effect::default() });
        tell!(play, Stunned, rounds);
    }
}

/// All of a row but its damage, which belongs to the blow.
pub fn suffer(character: &mut Character, row: &Row, play: &mut Play) -> Done {
    if row.dies {
        character.dead = true;
        tell!(play, Died);
        return Ok(());
    }
    character.hit_points.current = character.hit_points.current.max(row.hit_points);
    stun(&mut character.life.effects, row.stun, play);
    if row.disarm {
        tell!(play, Disarmed);
    }
    if row.wound > 0 && play.rules.losses {
        let days = row.days.expression()?.map(|days| play.roll(Purpose::DaysToHeal, &days)).transpose()?;
        let until = days.map(|days| play.now + days.clamp(1, 9_999) * DAY);
        lose(character, Loss { cause: row.text.clone(), until, ..Loss::new(Layer::Wound, row.wound) }, play)?;
    }
    Ok(())
}

pub fn face_death(character: &mut Character, play: &mut Play) -> Done {
    tell!(play, Falls);
    // Damage must land even if the table has not loaded.
    if let Some(table) = play.library.table(DEATH_TABLE).ok().filter(|_| play.rules.death_table) {
        suffer(character, &consult(&table, Purpose::DeathTable, play)?, play)?;
    }
    Ok(())
}
