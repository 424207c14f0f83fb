//! The party's shared treasure.

use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::{for_each_character, item};
use six_twenties::campaign::hoard::{Hoard, Loot};
use six_twenties::engine::HoardEdit;
use six_twenties::units::Gold;

pub fn in_words(hoard: &Hoard) -> Text {
    let coins = hoard
        .purse
        .coins
        .iter()
        .filter(|(_, count)| **count > 0)
        .map(|(coin, count)| join!("{0} {1}", coin, count));
    let mut parts: Vec<Text> = coins.collect();
    let gems = (hoard.gems > 0).then(|| t!("{0} {0:gem|gems}", hoard.gems));
    let jewels = (hoard.jewels > 0).then(|| t!("{0} {0:jewel|jewels}", hoard.jewels));
    let pieces: Vec<Text> = gems.into_iter().chain(jewels).collect();
    let pieces = if pieces.is_empty() {
        t!("Valuables")
    } else {
        listed(&pieces, ", ")
    };
    parts.extend(
        (hoard.valuables > Gold::ZERO).then(|| t!("{0} worth {1} gp", pieces, hoard.valuables)),
    );
    parts.extend(hoard.items.iter().map(|loot| text(&loot.item.name)));
    if parts.is_empty() {
        t!("Nothing")
    } else {
        listed(&parts, "; ")
    }
}

/// `open` is what a tap on an item does.
pub fn editor(
    hoard: &Hoard,
    command: impl Fn(HoardEdit) -> Command + Copy + 'static,
    open: Option<fn(Loot)>,
) -> Node {
    let items = hoard.items.iter().cloned().map(|loot| {
        let name = text(&loot.item.name);
        let remove = icon_button(Icon::Bin, t!("Remove {0}", name))
            .writes(command(HoardEdit::Remove { loot: loot.id }));
        let name = caption(name, "".into());
        el("li")
            .kid(match open {
                Some(open) => bare_button("whole")
                    .kid(name)
                    .tap(move || open(loot.clone())),
                None => name,
            })
            .kid(remove)
    });
    let coins = hoard.purse.coins.iter().map(|(coin, count)| {
        number(
            text(&coin),
            saving(*count, move |count| {
                command(HoardEdit::Coins { coin, count })
            }),
            FORTUNE,
        )
    });
    let valuables = saving(hoard.valuables.0, move |worth| {
        command(HoardEdit::Valuables(Gold(worth)))
    });
    stack()
        .kid(fields().class("narrow").kids(coins).kid(number(
            t!("Valuables (gp)"),
            valuables,
            FORTUNE,
        )))
        .kid(list().kids(items))
}

fn hand_over(Loot { id: loot, item }: Loot) {
    dialog::open(text(&item.name), move || {
        let item = packs::library().unabridged_item(&item);
        item::describe(&item)
            .when(item.text.is_empty(), packs::status)
            .kid(for_each_character(t!("Give it to"), &|to| {
                Command::HandOver { loot, to }
            }))
    });
}

pub fn view() -> Node {
    let hoard = &campaign().hoard;
    let worth = hoard.worth().whole_gold();
    let share = |label: Text, with_xp: bool| button(label).does(Command::ShareTreasure { with_xp });
    let sharing = || {
        buttons()
            .kid(share(t!("Share {0} gp, with XP", worth), true))
            .kid(share(t!("Share without XP"), false))
    };
    card(t!("Shared treasure"))
        .kid(editor(
            hoard,
            |edit| Command::EditHoard { edit },
            Some(hand_over),
        ))
        .when(worth > Gold::ZERO, sharing)
}
