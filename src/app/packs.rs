//! The shipped packs. They load after the first screen, and are never in the wasm or in localStorage.

use super::data::{self, Data};
use super::prelude::*;
use six_twenties::content::library::Library;
use six_twenties::content::pack::Pack;
use six_twenties::units::json;

/// In order of precedence. The last is large and needed only for looking things up, so it waits until it is wanted.
const FILES: [&str; 8] = [
    "data/house.json",
    "data/tables.json",
    "data/names.json",
    "packs/classic.json",
    "packs/ready-made.json",
    "data/leggende.json",
    "data/lairs.json",
    "packs/srd.json",
];

thread_local!(static PACKS: [Signal<Data<Pack>>; FILES.len()] = FILES.map(|_| Signal::new(Data::Unasked)));

pub fn loaded() -> Vec<Arc<Pack>> {
    let ready = |pack: &Signal<Data<Pack>>| {
        if let Data::Ready(pack) = pack.get() {
            Some(pack)
        } else {
            None
        }
    };
    PACKS.with(|packs| packs.iter().filter_map(ready).collect())
}

/// What has loaded so far.
pub fn library() -> Library {
    store::save().library(&loaded())
}

fn load(count: usize) -> Result<Library, Node> {
    let mut all = Ok(());
    for (place, file) in FILES.iter().enumerate().take(count) {
        all = all
            .and(data::load(PACKS.with(|packs| packs[place].clone()), file, json::read).map(drop));
    }
    all.map(|()| library())
}

/// Draws once the packs that the rules lean on are in.
pub fn with_basics(draw: &dyn Fn(&Library) -> Node) -> Node {
    load(FILES.len() - 1).map_or_else(|waiting| waiting, |library| draw(&library))
}

/// Asks for every pack, and says so while any is missing.
pub fn status() -> Node {
    load(FILES.len()).map_or_else(|waiting| waiting, |_| nothing())
}

pub fn start() {
    with_basics(&|_| nothing());
}

pub fn are_all_in() -> bool {
    loaded().len() == FILES.len()
}
