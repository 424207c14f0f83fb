//! Events as the player reads them.

use crate::app::prelude::*;
use six_twenties::campaign::log::entry::{LogEntry, LogLine};
use six_twenties::campaign::log::event::{Event, Purpose};

pub fn faces(kept: &[i64], dropped: &[i64]) -> Node {
    let kept = kept.iter().map(|face| span("face", text(face)));
    let dropped = dropped.iter().map(|face| {
        tag("s", text(face))
            .class("face")
            .attr("title", t!("Dropped"))
    });
    el("span").class("faces").kids(kept).kids(dropped)
}

fn line(event: &Event) -> Node {
    let Event::Rolled {
        purpose,
        notation,
        total,
        kept,
        dropped,
    } = event
    else {
        let weighty = matches!(
            event,
            Event::Critical
                | Event::Dealt { .. }
                | Event::Died
                | Event::Slain
                | Event::Levelled { .. }
        );
        return tag("p", text(event)).class_if(weighty, "weighty");
    };
    let free = *purpose == Purpose::Free;
    let label = if free {
        text(notation)
    } else {
        join!("{0} {1}", purpose, notation)
    };
    let alone = dropped.is_empty() && kept[..] == [*total];
    el("p")
        .class("roll")
        .class_if(free, "free")
        .kid(span("notation", join!("{0} ", label)))
        .when(!alone, || faces(kept, dropped))
        .kid(tag("b", join!(" = {0}", total)))
}

/// A name is given once, until the lines turn to someone else.
pub fn told(lines: &[LogLine]) -> Node {
    let mut told = div("events");
    let mut last: Option<&LogLine> = None;
    for each in lines {
        let later = last.is_some_and(|last| last.time != each.time);
        let named =
            !each.who.name.is_empty() && (later || last.is_none_or(|last| last.who != each.who));
        told = told
            .when(later, || tag("small", date(each.time)))
            .when(named, || span("who", text(&each.who.name)))
            .kid(line(&each.event));
        last = Some(each);
    }
    told
}

pub fn dated(lines: &[LogLine]) -> Node {
    div("events")
        .maybe(lines.first().map(|first| tag("small", date(first.time))))
        .kid(told(lines))
}

pub fn logged(entry: &LogEntry) -> Node {
    let time = entry
        .lines
        .first()
        .map(|line| line.time)
        .unwrap_or_default();
    let margin = div("margin")
        .kid(tag("small", date(time)))
        .when(entry.undone, || badge(t!("Undone")));
    el("li")
        .class("logged")
        .class_if(entry.undone, "undone")
        .kid(told(&entry.lines))
        .kid(margin)
}
