//! Whose rules these are, and the licences of what the app includes.

use crate::app::data::{self, Data};
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::content::pack::Pack;

pub fn view() -> Node {
    card(t!("Credits"))
        .kid(tag("p", t!("The house rules come from the blogs Castelli & Chimere and Sycarion Diversions, and from the free game Antiche Leggende. Each rule page says what is theirs and what is ours.")))
        .kid(hint(t!("The app’s code is under the MIT licence. It is not affiliated with any of these authors, or with any game’s publisher.")))
        .kid(button(t!("Content packs")).tap(|| dialog::open(t!("Content packs"), content))).kid(button(t!("Fonts, icons and libraries")).tap(|| dialog::open(t!("Licences"), licences)))
}

fn licences() -> Node {
    signal!(loaded: Data<String> = Data::Unasked);
    data::load(loaded(), "data/licences.txt", |text| Ok(text.into()))
        .map_or_else(|waiting| waiting, |licences| licence(&licences))
}

fn content() -> Node {
    let status = packs::status();
    stack().kid(status).kids(
        packs::loaded()
            .iter()
            .filter(|pack| !pack.licence.is_empty())
            .map(|pack| licence_button(pack, text(&pack.name))),
    )
}

pub fn licence_button(pack: &Arc<Pack>, label: Text) -> Node {
    let pack = pack.clone();
    button(label).tap(move || {
        let pack = pack.clone();
        dialog::open(text(&pack.name), move || licence(&pack.licence));
    })
}

fn licence(terms: &str) -> Node {
    tag("p", text(&terms)).class("licence").set("lang", "en")
}
