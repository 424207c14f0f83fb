//! Odds as a bar chart, with the numbers a tap away.

use crate::app::prelude::*;
use six_twenties::dice::{Bar, Odds, View};

const MOST_BARS: i64 = 132;

pub struct Chart<'a> {
    pub odds: (Text, &'a Odds),
    /// Drawn as an outline over the bars.
    pub rival: Option<(Text, &'a Odds)>,
    pub view: View,
    /// The values to cover, so that charts side by side can share an axis.
    pub span: (i64, i64),
    /// Bars from this value up stand out.
    pub marked_from: Option<i64>,
}

/// A piece of an SVG path: a command letter and its numbers.
pub fn trace(path: &mut String, command: char, numbers: &[i64]) {
    path.push(command);
    for number in numbers {
        path.push_str(&number.to_string());
        path.push(' ');
    }
}

pub fn path(class: &'static str, path: String) -> Node {
    el("path").class(class).attr("d", path.into())
}

pub fn canvas(width: i64, label: Text) -> Node {
    let frame = ["0 -2 ", &width.to_string(), " 102"].concat();
    el("svg")
        .attr("viewBox", frame.into())
        .set("preserveAspectRatio", "none")
        .set("role", "img")
        .label(label)
}

impl<'a> Chart<'a> {
    pub fn of(name: Text, odds: &'a Odds) -> Self {
        Chart {
            odds: (name, odds),
            rival: None,
            view: View::Exactly,
            span: (odds.min(), odds.max()),
            marked_from: None,
        }
    }

    pub fn against(mut self, name: Text, rival: &'a Odds) -> Self {
        self.span = (self.span.0.min(rival.min()), self.span.1.max(rival.max()));
        self.rival = Some((name, rival));
        self
    }

    pub fn node(self) -> Node {
        let (low, high) = self.span;
        let bars = self.odds.1.bars(self.view, low, high, MOST_BARS);
        let rival_bars = self
            .rival
            .as_ref()
            .map(|rival| rival.1.bars(self.view, low, high, MOST_BARS))
            .unwrap_or_default();
        let peak = bars
            .iter()
            .chain(&rival_bars)
            .map(|bar| bar.millionths)
            .max()
            .unwrap_or(1)
            .max(1);
        let height = |bar: &Bar| (bar.millionths * 100 + peak - 1) / peak;
        let (mut plain, mut marked, mut outline) =
            (String::new(), String::new(), String::from("M0 100"));
        for (place, bar) in (0..).zip(&bars) {
            let shape = if self.marked_from.is_none_or(|from| bar.to >= from) {
                &mut marked
            } else {
                &mut plain
            };
            trace(shape, 'M', &[place * 10 + 1, 100]);
            trace(shape, 'l', &[0, -height(bar), 8, 0, 0, height(bar)]);
        }
        for bar in &rival_bars {
            trace(&mut outline, 'V', &[100 - height(bar)]);
            outline.push_str("h10");
        }
        let picture = canvas(
            bars.len() as i64 * 10,
            t!("Chart of the odds for {0}", self.odds.0),
        )
        .kid(path("faint", plain))
        .kid(path("bars", marked))
        .kid(path("outline", outline));
        let axis = div("axis")
            .kid(tag("span", text(&low)))
            .kid(tag(
                "span",
                t!("tallest bar {0}", percent_of_millionths(peak)),
            ))
            .kid(tag("span", text(&high)));
        let legend = self.rival.as_ref().map(|rival| {
            div("legend")
                .kid(span("solid", self.odds.0.clone()))
                .kid(span("lined", rival.0.clone()))
        });
        el("figure")
            .class("chart")
            .kid(picture)
            .kid(axis)
            .maybe(legend)
            .kid(self.numbers(&bars, &rival_bars))
    }

    /// The table is made only once it is unfolded: it is most of a chart's elements.
    fn numbers(&self, bars: &[Bar], rival_bars: &[Bar]) -> Node {
        signal!(unfolded: Vec<Text> = Vec::new());
        let name = self.odds.0.clone();
        let shown = unfolded().get().contains(&name);
        let mut head = vec![text(&self.view), name.clone()];
        head.extend(self.rival.as_ref().map(|rival| rival.0.clone()));
        let line = |(place, bar): (usize, &Bar)| {
            let mut cells = vec![
                range(bar.from, bar.to),
                percent_of_millionths(bar.millionths),
            ];
            cells.extend(
                rival_bars
                    .get(place)
                    .map(|bar| percent_of_millionths(bar.millionths)),
            );
            cells
        };
        let switch = move || {
            let mut names = unfolded().get();
            if shown {
                names.retain(|each| *each != name)
            } else {
                names.push(name.clone())
            }
            unfolded().set(names);
        };
        let label = if shown {
            t!("Hide the numbers")
        } else {
            t!("Show the numbers")
        };
        el("figcaption")
            .kid(bare_button("quiet").say(label).tap(switch))
            .when(shown, || {
                table(&head, bars.iter().enumerate().map(line).collect())
            })
    }
}
