//! Odds as a bar chart, with the numbers a tap away.

use super::canvas::{Canvas, trace};
use crate::app::prelude::*;
use six_twenties::dice::{Bar, Odds, View};

const MOST_BARS: i64 = 132;

#[derive(PartialEq)]
struct Plot {
    low: i64,
    high: i64,
    bars: Vec<Bar>,
    rival_bars: Vec<Bar>,
    /// The tallest bar, in millionths.
    peak: i64,
}

impl Plot {
    fn new(odds: &Odds, rival: Option<&Odds>, view: View, span: Option<(i64, i64)>) -> Self {
        let (mut low, mut high) = span.unwrap_or((odds.min(), odds.max()));
        if let Some(rival) = rival {
            (low, high) = (low.min(rival.min()), high.max(rival.max()));
        }
        let bars_of = |odds: &Odds| odds.bars(view, low, high, MOST_BARS);
        let (bars, rival_bars) = (bars_of(odds), rival.map(bars_of).unwrap_or_default());
        let peak = bars
            .iter()
            .chain(&rival_bars)
            .map(|bar| bar.millionths)
            .fold(1, i64::max);
        Plot {
            low,
            high,
            bars,
            rival_bars,
            peak,
        }
    }

    fn height(&self, bar: &Bar) -> i64 {
        (bar.millionths * 100 + self.peak - 1) / self.peak
    }

    fn solid(&self, wanted: impl Fn(&Bar) -> bool) -> String {
        let mut path = String::new();
        for (place, bar) in (0..).zip(&self.bars).filter(|(_, bar)| wanted(bar)) {
            trace(&mut path, 'M', &[place * 10 + 1, 100]);
            trace(
                &mut path,
                'l',
                &[0, -self.height(bar), 8, 0, 0, self.height(bar)],
            );
        }
        path
    }

    fn outline(&self) -> String {
        let mut path = String::from("M0 100");
        for bar in &self.rival_bars {
            trace(&mut path, 'V', &[100 - self.height(bar)]);
            path.push_str("h10");
        }
        path
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let share = |bar: &Bar| percent_of_millionths(bar.millionths);
        let row = |(place, bar): (usize, &Bar)| {
            let mut cells = vec![range(bar.from, bar.to), share(bar)];
            cells.extend(self.rival_bars.get(place).map(share));
            cells
        };
        self.bars.iter().enumerate().map(row).collect()
    }
}

#[component]
pub fn OddsChart(
    #[prop(into)] name: TextProp,
    #[prop(into)] odds: Signal<Odds>,
    /// Other odds and their name, drawn as an outline over the bars.
    #[prop(optional, into)]
    rival: MaybeProp<(String, Odds)>,
    #[prop(optional, into)] view: Signal<View>,
    /// The values to cover, so that charts side by side can share an axis.
    #[prop(optional, into)]
    span: MaybeProp<(i64, i64)>,
    /// Bars from this value up stand out.
    #[prop(optional, into)]
    marked_from: MaybeProp<i64>,
) -> impl IntoView {
    let name = Memo::new(move |_| name.get().to_string());
    let rival_name = Memo::new(move |_| rival.get().map(|(name, _)| name));
    let plot = Memo::new(move |_| {
        let rival = rival.get().map(|(_, odds)| odds);
        Plot::new(&odds.read(), rival.as_ref(), view.get(), span.get())
    });
    let bars = move |marked: bool| {
        let from = marked_from.get();
        plot.read()
            .solid(|bar| from.is_none_or(|from| bar.to >= from) == marked)
    };
    let width = move || plot.read().bars.len() as i64 * 10;
    let legend = move |rival: String| {
        view! {
            <div class="legend">
                <span class="solid">{name}</span>
                <span class="lined">{rival}</span>
            </div>
        }
    };
    // The table is made only once it is unfolded: it is most of a chart's elements.
    let is_unfolded = RwSignal::new(false);
    let switch_label = move || {
        if is_unfolded.get() {
            t!(rules.hide_the_numbers)
        } else {
            t!(rules.show_the_numbers)
        }
    };
    let numbers = move || {
        let mut head = vec![text(&view.get()), name.get()];
        head.extend(rival_name.get());
        view! { <Grid head rows=plot.read().rows() /> }
    };
    view! {
        <figure class="chart">
            <Canvas width label=move || t!(rules.chart_odds, name = name.get())>
                <path class="faint" d=move || bars(false) />
                <path class="bars" d=move || bars(true) />
                <path class="outline" d=move || plot.read().outline() />
            </Canvas>
            <div class="axis">
                <span>{move || text(&plot.read().low)}</span>
                <span>{move || t!(rules.tallest_bar_percent, percent = percent_of_millionths(plot.read().peak))}</span>
                <span>{move || text(&plot.read().high)}</span>
            </div>
            {move || rival_name.get().map(legend)}
            <figcaption>
                <button type="button" class="quiet" on:click=move |_| is_unfolded.set(!is_unfolded.get())>
                    {switch_label}
                </button>
                <Show when=move || is_unfolded.get()>{numbers}</Show>
            </figcaption>
        </figure>
    }
}
