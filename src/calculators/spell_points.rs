//! `#/spell-points`

use super::link::Link;
use super::{Figures, figure};
use crate::refusal::Refusal;
use crate::rules::magic;

pub fn work_out(link: &Link) -> Result<Figures, Refusal> {
    let level = link.number("level", 1..=100, 1)?;
    Ok(vec![figure("points", magic::pool(level)), figure("highest-level", magic::highest_spell_level(level))])
}
