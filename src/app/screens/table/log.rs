//! Everything that has happened, latest first.

use super::campaigns;
use crate::app::browser::files;
use crate::app::prelude::*;
use crate::app::screens::sheet;
use crate::app::widgets::events;
use six_twenties::campaign::log::{Entry, Event};
use six_twenties::content::library::fold;

const AT_A_TIME: i64 = 30;

pub fn view() -> Node {
    let names: Vec<Text> = campaign().characters.iter().map(|character| sheet::name(character)).collect();
    let chosen = names.iter().position(|name| link().get("who") == Some(name)).map_or(0, |place| place + 1);
    let options = [vec![t!("Everyone")], names.clone()].concat();
    let who = Form::new(chosen, move |place: usize| {
        address::put("who", &place.checked_sub(1).map_or("", |place| &names[place]))
    });
    let words =
        labelled(t!("With the words"), exact_input().set("type", "search").holding("input", input::text("q", "")));
    let export =
        action(Icon::Download, t!("Export as Markdown")).tap(|| files::download("six-twenties-log.md", &markdown()));
    super::page(t!("Log"))
        .kid(fields().kid(select(t!("About"), options, who)).kid(words))
        .kid(entries(&filter(), AT_A_TIME))
        .kid(export)
}

fn filter() -> impl Fn(&Entry) -> bool {
    let (link, campaign) = (link(), campaign().id);
    let words = fold(link.get("q").unwrap_or_default());
    move |entry| {
        let fits = |event: &Event| {
            link.get("who").is_none_or(|who| event.who.english == who)
                && (words.is_empty() || fold(&line(event)).contains(&words))
        };
        entry.campaign == campaign && entry.events.iter().any(fits)
    }
}

fn line(event: &Event) -> Text {
    listed(&[text(&event.who), events::in_words(event)], ": ")
}

/// The campaign's entries that are `wanted`, a few at a time.
pub fn entries(wanted: &dyn Fn(&Entry) -> bool, at_first: i64) -> Node {
    let save = store::save();
    let shown = (*input::number("shown", at_first).value).max(1);
    let mut entries = save.log.entries().filter(|entry| entry.campaign == save.campaign.id && wanted(entry)).peekable();
    if entries.peek().is_none() {
        return hint(t!("Nothing yet."));
    }
    let lines = list().kids(entries.by_ref().take(shown as usize).map(|entry| events::logged(entry)));
    stack().kid(lines).when(entries.next().is_some(), || button(t!("Show earlier")).puts("shown", &(shown + AT_A_TIME)))
}

/// Names and table rows are the users' text, and must not turn into markup.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if "\\`*_[]<>#~|&!$".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    escaped
}

/// What the filter shows, oldest first.
fn markdown() -> String {
    let (save, wanted) = (store::save(), filter());
    let mut page = ["# ", &escaped(&campaigns::name(&save.campaign)), "\n"].concat();
    let mut heading = Text::from("");
    for entry in save.log.pages.iter().flat_map(|page| page.iter()).filter(|entry| wanted(entry)) {
        for event in &entry.events {
            if heading != date(event.time) {
                heading = date(event.time);
                page.extend(["\n## ", &heading, "\n\n"]);
            }
            let undone = if entry.undone { "~~" } else { "" };
            page.extend(["- ", undone, &escaped(&line(event)), undone, "\n"]);
        }
    }
    page
}
