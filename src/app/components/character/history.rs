//! A character's maximum HP over game time.

use crate::app::components::reference::{Canvas, trace};
use crate::app::prelude::*;
use six_twenties::campaign::life::Mark;
use six_twenties::units::GameTime;

#[component]
pub fn HistoryChart(character: Signal<Arc<Character>>) -> impl IntoView {
    let now = use_game().select(|campaign| campaign.time);
    let marks = Memo::new(move |_| character.read().life.history.clone());
    move || chart(&marks.read(), now.get())
}

fn chart(marks: &[Mark], now: GameTime) -> Option<AnyView> {
    let start = marks.first()?.time;
    let peak = marks.iter().map(|mark| mark.maximum).max()?.max(1);
    let (span, count) = ((now - start).0.max(1), marks.len() as i64);
    let (mut steps, mut dots) = (String::new(), String::new());
    for (place, mark) in (0..).zip(marks) {
        // A fifth of the width is shared out evenly, so that marks of one moment stay apart.
        let x = 10 + (mark.time - start).0.clamp(0, span) * 780 / span + place * 200 / count;
        let y = 100 - mark.maximum * 94 / peak;
        if place == 0 {
            trace(&mut steps, 'M', &[x, y]);
        }
        trace(&mut steps, 'H', &[x]);
        trace(&mut steps, 'V', &[y]);
        trace(&mut dots, 'M', &[x, y]);
        dots.push_str("h0");
    }
    steps.push_str("H1000");
    let head = vec![t!(sheet.when), t!(sheet.what), t!(common.maximum_hp)];
    let row = |mark: &Mark| vec![date(mark.time), text(&mark.change), text(&mark.maximum)];
    let rows = Vec::from_iter(marks.iter().rev().map(row));
    let chart = view! {
        <div class="chart">
            <Canvas width=1_000 label=t!(sheet.maximum_hp_over_game)>
                <path class="outline" d=steps />
                <path class="dots" d=dots />
            </Canvas>
            <div class="axis">
                <span>{date(start)}</span>
                <span>{t!(sheet.highest_peak, peak)}</span>
                <span>{date(now)}</span>
            </div>
            <Grid head rows />
        </div>
    };
    Some(chart.into_any())
}
