use super::{calculator, hit_dice_inputs};
use crate::app::prelude::*;
use six_twenties::analysis::hit_points::with_hit_dice;
use six_twenties::analysis::training;

use crate::app::screens::sheet;

pub fn view() -> Node {
    let results = training::work_out(&link()).map(|courses| {
        (
            Vec::new(),
            sheet::training::comparison(&courses, &|_| nothing()),
        )
    });
    let fill = |character: &Character| {
        Some(with_hit_dice(
            Link::parse("training"),
            character,
            character.reckon(&rules()).base,
        ))
    };
    calculator(t!("Training"), fill, hit_dice_inputs(), results)
}
