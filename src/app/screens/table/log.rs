//! Everything that has happened, latest first.

use super::campaigns;
use crate::app::browser::files;
use crate::app::prelude::*;
use six_twenties::campaign::log::entry::{LogEntry, LogLine};
use six_twenties::content::search::fold;

use crate::app::screens::sheet;
use crate::app::widgets::events;

const AT_A_TIME: i64 = 30;

pub fn view() -> Node {
    let party = campaign().characters.clone();
    let chosen = party
        .iter()
        .position(|character| Some(character.id) == subject())
        .map_or(0, |place| place + 1);
    let options = [t!("Everyone")]
        .into_iter()
        .chain(party.iter().map(|character| sheet::name(character)))
        .collect();
    let who = Form::new(chosen, move |place: usize| {
        address::put(
            "who",
            &place
                .checked_sub(1)
                .map(|place| party[place].id.to_string())
                .unwrap_or_default(),
        )
    });
    let words = labelled(
        t!("With the words"),
        exact_input()
            .set("type", "search")
            .holding("input", input::text("q", "")),
    );
    let export = action(Icon::Download, t!("Export as Markdown"))
        .tap(|| files::download("six-twenties-log.md", &markdown()));
    super::page(t!("Log"))
        .kid(fields().kid(select(t!("About"), options, who)).kid(words))
        .kid(entries(&filter(), AT_A_TIME))
        .kid(export)
}

/// The character that the address names, by id or by name.
fn subject() -> Option<Id> {
    let named = campaign()
        .characters
        .iter()
        .find(|each| link().get("who") == Some(&each.name))
        .map(|each| each.id);
    named.or(link().id("who"))
}

fn filter() -> impl Fn(&LogEntry) -> bool {
    let (subject, words) = (subject(), fold(link().get("q").unwrap_or_default()));
    move |entry| {
        let fits = |line: &LogLine| {
            subject.is_none_or(|id| line.who.characters.contains(&id))
                && (words.is_empty() || fold(&in_words(line)).contains(&words))
        };
        entry.lines.iter().any(fits)
    }
}

fn in_words(line: &LogLine) -> Text {
    listed(&[text(&line.who.name), text(&line.event)], ": ")
}

/// The campaign's entries that are `wanted`, a few at a time.
pub fn entries(wanted: &dyn Fn(&LogEntry) -> bool, at_first: i64) -> Node {
    let save = store::save();
    let shown = (*input::number("shown", at_first).value).max(1);
    let mut entries = save
        .campaign
        .log
        .entries()
        .rev()
        .filter(|entry| wanted(entry))
        .peekable();
    if entries.peek().is_none() {
        return hint(t!("Nothing yet."));
    }
    let lines = list().kids(
        entries
            .by_ref()
            .take(shown as usize)
            .map(|entry| events::logged(entry)),
    );
    stack().kid(lines).when(entries.next().is_some(), || {
        button(t!("Show earlier")).puts("shown", &(shown + AT_A_TIME))
    })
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
    for entry in save.campaign.log.entries().filter(|entry| wanted(entry)) {
        for line in &entry.lines {
            if heading != date(line.time) {
                heading = date(line.time);
                page.extend(["\n## ", &heading, "\n\n"]);
            }
            let undone = if entry.undone { "~~" } else { "" };
            page.extend(["- ", undone, &escaped(&in_words(line)), undone, "\n"]);
        }
    }
    page
}
