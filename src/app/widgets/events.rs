//! Events as the player reads them.

use crate::app::prelude::*;
use crate::app::text::sentence;
use six_twenties::campaign::log::{Entry, Event, Happening};
use six_twenties::campaign::play::Purpose;
use six_twenties::value::{ToValue, Value};

pub fn in_words(event: &Event) -> Text {
    sentence(text(&event.what), &event.values)
}

pub fn faces(kept: &[i64], dropped: &[i64]) -> Node {
    let kept = kept.iter().map(|face| span("face", text(face)));
    let dropped = dropped.iter().map(|face| tag("s", text(face)).class("face").attr("title", t!("Dropped")));
    el("span").class("faces").kids(kept).kids(dropped)
}

fn line(event: &Event) -> Node {
    let (Happening::Rolled, [purpose, notation, total, Value::Kept(kept), Value::Dropped(dropped)]) =
        (event.what, &event.values[..])
    else {
        let weighty = matches!(
            event.what,
            Happening::Critical | Happening::Dealt | Happening::Died | Happening::Slain | Happening::Levelled
        );
        return tag("p", in_words(event)).class_if(weighty, "weighty");
    };
    let free = *purpose == Purpose::Free.value();
    let label = if free { text(notation) } else { join!("{0} {1}", *purpose, *notation) };
    let alone = dropped.is_empty() && matches!(kept[..], [face] if *total == Value::Number(face));
    el("p")
        .class("roll")
        .class_if(free, "free")
        .kid(span("notation", join!("{0} ", label)))
        .when(!alone, || faces(kept, dropped))
        .kid(tag("b", join!(" = {0}", *total)))
}

/// A name is given once, until the events turn to someone else.
pub fn told(events: &[Event]) -> Node {
    let mut told = div("events");
    let mut last: Option<&Event> = None;
    for event in events {
        let later = last.is_some_and(|last| last.time != event.time);
        let named = !event.who.is_empty() && (later || last.is_none_or(|last| last.who != event.who));
        told = told
            .when(later, || tag("small", date(event.time)))
            .when(named, || span("who", text(&event.who)))
            .kid(line(event));
        last = Some(event);
    }
    told
}

pub fn dated(events: &[Event]) -> Node {
    div("events").maybe(events.first().map(|first| tag("small", date(first.time)))).kid(told(events))
}

pub fn logged(entry: &Entry) -> Node {
    let time = entry.events.first().map_or(0, |event| event.time);
    let margin = div("margin").kid(tag("small", date(time))).when(entry.undone, || badge(t!("Undone")));
    el("li").class("logged").class_if(entry.undone, "undone").kid(told(&entry.events)).kid(margin)
}
