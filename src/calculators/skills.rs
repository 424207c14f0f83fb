//! `#/skills`

use super::link::Link;
use super::{Figures, figure};
use crate::refusal::Refusal;
use crate::rules::skills::{Allowance, Check, SkillDie};
use crate::term::Term;

pub fn work_out(link: &Link) -> Result<(Check, Figures), Refusal> {
    let die = SkillDie::ALL[link.choice("dice", &SkillDie::IDS[..2], 0)?];
    let check = Check::percentile(die, link.number("chance", -31..=100, 15)?);
    let Allowance { pool, cap } = Allowance::at(1, link.number("focus", 1..=50, 1)?);
    Ok((
        check,
        vec![
            figure("target", check.target),
            figure("success-chance", check.chance()),
            figure("pool", pool),
            figure("cap", cap),
        ],
    ))
}
