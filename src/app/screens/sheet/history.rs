//! A character's maximum over game time.

use crate::app::prelude::*;
use crate::app::widgets::chart::{canvas, path, trace};
use six_twenties::campaign::life::Mark;

pub fn chart(character: &Character) -> Node {
    let (marks, now) = (&character.life.history, campaign().time);
    let Some(first) = marks.first() else {
        return nothing();
    };
    let peak = marks
        .iter()
        .map(|mark| mark.maximum)
        .max()
        .unwrap_or(1)
        .max(1);
    let (span, count) = ((now - first.time).0.max(1), marks.len() as i64);
    let (mut steps, mut dots) = (String::new(), String::new());
    for (place, mark) in (0..).zip(marks) {
        // A fifth of the width is shared out evenly, so that marks of one moment stay apart.
        let x = 10 + (mark.time - first.time).0.clamp(0, span) * 780 / span + place * 200 / count;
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
    let axis = div("axis")
        .kid(tag("span", date(first.time)))
        .kid(tag("span", t!("highest {0}", peak)))
        .kid(tag("span", date(now)));
    let line = |mark: &Mark| vec![date(mark.time), text(&mark.change), text(&mark.maximum)];
    let picture = canvas(1_000, t!("Maximum HP over game time"))
        .kid(path("outline", steps))
        .kid(path("dots", dots));
    div("chart").kid(picture).kid(axis).kid(table(
        &[t!("When"), t!("What"), t!("Maximum HP")],
        marks.iter().rev().map(line).collect(),
    ))
}
