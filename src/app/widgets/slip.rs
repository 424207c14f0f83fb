//! The latest result or refusal. Screen readers announce it.

use super::events;
use crate::app::address::for_players;
use crate::app::prelude::*;
use crate::app::store::Slip;
use six_twenties::campaign::play::Purpose;
use six_twenties::value::ToValue;

const MOST_EVENTS: usize = 60;

pub fn forget_refusal() {
    if matches!(store::slip().get(), Some(Slip::Refusal(..))) {
        store::slip().set(None);
    }
}

pub fn slip() -> Node {
    div("slip-place").maybe(store::slip().get().map(|slip| {
        let frame = div("slip");
        let mut tools = div("tools").kid(icon_button(Icon::Close, t!("Dismiss")).tap(|| store::slip().set(None)));
        match slip {
            Slip::Entry(entry, again) => {
                tools = tools.maybe(again.map(|command| icon_button(Icon::Again, t!("Roll again")).does(command)));
                // A good roll that finds nothing would tell the players that nothing is left.
                let secret = for_players().then(|| Purpose::Search.value());
                let open =
                    entry.events.iter().filter(|event| secret.is_none() || event.values.first() != secret.as_ref());
                let shown: Vec<_> = open.take(MOST_EVENTS).cloned().collect();
                let news = div("news")
                    .when(entry.undone, || badge(t!("Undone")))
                    .kid(events::told(&shown))
                    .when(entry.events.len() > MOST_EVENTS, || anchor("#/log".into(), t!("The rest is in the log.")));
                // A new element for each step, so that the same roll twice is still seen and heard.
                frame
                    .key(&join!("{0}{1}", entry.step, i64::from(entry.undone)))
                    .class_if(entry.undone, "undone")
                    .kid(div("latest-in-view").set("tabindex", "0").kid(news))
            }
            Slip::Note(note) => frame.key(&note).kid(tag("p", note).class("news")),
            Slip::Refusal(reason, overruling) => {
                let overrule = overruling.map(|pending| button(t!("Overrule")).tap(move || pending.clone().run()));
                frame.key(&reason).kid(alert(reason).maybe(overrule))
            }
        }
        .kid(tools)
    }))
}
