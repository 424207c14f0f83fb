//! `#/hit-points`

use super::figures::{Figures, count};
use super::link::Link;
use crate::campaign::character::Character;
use crate::campaign::refusal::Refusal;
use crate::rules::hit_dice::{ClassDice, HitDice, HitDie};
use crate::rules::hit_points::{Layer, Ledger, Loss, Reckoning};
use crate::units::{AMOUNT, MODIFIER, PERCENT};

/// The inputs that every calculator about hit dice shares: the dice, and the full HP.
pub fn hit_dice(link: &Link) -> Result<(ClassDice, i64), Refusal> {
    let dice = ClassDice::new(
        link.choice("die", HitDie::D8)?,
        link.number("level", 1..=100, 1)?,
        link.number("con", MODIFIER, 0)?,
    );
    Ok((
        dice,
        link.number("hp", 1..=9_999, HitDice::from(dice).theoretical())?,
    ))
}

/// In a link every level has a hit die, so flat HP are left out of it. It has one
/// class, which is the first.
pub fn with_hit_dice(link: Link, character: &Character, hit_points: i64) -> Link {
    let dice = character.hit_dice().0[0];
    link.with("die", &dice.die.sides())
        .with("level", &dice.count)
        .with("hp", &(hit_points - dice.flat).max(1))
        .with("con", &dice.constitution)
}

pub fn link_for(character: &Character) -> Link {
    let ledger = &character.hit_points;
    let wounds = ledger
        .losses
        .iter()
        .filter(|loss| loss.layer == Layer::Wound);
    with_hit_dice(Link::parse("hit-points"), character, ledger.full)
        .with("wasting", &ledger.total(Layer::Wasting))
        .with("drain", &ledger.drain())
        .with(
            "wound",
            &wounds.map(|wound| wound.amount).min().unwrap_or(100),
        )
}

pub fn work_out(link: &Link) -> Result<(Reckoning, Figures), Refusal> {
    let (dice, full) = hit_dice(link)?;
    let mut ledger = Ledger::new(full);
    ledger.losses = vec![
        Loss::new(Layer::Wasting, link.number("wasting", AMOUNT, 0)?),
        Loss::new(Layer::Drain, link.number("drain", PERCENT, 0)?),
        Loss::new(Layer::Wound, link.number("wound", 1..=100, 100)?),
    ];
    let reckoning = ledger.reckon(&dice.into(), false);
    Ok((
        reckoning,
        vec![
            count("maximum", reckoning.maximum),
            count("theoretical", reckoning.theoretical),
        ],
    ))
}
