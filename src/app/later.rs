//! The code that can wait. Whatever is reached only from here goes into a second wasm file, which loads
//! once the first screen is drawn, so that a player's sheet is ready sooner on a slow line.

use super::data::{self, Data};
use super::paper;
use super::prelude::*;
use super::screens::{self, settings};
use six_twenties::content::class::Class;
use six_twenties::formats::export::Export;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub struct Later {
    pub screen: fn(&str) -> fn() -> Node,
    pub sheet_page: fn(&str, &Arc<Character>) -> Node,
    pub class_editor: fn(&Form<Class>) -> Node,
    pub sharing: fn(&Export) -> Node,
    pub importing: fn() -> Node,
    pub making_room: fn() -> Node,
    pub paper: fn() -> Node,
}

#[wasm_split(later, fallible)]
fn code() -> Result<Later, SplitLoaderError> {
    Ok(Later {
        screen: screens::others,
        paper: paper::view,
        sheet_page: screens::sheet::other_page,
        class_editor: screens::library::class_editor::view,
        sharing: settings::sharing::ways,
        importing: settings::import::ways,
        making_room: settings::room::ways,
    })
}

signal!(state: Data<Later> = Data::Unasked);

/// Draws once the code is in.
pub fn with(draw: &dyn Fn(&Later) -> Node) -> Node {
    let fetch = |arrived: data::Arrived<Later>| {
        leptos::task::spawn_local(async move { arrived(code().await.ok()) })
    };
    data::obtain(state(), &fetch).map_or_else(|waiting| waiting, |later| draw(&later))
}

pub fn start() {
    with(&|_| nothing());
}

pub fn share(export: Export) {
    dialog::open(t!("Share"), move || with(&|later| (later.sharing)(&export)));
}

pub fn make_room() {
    dialog::open(t!("Make room"), || with(&|later| (later.making_room)()));
}

pub fn import() {
    dialog::open(t!("Import"), || with(&|later| (later.importing)()));
}
