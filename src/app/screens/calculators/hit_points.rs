use super::{calculator, hit_dice_inputs};
use crate::app::prelude::*;
use crate::app::screens::sheet::ledger;

use six_twenties::calculators::hit_points;

pub fn view() -> Node {
    let inputs = hit_dice_inputs()
        .kid(stepper(t!("Wasting"), input::number("wasting", 0), AMOUNT))
        .kid(number(t!("Drain (%)"), input::number("drain", 0), 0..=100))
        .kid(number(t!("Wound cap (%)"), input::number("wound", 100), 1..=100));
    let results = hit_points::work_out(&link()).map(|(reckoning, results)| (results, ledger::steps(&reckoning)));
    calculator(t!("Hit points"), |character| Some(hit_points::link_for(character)), inputs, results)
}
