//! The party's shared treasure.

use crate::app::prelude::*;
use crate::app::screens::library::{for_each_character, item};
use crate::app::screens::sheet::gear::coin_fields;
use six_twenties::campaign::commands::party::Party;
use six_twenties::campaign::hoard::Hoard;
use six_twenties::rules::coins::Coin;

pub fn in_words(hoard: &Hoard) -> Text {
    let coins = Coin::ALL
        .iter()
        .zip(hoard.purse.coins)
        .filter(|(_, count)| *count > 0)
        .map(|(coin, count)| join!("{0} {1}", *coin, count));
    let mut parts: Vec<Text> = coins.collect();
    parts.extend((hoard.valuables > 0).then(|| {
        t!("{0} {0:gem|gems} and {1} {1:jewel|jewels} worth {2} gp", hoard.gems, hoard.jewels, hoard.valuables)
    }));
    parts.extend(hoard.items.iter().map(|item| text(&item.name)));
    if parts.is_empty() { t!("Nothing") } else { listed(&parts, "; ") }
}

pub fn editor(form: &Form<Hoard>) -> Node {
    coin_fields(&part!(form.purse)).kid(number(t!("Valuables (gp)"), part!(form.valuables), FORTUNE))
}

pub fn view() -> Node {
    let form = Form::new(campaign().hoard.clone(), |hoard| store::write(Party::SetHoard(hoard).command()));
    let items = form.value.items.iter().enumerate().map(|(place, found)| {
        let (found, name) = (found.clone(), text(&found.name));
        let hand = move || {
            let found = found.clone();
            dialog::open(text(&found.name), move || {
                item::describe(&found).kid(for_each_character(t!("Give it to"), &|id| Party::Hand(place, id).command()))
            });
        };
        let remove = icon_button(Icon::Bin, t!("Remove {0}", name)).tap(part!(form.items).remover(place));
        el("li").kid(bare_button("whole").kid(caption(name, "".into())).tap(hand)).kid(remove)
    });
    let share = |label: Text, with_xp: bool| button(label).does(Party::ShareTreasure { with_xp }.command());
    let sharing = || {
        buttons()
            .kid(share(t!("Share {0} gp, with XP", form.value.worth()), true))
            .kid(share(t!("Share without XP"), false))
    };
    card(t!("Shared treasure"))
        .kid(hint(in_words(&form.value)))
        .kid(editor(&form))
        .kid(list().kids(items))
        .when(form.value.worth() > 0, sharing)
}
