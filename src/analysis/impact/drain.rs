//! Energy drain as a share of hit points, against the book's loss of levels.

use crate::campaign::character::Character;
use crate::campaign::creature::Creature;
use crate::dice::{DiceError, Expression, Faces, Odds, Pool};
use crate::rules::hit_points::{
    FATAL_DRAIN, Layer, Loss, SAVE_AGAINST_DRAIN, drain_points, left_after_losing,
};
use crate::rules::house_rules::HouseRules;
use crate::rules::saving_throws;
use crate::units::{Fraction, whole};

/// For hits that would each drain one level, leaving their damage aside.
#[derive(Clone, Debug, PartialEq)]
pub struct Drain {
    /// The maximum after no hit, one hit and so on, with 0 for the dead.
    pub mean_left: Vec<Fraction>,
    pub left_by_the_book: Vec<i64>,
    pub mean_hits_survived: Fraction,
    pub hits_survived_by_the_book: i64,
}

pub fn work_out(character: &Character, rules: &HouseRules) -> Result<Drain, DiceError> {
    let saving = Creature::Character(character).saving(SAVE_AGAINST_DRAIN.into(), rules);
    let points =
        |face: i64| drain_points(saving_throws::succeeds(face + saving.bonus, saving.needed));
    let faces = Faces::Listed((1..=saving_throws::DIE).map(points).collect());
    let one_hit = Expression::from(Pool::new(1, faces)).odds()?;

    let (ledger, dice) = (&character.hit_points, character.hit_dice());
    let is_survived = |points: i64| ledger.drain() + points < FATAL_DRAIN;
    let maximum_after = |points: i64| {
        let mut drained = ledger.clone();
        drained.losses.push(Loss::new(Layer::Drain, points));
        drained.reckon(&dice, rules.wounds_cap_own).maximum * i64::from(is_survived(points))
    };
    let (level, maximum) = (character.highest_level().0.max(1), character.maximum(rules));
    let mut drain = Drain {
        mean_left: Vec::new(),
        left_by_the_book: Vec::new(),
        mean_hits_survived: whole(0),
        hits_survived_by_the_book: level - 1,
    };
    let mut suffered = Odds::certain(0);
    for hits in 0..=FATAL_DRAIN / drain_points(true) {
        drain.mean_left.push(suffered.map(&maximum_after).mean());
        drain
            .left_by_the_book
            .push(left_after_losing(hits, level, maximum));
        suffered = suffered.combine(&one_hit, &|before, more| before + more);
        drain.mean_hits_survived += suffered.chance(&is_survived);
    }
    Ok(drain)
}
