//! `#/skills`

use super::figures::{Figures, count, exact};
use super::link::Link;
use crate::campaign::refusal::Refusal;
use crate::rules::skills::{Allowance, Check, SkillDie};
use crate::units::Level;

pub const PERCENTILE_DICE: [SkillDie; 2] = [SkillDie::Percent, SkillDie::Big];

pub fn work_out(link: &Link) -> Result<(Check, Figures), Refusal> {
    let die = link.one_of("dice", &PERCENTILE_DICE, SkillDie::Percent)?;
    let check = Check::percentile(die, link.number("chance", -31..=100, 15)?);
    let Allowance { pool, cap } = Allowance::at(Level::FIRST, link.number("focus", 1..=50, 1)?);
    let figures = vec![
        count("target", check.target),
        exact("success-chance", check.chance()),
        count("pool", pool),
        count("cap", cap),
    ];
    Ok((check, figures))
}
