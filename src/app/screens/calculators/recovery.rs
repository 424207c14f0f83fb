use super::{calculator, hit_dice_inputs};
use crate::app::prelude::*;
use six_twenties::analysis::hit_points::with_hit_dice;
use six_twenties::analysis::recovery;
use six_twenties::rules::recovery::Raising;

use crate::app::widgets::chart::Chart;

pub fn view() -> Node {
    let results = recovery::work_out(&link()).map(|([raised, resurrected], figures)| {
        let chart = Chart::of(text(&Raising::FifthLevel), &raised)
            .against(text(&Raising::SeventhLevel), &resurrected);
        (
            figures,
            card(t!("Hit points after being raised")).kid(chart.node()),
        )
    });
    let fill = |character: &Character| {
        Some(with_hit_dice(
            Link::parse("recovery"),
            character,
            character.reckon(&rules()).base,
        ))
    };
    calculator(t!("Recovery"), fill, hit_dice_inputs(), results)
}
