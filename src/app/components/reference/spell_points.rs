//! The table of spell points.

use crate::app::prelude::*;
use six_twenties::rules::magic;
use six_twenties::units::Level;

#[component]
pub fn SpellPointLevels() -> impl IntoView {
    let row = |level: Level| {
        let highest = magic::highest_spell_level(level);
        vec![
            text(&level),
            text(&magic::pool(level)),
            text(&highest),
            text(&magic::cost(highest)),
        ]
    };
    let head = vec![
        t!(common.level_label),
        t!(rules.points),
        t!(common.highest_spell_level),
        t!(rules.its_cost),
    ];
    let rows = Vec::from_iter(Level(20).so_far().map(row));
    view! {
        <Card title=t!(rules.spell_points_level)>
            <Grid head rows />
        </Card>
    }
}
