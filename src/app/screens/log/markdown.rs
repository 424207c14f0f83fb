//! The log and the notes as Markdown files.

use super::filter::{Filter, line_in_words};
use super::writing::note_title;
use crate::app::prelude::*;
use six_twenties::campaign::state::Campaign;
use six_twenties::campaign::wilds::secrets::Audience;

/// What the filter shows, oldest first.
pub fn log_as_markdown(campaign: &Campaign, filter: &Filter) -> String {
    let mut page = ["# ", &escaped(&campaign_name(campaign)), "\n"].concat();
    let mut heading = String::new();
    for entry in campaign.log.entries().filter(|entry| filter.admits(entry)) {
        let undone = if entry.undone { "~~" } else { "" };
        for line in filter.told(entry) {
            let date = date(line.time);
            if heading != date {
                heading = date;
                page.extend(["\n## ", &heading, "\n\n"]);
            }
            page.extend([
                "- ",
                undone,
                &escaped(&line_in_words(line, filter.audience)),
                undone,
                "\n",
            ]);
        }
    }
    page
}

pub fn notes_as_markdown(campaign: &Campaign, audience: Audience) -> String {
    let mut page = ["# ", &escaped(&campaign_name(campaign)), "\n"].concat();
    for note in campaign
        .journal
        .notes
        .iter()
        .filter(|note| audience.may_read(note.public))
    {
        page.extend(["\n## ", &escaped(&note_title(note)), "\n"]);
        for paragraph in note.text.lines().filter(|line| !line.trim().is_empty()) {
            page.extend(["\n", &escaped(paragraph), "\n"]);
        }
    }
    page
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
