//! What is printed in place of a screen. A screen that has no page here prints as it is.

mod party;
mod sheet;

use super::prelude::*;
use super::screens::{settings::house_rules, table::campaigns};

pub fn view() -> Node {
    let (link, campaign) = (link(), campaign());
    match link.path.as_str() {
        "character" => campaign
            .character(link.id("id").unwrap_or_default())
            .map_or_else(|_| nothing(), |each| sheet::view(each)),
        "party" | "" => party::view(),
        "settings" => page(t!("House rules"), campaigns::name(&campaign))
            .kid(house_rules::handout(&campaign.rules).class("handout")),
        _ => nothing(),
    }
}

fn page(title: Text, subtitle: Text) -> Node {
    div("page").kid(el("header").kid(tag("h1", title)).kid(tag("p", subtitle)))
}

/// Nothing, if there is nothing to list.
fn section(title: Text, parts: Vec<Text>) -> Node {
    let parts = listed(&parts, " · ");
    if parts.is_empty() {
        nothing()
    } else {
        el("section").kid(tag("h2", title)).kid(tag("p", parts))
    }
}
