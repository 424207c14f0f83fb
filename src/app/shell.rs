//! The frame around every screen. Each region follows the signals that it reads.

use super::browser::{offline, page, wake};
use super::prelude::*;
use super::screens::{self, settings::backup};
use super::widgets::toast;
use super::{device, later, notices, packs};
use leptos::mount::mount_to_renderer;

pub fn start() {
    store::start();
    address::start();
    dialog::start();
    page::prepare(backup::rescue);
    mount("masthead", masthead);
    mount("notices", notices::view);
    mount("main", screens::view);
    mount("news", || {
        if dialog::is_open() {
            div("toast-place")
        } else {
            toast::toast()
        }
    });
    mount("install", || {
        el("div")
            .maybe(backup::confirmation())
            .when(offline::needs_home_screen(), notices::home_screen)
    });
    mount("nav", navigation);
    mount("paper", paper);
    mount("dialog", dialog::view);
    mount("request", dialog::request);
    page::after_first_screen(|| {
        packs::start();
        later::start();
        offline::start();
        wake::keep(device::awake().get());
    });
}

fn mount(region: &str, component: fn() -> Node) {
    let draw = move || {
        super::view::signal::begin_drawing();
        component()
    };
    mount_to_renderer(&page::element(region), move || draw).forget();
}

fn masthead() -> Node {
    page::set_root_attribute("lang", device::language().id());
    page::set_root_attribute("data-theme", device::THEMES[device::theme().get()]);
    let (state, own_dice) = (store::state().get(), device::own_dice().get());
    let switch_dice = move || {
        device::set_own_dice(!own_dice);
        store::note(if own_dice {
            t!("The app rolls the dice.")
        } else {
            t!("Every roll will ask for your own dice.")
        });
    };
    div("masthead")
        .kid(anchor("#/".into(), "Six Twenties".into()).class("brand"))
        .kid(
            icon_button(Icon::Hand, t!("Use my own dice"))
                .pressed(own_dice)
                .tap(switch_dice),
        )
        .kid(
            icon_button(Icon::Undo, t!("Undo"))
                .flag("disabled", !state.can_undo)
                .tap(store::undo),
        )
        .kid(
            icon_button(Icon::Redo, t!("Redo"))
                .flag("disabled", !state.can_redo)
                .tap(store::redo),
        )
        .kid(
            el("a")
                .class("icon-button")
                .set("href", "#/settings")
                .label(t!("Settings"))
                .kid(Icon::Settings.node()),
        )
}

fn navigation() -> Node {
    let link = link();
    let here = screens::section(&link.path);
    let item = |path: &'static str, icon: Icon, label: Text| {
        tab(join!("#/{0}", path), icon, label, here == path)
    };
    div("tabs")
        .kid(item("", Icon::Characters, t!("Characters")))
        .kid(item("party", Icon::Party, t!("Party")))
        .kid(item("dice", Icon::Dice, t!("Dice")))
        .kid(item("library", Icon::Library, t!("Library")))
        .kid(item("rules", Icon::Rules, t!("Rules")))
}

/// Drawn only for printing, so that no tap pays for it.
fn paper() -> Node {
    if page::printing().get() {
        later::with(&|later| (later.paper)())
    } else {
        nothing()
    }
}
