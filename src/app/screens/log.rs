//! Everything that has happened, latest first.

use crate::app::prelude::*;
use crate::app::widgets::events;
use six_twenties::campaign::log::Entry;

const AT_A_TIME: i64 = 30;

pub fn view() -> Node {
    screen(t!("Log")).kid(entries(&|_| true, AT_A_TIME))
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
