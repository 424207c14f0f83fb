//! `#/training`

use super::link::Link;
use super::{Figures, figure, hit_points};
use crate::refusal::Refusal;
use crate::rules::house_rules::HouseRules;
use crate::rules::training::{Offer, Prospect, Pupil, Way};
use crate::term::Term;

pub struct Course {
    pub offer: Offer,
    pub prospect: Prospect,
    pub figures: Figures,
}

pub fn courses(pupil: &Pupil, rules: &HouseRules) -> Result<Vec<Course>, Refusal> {
    let course = |way: &Way| {
        let offer = pupil.offer(*way, rules);
        let prospect = pupil.prospect(&offer)?;
        let name = |what: &str| [way.id(), what].join("-");
        let mut figures = vec![figure(&name("mean"), prospect.odds.mean())];
        figures.extend(prospect.chance_to_improve.clone().map(|chance| figure(&name("chance"), chance)));
        figures.extend([figure(&name("days"), offer.days), figure(&name("gold"), offer.gold)]);
        Ok(Course { offer, prospect, figures })
    };
    Way::ALL.iter().map(course).collect()
}

pub fn work_out(link: &Link) -> Result<Vec<Course>, Refusal> {
    let (dice, base) = hit_points::hit_dice(link)?;
    courses(&Pupil { level: dice.count, dice, base, next_flat: None }, &HouseRules::default())
}
