use super::{calculator, hit_dice_inputs};
use crate::app::prelude::*;
use six_twenties::analysis::hit_points;

use crate::app::screens::sheet::ledger;

pub fn view() -> Node {
    let inputs = hit_dice_inputs()
        .kid(stepper(t!("Wasting"), input::number("wasting", 0), AMOUNT))
        .kid(number(t!("Drain (%)"), input::number("drain", 0), 0..=100))
        .kid(number(
            t!("Wound cap (%)"),
            input::number("wound", 100),
            1..=100,
        ));
    let results = hit_points::work_out(&link())
        .map(|(reckoning, results)| (results, ledger::steps(&reckoning)));
    calculator(
        t!("Hit points"),
        |character| Some(hit_points::link_for(character)),
        inputs,
        results,
    )
}
