//! Takes off the marks of Markdown and wikis that are no part of a row.

use regex_lite::Regex;
use std::sync::LazyLock;

static LINK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[\[[^\[\]|\n]+\|([^\[\]|\n]+)\]\]").expect("it is fixed"));
/// The stars of "HD 6**" open nothing.
static BOLD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(^|[\s(])\*\*([^*\s][^*]*)\*\*").expect("it is fixed"));

/// A link such as `[[Goblin|goblins]]` becomes the words that it shows.
pub fn without_links(text: String) -> String {
    if text.contains("[[") {
        LINK.replace_all(&text, "$1").into_owned()
    } else {
        text
    }
}

pub fn without_bold(text: &mut String) {
    if text.contains("**") {
        *text = BOLD.replace_all(text, "$1$2").into_owned();
    }
}

/// Without the `>` of each line, if the whole text is a quotation.
pub fn unquoted(text: String) -> String {
    let lines = || text.split('\n').map(str::trim_start);
    if lines().all(|line| matches!(line, "" | ">") || line.starts_with("> ")) {
        Vec::from_iter(lines().map(|line| line.trim_start_matches('>').trim_start())).join("\n")
    } else {
        text
    }
}
