//! `#/dice`

use super::figures::{Figures, count, exact};
use super::link::Link;
use crate::campaign::character::Character;
use crate::campaign::refusal::Refusal;
use crate::dice::{self, Odds};
use crate::rules::house_rules::HouseRules;

const TOTALS: std::ops::RangeInclusive<i64> = -1_000_000_000_000..=1_000_000_000_000;

pub struct DiceCase {
    /// None for a roll that is a test, which has only a chance.
    pub odds: Option<Odds>,
    pub rival: Option<Odds>,
    pub figures: Figures,
}

pub fn notation(link: &Link) -> &str {
    link.get("roll").unwrap_or("3d6")
}

pub fn work_out(link: &Link) -> Result<DiceCase, Refusal> {
    let text = notation(link);
    let roll = dice::parse(text)?;
    let at_least = link.optional("at-least", TOTALS)?;
    if let Some(chance) = roll.chance()? {
        return Ok(DiceCase {
            odds: None,
            rival: None,
            figures: vec![exact("chance", chance)],
        });
    }
    let rival = link.get("versus").map(dice::amount).transpose()?;
    let margin = rival
        .clone()
        .map(|rival| {
            roll.expression
                .clone()
                .with(dice::Operator::Subtract, rival)
                .odds()
        })
        .transpose()?;
    let odds = roll.expression.odds()?;
    let mut figures = vec![
        count("min", odds.min()),
        count("max", odds.max()),
        exact("mean", odds.mean()),
    ];
    figures.extend(at_least.map(|least| exact("at-least", odds.chance(&|total| total >= least))));
    let rival = rival.map(|rival| rival.odds()).transpose()?;
    if let (Some(rival), Some(margin)) = (&rival, margin) {
        figures.push(exact("versus-mean", rival.mean()));
        for (name, sign) in [("higher", 1), ("tie", 0), ("lower", -1)] {
            figures.push(exact(
                name,
                margin.chance(&|margin| margin.signum() == sign),
            ));
        }
    }
    Ok(DiceCase {
        odds: Some(odds),
        rival,
        figures,
    })
}

/// The damage of the character's weapon, beside that of another if they have one.
pub fn link_for(link: Link, character: &Character, rules: &HouseRules) -> Option<Link> {
    let damage = |wielding| character.attack(wielding, 0, rules).ok()?.damage;
    let roll = damage(character.handiest(None)?)?;
    let mut others = character.wieldings().into_iter().filter_map(damage);
    let rival = others
        .find(|other| *other != roll)
        .map(|other| other.to_string());
    Some(
        link.with("roll", &roll)
            .with("versus", &rival.unwrap_or_default()),
    )
}
