//! The party's shared treasure.

use crate::app::prelude::*;
use crate::app::screens::library::{for_each_character, item};
use crate::app::screens::sheet::gear::coin_fields;
use six_twenties::campaign::commands::party::Party;
use six_twenties::campaign::hoard::Hoard;
use six_twenties::content::item::Item;
use six_twenties::rules::coins::Coin;

pub fn in_words(hoard: &Hoard) -> Text {
    let coins = Coin::ALL
        .iter()
        .zip(hoard.purse.coins)
        .filter(|(_, count)| *count > 0)
        .map(|(coin, count)| join!("{0} {1}", *coin, count));
    let mut parts: Vec<Text> = coins.collect();
    let gems = (hoard.gems > 0).then(|| t!("{0} {0:gem|gems}", hoard.gems));
    let jewels = (hoard.jewels > 0).then(|| t!("{0} {0:jewel|jewels}", hoard.jewels));
    let pieces: Vec<Text> = gems.into_iter().chain(jewels).collect();
    let pieces = if pieces.is_empty() { t!("Valuables") } else { listed(&pieces, ", ") };
    parts.extend((hoard.valuables > 0).then(|| t!("{0} worth {1} gp", pieces, hoard.valuables)));
    parts.extend(hoard.items.iter().map(|item| text(&item.name)));
    if parts.is_empty() { t!("Nothing") } else { listed(&parts, "; ") }
}

/// `open` is what a tap on an item does.
pub fn editor(form: &Form<Hoard>, open: Option<fn(usize, Rc<Item>)>) -> Node {
    let items = form.value.items.iter().enumerate().map(|(place, found)| {
        let (found, name) = (found.clone(), text(&found.name));
        let remove = icon_button(Icon::Bin, t!("Remove {0}", name)).tap(part!(form.items).remover(place));
        let name = caption(name, "".into());
        el("li")
            .kid(match open {
                Some(open) => bare_button("whole").kid(name).tap(move || open(place, found.clone())),
                None => name,
            })
            .kid(remove)
    });
    stack()
        .kid(coin_fields(&part!(form.purse)).kid(number(t!("Valuables (gp)"), part!(form.valuables), FORTUNE)))
        .kid(list().kids(items))
}

fn hand_over(place: usize, found: Rc<Item>) {
    dialog::open(text(&found.name), move || {
        item::describe(&found).kid(for_each_character(t!("Give it to"), &|id| Party::Hand(place, id).command()))
    });
}

pub fn view() -> Node {
    let form = Form::new(campaign().hoard.clone(), |hoard| store::write(Party::SetHoard(hoard).command()));
    let share = |label: Text, with_xp: bool| button(label).does(Party::ShareTreasure { with_xp }.command());
    let sharing = || {
        buttons()
            .kid(share(t!("Share {0} gp, with XP", form.value.worth()), true))
            .kid(share(t!("Share without XP"), false))
    };
    card(t!("Shared treasure")).kid(editor(&form, Some(hand_over))).when(form.value.worth() > 0, sharing)
}
