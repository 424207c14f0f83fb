//! `#/spell-points`

use super::figures::{Figures, count};
use super::link::Link;
use crate::campaign::refusal::Refusal;
use crate::rules::magic;
use crate::units::Level;

pub fn work_out(link: &Link) -> Result<Figures, Refusal> {
    let level = Level(link.number("level", 1..=100, 1)?);
    Ok(vec![
        count("points", magic::pool(level)),
        count("highest-level", magic::highest_spell_level(level).0),
    ])
}
