//! A career under each way of training, and intensive training towards a total.

use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::dice::DiceError;
use crate::rules::hit_dice::{HitDice, Method};
use crate::rules::house_rules::HouseRules;
use crate::rules::switches::HouseRule;
use crate::rules::training::Way;
use crate::units::{Fraction, Gold, Level, Span, whole};
use num_traits::Zero;

/// A level that is reached by one way throughout, with all that it has cost.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub level: Level,
    pub mean_hit_points: Fraction,
    pub gold: Gold,
    pub time: Span,
}

/// From level 1. Where the way is not sold, the level is taken untrained. Several
/// classes are taken to rise together.
pub fn career(
    character: &Character,
    way: Way,
    rules: &HouseRules,
) -> Result<Vec<Stage>, DiceError> {
    let rules = rules.switched(HouseRule::Training, true);
    let at = |level: Level| {
        character
            .classes()
            .map(move |class| Career::new(class.clone(), level))
    };
    let dice = HitDice(
        at(Level::FIRST)
            .map(|career| character.class_dice(&career))
            .collect(),
    );
    let mut rolled = dice
        .rerolled(Method::Plain, rules.first_die_at_top)
        .dice
        .odds()?;
    let (mut gold, mut time, mut stages) = (Gold::ZERO, Span::ZERO, Vec::new());
    for level in Level::CAREER.so_far() {
        let mean_hit_points = rolled.map(&|sum| sum / dice.classes()).mean();
        stages.push(Stage {
            level,
            mean_hit_points,
            gold,
            time,
        });
        let can_rise = |career: &Career| {
            character
                .level_limit(&career.class)
                .is_none_or(|limit| level < limit)
        };
        for career in at(level).filter(can_rise) {
            let pupil = character.pupil(&career, &rules);
            let offer = Some(pupil.offer(way, &rules)).filter(|offer| offer.futile.is_none());
            let offer = offer.unwrap_or_else(|| pupil.offer(Way::Untrained, &rules));
            rolled = rolled.combine(&offer.roll.dice.odds()?, &|sum, gain| sum + gain);
            (gold, time) = (gold + offer.fee, time + offer.length);
        }
    }
    Ok(stages)
}

/// The means, for training again and again until the total is reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Pursuit {
    pub chance_each_try: Fraction,
    pub tries: Fraction,
    pub gold: Fraction,
    pub days: Fraction,
}

/// None if no roll reaches the total.
pub fn pursuit(
    character: &Character,
    total: i64,
    rules: &HouseRules,
) -> Result<Option<Pursuit>, DiceError> {
    let career = Career::new(character.class.clone(), character.level);
    let offer = character.pupil(&career, rules).offer(Way::Intensive, rules);
    let chance = offer
        .roll
        .result()
        .odds()?
        .chance(&|rolled| rolled >= total);
    Ok((!chance.is_zero()).then(|| Pursuit {
        tries: chance.recip(),
        gold: whole(offer.fee.0) / &chance,
        days: whole(offer.length.count(Span::DAY)) / &chance,
        chance_each_try: chance,
    }))
}
