//! Pages, cards, lists and tables.

use crate::app::browser::page;
use crate::app::prelude::*;

pub fn screen(title: Text) -> Node {
    page::set_title(&join!("{0} · Six Twenties", title));
    div("screen").kid(tag("h1", title))
}

pub fn card(title: Text) -> Node {
    el("section").class("card").kid(tag("h2", title))
}

/// A card that starts folded.
pub fn fold(title: Text) -> Node {
    el("details").class("fold").kid(tag("summary", title))
}

/// Cards that sit side by side where there is room.
pub fn columns() -> Node {
    div("columns")
}

pub fn stack() -> Node {
    div("stack")
}

pub fn row() -> Node {
    div("row")
}

pub fn fields() -> Node {
    div("fields")
}

pub fn list() -> Node {
    el("ul").class("list")
}

/// A title over a line of detail, taking up the room that a row has to spare.
pub fn caption(title: Text, detail: Text) -> Node {
    el("span")
        .class("caption")
        .kid(tag("b", title))
        .when(!detail.is_empty(), || tag("small", detail))
}

/// A row of a list. Its buttons are added as kids.
pub fn entry(title: Text, detail: Text) -> Node {
    el("li").kid(caption(title, detail))
}

/// A row of a list that leads somewhere.
pub fn signpost(address: Text, title: Text, detail: Text) -> Node {
    el("li").kid(
        el("a")
            .class("whole")
            .attr("href", address)
            .kid(caption(title, detail))
            .kid(Icon::Forward.node()),
    )
}

pub fn hint(content: Text) -> Node {
    tag("p", content).class("hint")
}

pub fn badge(content: Text) -> Node {
    span("badge", content)
}

pub fn notice(content: Text) -> Node {
    div("notice").set("role", "status").kid(tag("p", content))
}

pub fn alert(content: Text) -> Node {
    div("notice alert")
        .set("role", "alert")
        .kid(el("p").kid(Icon::Alert.node()).say(content))
}

/// The first cell of each row heads it.
pub fn table(head: &[Text], rows: Vec<Vec<Text>>) -> Node {
    let mut body = el("tbody");
    for cells in rows {
        let mut line = el("tr");
        for (place, cell) in cells.into_iter().enumerate() {
            line = line.kid(if place == 0 {
                tag("th", cell).set("scope", "row")
            } else {
                tag("td", cell)
            });
        }
        body = body.kid(line);
    }
    let heads = el("tr").kids(
        head.iter()
            .map(|cell| tag("th", cell.clone()).set("scope", "col")),
    );
    el("table")
        .class_if(head.len() > 5, "dense")
        .kid(el("thead").kid(heads))
        .kid(body)
}

/// A bar filled to `part` of `whole`. It only repeats numbers that are written beside it.
pub fn gauge(part: i64, whole: i64) -> Node {
    let filled = el("rect").set("height", "1").attr(
        "width",
        (part * 100 / whole.max(1)).clamp(0, 100).to_string().into(),
    );
    el("svg")
        .class("gauge")
        .set("viewBox", "0 0 100 1")
        .set("preserveAspectRatio", "none")
        .set("aria-hidden", "true")
        .kid(filled)
}
