//! The rules in plain sentences, each with its origin.

mod tables;

use super::calculators;
use crate::app::data::{self, Data};
use crate::app::prelude::*;
use serde::Deserialize;
use six_twenties::units::json;

#[derive(Deserialize)]
struct Section {
    id: String,
    title: Words,
    credit: Words,
    rules: Vec<Rule>,
}

#[derive(Deserialize)]
struct Rule {
    title: Words,
    origin: String,
    text: Words,
}

pub fn view() -> Node {
    signal!(sections: Data<Vec<Section>> = Data::Unasked);
    let sections = data::load(sections(), "data/rules.json", json::read);
    let wanted = sections.as_ref().ok().and_then(|all| {
        all.iter()
            .find(|section| link().get("id") == Some(&section.id))
    });
    if let Some(section) = wanted {
        return section_page(section);
    }
    let contents = sections.map(|all| {
        list().kids(all.iter().map(|section| {
            signpost(
                join!("#/rules?id={0}", section.id),
                text(&section.title),
                "".into(),
            )
        }))
    });
    let pages = columns()
        .kid(card(t!("Calculators")).kid(calculators::signposts()))
        .kid(
            card(t!("House rules"))
                .kid(contents.unwrap_or_else(|waiting| waiting))
                .kid(origins()),
        )
        .kid(tables::attack_table());
    screen(t!("Rules")).kid(pages)
}

fn origin(id: &str) -> Node {
    match id {
        "written" => badge(t!("Written")).class("plain"),
        "ruled" => badge(t!("Ruled")),
        _ => badge(t!("Ours")).class("strong"),
    }
}

fn origins() -> Node {
    let explain = |id: &str, meaning: Text| {
        el("p")
            .class("hint")
            .kid(origin(id))
            .say(" ".into())
            .say(meaning)
    };
    stack()
        .kid(explain("written", t!("The author’s own rule.")))
        .kid(explain(
            "ruled",
            t!("The author is silent or unclear, and this is our default."),
        ))
        .kid(explain(
            "ours",
            t!("The author gives no table or procedure, so we supply one."),
        ))
}

fn section_page(section: &Section) -> Node {
    let rule = |rule: &Rule| {
        el("section")
            .class("rule")
            .kid(
                row()
                    .kid(tag("h2", text(&rule.title)))
                    .kid(origin(&rule.origin)),
            )
            .kid(tag("p", text(&rule.text)))
    };
    screen(text(&section.title))
        .kid(tag("p", text(&section.credit)).class("subtitle"))
        .kid(
            columns()
                .kid(stack().kids(section.rules.iter().map(rule)))
                .kid(tables::of(&section.id)),
        )
        .kid(origins())
        .kid(link_button(
            "#/rules".into(),
            Icon::Rules,
            t!("All the rules"),
        ))
}
