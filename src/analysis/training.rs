//! `#/training`

use super::figures::{Figures, count, exact};
use super::hit_points;
use super::link::Link;
use crate::campaign::refusal::Refusal;
use crate::rules::house_rules::HouseRules;
use crate::rules::training::{Offer, Prospect, Pupil, Way};
use crate::units::{Choice, Level, Span};
use strum::VariantArray;

/// One way of training, with its odds.
pub struct Plan {
    pub offer: Offer,
    pub prospect: Prospect,
    pub figures: Figures,
}

pub fn plans(pupil: &Pupil, rules: &HouseRules) -> Result<Vec<Plan>, Refusal> {
    let plan = |way: &Way| {
        let offer = pupil.offer(*way, rules);
        let prospect = pupil.prospect(&offer)?;
        let name = |what: &str| [way.id(), what].join("-");
        let mut figures = vec![exact(&name("mean"), prospect.odds.mean())];
        figures.extend(
            prospect
                .chance_to_improve
                .clone()
                .map(|chance| exact(&name("chance"), chance)),
        );
        figures.extend([
            count(&name("days"), offer.length.count(Span::DAY)),
            count(&name("gold"), offer.fee.0),
        ]);
        Ok(Plan {
            offer,
            prospect,
            figures,
        })
    };
    Way::VARIANTS.iter().map(plan).collect()
}

pub fn work_out(link: &Link) -> Result<Vec<Plan>, Refusal> {
    let (dice, base) = hit_points::hit_dice(link)?;
    plans(
        &Pupil::of_one_class(Level(dice.count), dice, base),
        &HouseRules::default(),
    )
}
