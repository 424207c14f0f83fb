//! A pack's text: paragraphs, bold lead-ins and tables, with every roll in it tappable.

use crate::app::prelude::*;
use six_twenties::dice::prose::{notation, pieces};

impl Node {
    /// Pack text that has no translation is English, whatever the interface is.
    pub fn in_language_of(self, words: &Words) -> Self {
        if words.is_translated() {
            self
        } else {
            self.set("lang", "en")
        }
    }
}

pub fn with_rolls(mut node: Node, content: &str) -> Node {
    for (piece, is_roll) in pieces(content) {
        node =
            match is_roll {
                true => node.kid(bare_button("inline-roll").say(text(&piece)).does(
                    Command::Roll {
                        notation: notation(piece),
                    },
                )),
                false => node.say(text(&piece)),
            };
    }
    node
}

fn paragraph(line: &str) -> Node {
    match line
        .strip_prefix("**")
        .and_then(|rest| rest.split_once("**"))
    {
        Some((lead, rest)) => with_rolls(el("p").kid(tag("b", text(&lead))), rest),
        None => with_rolls(el("p"), line),
    }
}

fn grid(lines: &[&str]) -> Node {
    let row = |line: &str, cell: &'static str| {
        el("tr").kids(
            line.split(" | ")
                .map(|content| with_rolls(el(cell), content)),
        )
    };
    el("table")
        .kid(el("thead").kid(row(lines[0], "th")))
        .kid(el("tbody").kids(lines[1..].iter().map(|line| row(line, "td"))))
}

pub fn prose(words: &Words) -> Node {
    let content = text(words);
    let lines: Vec<&str> = content
        .split('\n')
        .filter(|line| !line.is_empty())
        .collect();
    let blocks = lines.chunk_by(|one, next| one.contains(" | ") && next.contains(" | "));
    div("prose").in_language_of(words).kids(blocks.map(|block| {
        if block.len() > 1 {
            grid(block)
        } else {
            paragraph(block[0])
        }
    }))
}

/// Labelled facts, leaving out the blank ones.
pub fn facts(facts: &[(Text, Text)]) -> Node {
    let fact = |(label, value): &(Text, Text)| {
        el("div")
            .kid(tag("dt", label.clone()))
            .kid(with_rolls(el("dd"), value))
    };
    el("dl")
        .class("facts")
        .kids(facts.iter().filter(|fact| !fact.1.is_empty()).map(fact))
}
