//! The latest result or refusal. Screen readers announce it.

use super::events;
use crate::app::address::audience;
use crate::app::prelude::*;
use crate::app::store::Toast;

const MOST_EVENTS: usize = 60;

pub fn forget_refusal() {
    if matches!(store::toast().get(), Some(Toast::Refusal(..))) {
        store::toast().set(None);
    }
}

pub fn toast() -> Node {
    div("toast-place").maybe(store::toast().get().map(|toast| {
        let frame = div("toast");
        let mut tools = div("tools")
            .kid(icon_button(Icon::Close, t!("Dismiss")).tap(|| store::toast().set(None)));
        match toast {
            Toast::Entry(entry, again) => {
                tools = tools.maybe(
                    again.map(|command| icon_button(Icon::Again, t!("Roll again")).does(command)),
                );
                let open = entry
                    .lines
                    .iter()
                    .filter(|line| audience().is_told(&line.event));
                let shown: Vec<_> = open.take(MOST_EVENTS).cloned().collect();
                let news = div("news")
                    .when(entry.undone, || badge(t!("Undone")))
                    .kid(events::told(&shown))
                    .when(entry.lines.len() > MOST_EVENTS, || {
                        anchor("#/log".into(), t!("The rest is in the log."))
                    });
                // A new element for each step, so that the same roll twice is still seen and heard.
                frame
                    .key(&join!("{0}{1}", entry.step, i64::from(entry.undone)))
                    .class_if(entry.undone, "undone")
                    .kid(div("latest-in-view").set("tabindex", "0").kid(news))
            }
            Toast::Note(note) => frame.key(&note).kid(tag("p", note).class("news")),
            Toast::Refusal(reason, overruling) => {
                let overrule = overruling
                    .map(|pending| button(t!("Overrule")).tap(move || pending.clone().run()));
                frame.key(&reason).kid(alert(reason).maybe(overrule))
            }
        }
        .kid(tools)
    }))
}
