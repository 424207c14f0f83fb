//! `#/recovery`

use super::figures::{Figures, exact};
use super::hit_points;
use super::link::Link;
use crate::campaign::refusal::Refusal;
use crate::dice::Odds;
use crate::rules::recovery::Raising;

/// The hit points kept after each of the two spells, and the figures.
pub fn work_out(link: &Link) -> Result<([Odds; 2], Figures), Refusal> {
    let (dice, base) = hit_points::hit_dice(link)?;
    let kept = |raising: Raising| {
        Ok::<_, Refusal>(
            raising
                .roll(&dice.into(), false)
                .result()
                .odds()?
                .map(&|total| {
                    if raising.keeps(total, base) {
                        total
                    } else {
                        base
                    }
                }),
        )
    };
    let (raised, resurrected) = (kept(Raising::FifthLevel)?, kept(Raising::SeventhLevel)?);
    let figures = vec![
        exact("raised-mean", raised.mean()),
        exact("raised-worse-chance", raised.chance(&|total| total < base)),
        exact("resurrected-mean", resurrected.mean()),
    ];
    Ok(([raised, resurrected], figures))
}
