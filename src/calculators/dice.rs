//! `#/dice`

use super::link::Link;
use super::{Figures, figure};
use crate::dice::{self, Odds};
use crate::refusal::Refusal;

const TOTALS: std::ops::RangeInclusive<i64> = -1_000_000_000_000..=1_000_000_000_000;

pub struct Case {
    /// None for a roll that is a test, which has only a chance.
    pub odds: Option<Odds>,
    pub rival: Option<Odds>,
    pub figures: Figures,
}

pub fn notation(link: &Link) -> &str {
    link.get("roll").unwrap_or("3d6")
}

pub fn work_out(link: &Link) -> Result<Case, Refusal> {
    let text = notation(link);
    let roll = dice::parse(text).map_err(|mistake| mistake.refusal(text))?;
    let at_least = link.optional("at-least", TOTALS)?;
    if let Some(chance) = roll.chance()? {
        return Ok(Case { odds: None, rival: None, figures: vec![figure("chance", chance)] });
    }
    let rival = link.get("versus").map(dice::amount).transpose()?;
    let margin =
        rival.clone().map(|rival| roll.expression.clone().with(dice::Operator::Subtract, rival).odds()).transpose()?;
    let odds = roll.expression.odds()?;
    let mut figures = vec![figure("min", odds.min()), figure("max", odds.max()), figure("mean", odds.mean())];
    figures.extend(at_least.map(|least| figure("at-least", odds.chance(&|total| total >= least))));
    let rival = rival.map(|rival| rival.odds()).transpose()?;
    if let (Some(rival), Some(margin)) = (&rival, margin) {
        figures.push(figure("versus-mean", rival.mean()));
        for (name, sign) in [("higher", 1), ("tie", 0), ("lower", -1)] {
            figures.push(figure(name, margin.chance(&|margin| margin.signum() == sign)));
        }
    }
    Ok(Case { odds: Some(odds), rival, figures })
}
