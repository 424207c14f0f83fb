//! A fight: its rounds, and its end.

use super::{combatants, muster};
use crate::app::prelude::*;
use six_twenties::campaign::fight::{Fight, Turn};

pub fn view() -> Node {
    let (campaign, page) = (campaign(), super::page(t!("Fight")));
    let Some(fight) = &campaign.fight else {
        return page.kid(
            card(t!("Start a fight"))
                .kid(hint(t!("Add the monsters, and the party joins by itself.")))
                .kid(muster::ways()),
        );
    };
    let more = stack()
        .kid(muster::ways())
        .kid(action(Icon::Done, t!("End the fight")).tap(end));
    page.kid(round(fight))
        .kid(columns().kids(combatants::sides(fight)))
        .kid(more)
}

fn round(fight: &Fight) -> Node {
    let name = |turn: &Turn| {
        join!(
            "{0} ({1})",
            if turn.name.is_empty() {
                text(&turn.side)
            } else {
                text(&turn.name)
            },
            turn.roll
        )
    };
    let together = fight.initiative.chunk_by(|one, next| one.roll == next.roll);
    let order: Vec<Text> = together
        .map(|turns| listed(&turns.iter().map(name).collect::<Vec<_>>(), " = "))
        .collect();
    let heading = if fight.round == 0 {
        t!("Before the first round")
    } else {
        t!("Round {0}", fight.round)
    };
    let next = action(
        Icon::Dice,
        if fight.round == 0 {
            t!("Roll initiative")
        } else {
            t!("Next round")
        },
    )
    .primary()
    .does(Command::NextRound);
    let opening = || {
        buttons()
            .kid(button(t!("Surprise")).does(Command::RollSurprise))
            .kid(button(t!("Reaction")).does(Command::RollReaction))
    };
    let surprised = el("span").class("badges").kids(
        fight
            .surprised
            .iter()
            .map(|side| badge(t!("{0}: surprised", *side))),
    );
    stack()
        .kid(row().kid(caption(heading, listed(&order, " → "))).kid(next))
        .kid(surprised)
        .when(fight.round == 0, opening)
}

fn end() {
    let in_a_lair = |fight: &&Fight| fight.lair.is_some();
    let won = campaign()
        .fight
        .as_ref()
        .filter(in_a_lair)
        .map(Fight::is_won);
    dialog::edit(t!("End the fight"), won.unwrap_or(false), move |lair| {
        let hoard = if won.is_some() {
            t!("The lair is cleared: take its treasure")
        } else {
            t!("This was their lair: roll its hoard too")
        };
        let xp = campaign().fight.as_ref().map_or(0, Fight::xp);
        stack()
            .kid(tag("p", t!("The slain and the routed are worth {0} XP, shared among the party. What the slain carried goes to the shared treasure.", xp)))
            .kid(toggle(hoard, lair.clone()))
            .kid(button(t!("End it, and share the XP")).primary().tap(move || finish(*lair.value)))
    });
}

/// A fight in a lair leads back to the lair, where its young may be waiting.
fn finish(lair: bool) {
    signal!(attacked: Option<Id> = None);
    attacked().set(campaign().fight.as_ref().and_then(|fight| fight.lair));
    store::act_then(Command::EndFight { lair }, || {
        attacked()
            .get()
            .into_iter()
            .for_each(|id| address::go(Link::parse("lair").with("id", &id)));
    });
}
