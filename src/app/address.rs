//! Where the user is. A screen keeps its inputs in the address, so Back, reload and bookmarks work.

use super::browser::page;
use super::{device, dialog, store};
use six_twenties::analysis::link::Link;
use six_twenties::campaign::wilds::secrets::Audience;
use std::fmt::Display;
use std::rc::Rc;

signal!(current: Rc<Link> = Rc::default());

pub fn link() -> Rc<Link> {
    current().get()
}

/// Reopens where the user was, unless the address names a screen.
pub fn start() {
    let named = Some(page::hash()).filter(|hash| !hash.is_empty());
    show(
        Link::parse(
            &named
                .or_else(|| device::recall("address"))
                .unwrap_or_default(),
        ),
        true,
    );
    page::on_window("hashchange", || arrive(Link::parse(&page::hash()), true));
}

fn show(link: Link, replace: bool) {
    let address = link.to_string();
    page::set_hash(&address, replace);
    // A share link can be large, and has done its work once it is opened.
    device::remember(
        "address",
        if link.path == "import" {
            "#/"
        } else {
            &address
        },
    );
    current().set(Rc::new(link));
}

fn arrive(link: Link, replace: bool) {
    dialog::close();
    store::toast().set(None);
    show(link, replace);
    page::arrive();
}

/// Goes to another screen, leaving the latest result in view.
pub fn go(link: Link) {
    let toast = store::toast().get();
    arrive(link, false);
    store::toast().set(toast);
}

/// Changes this screen's inputs, without adding to the history.
pub fn replace(link: Link) {
    show(link, true);
}

pub fn put(name: &str, value: &dyn Display) {
    replace((*link()).clone().with(name, value));
}

pub fn audience() -> Audience {
    if for_players() {
        Audience::Players
    } else {
        Audience::Referee
    }
}

/// The players are looking, so secrets are left out.
pub fn for_players() -> bool {
    link().yes("players", false).unwrap_or(false)
}
