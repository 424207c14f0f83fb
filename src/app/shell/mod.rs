//! The frame around every screen.

mod doorstep;
mod frame;
mod modal;
mod notices;
mod outlet;
mod paper;

use super::components::characters::provide_newcomers;
use super::components::toast::ToastPlace;
use super::i18n::current;
use super::platform::{language, page, taps};
use super::prelude::*;
use super::state::backup::use_backups;
use super::state::device::use_device;
use super::state::packs::{Wanted, keep_translation, use_packs};
use frame::{Masthead, Navigation, Shortcuts};
use leptos::task::spawn_local;
use modal::Modals;
use notices::{Notices, Reminders};
use outlet::{Outlet, Printout};
use six_twenties::units::{Language, read_choice};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// The first wasm file holds little more than the doorstep, which a newcomer can
/// read while the game arrives.
pub fn start() {
    let first = read_choice(&language::preferred(), Language::VARIANTS).unwrap_or_default();
    wasm_bindgen_futures::spawn_local(async move {
        if !current::adopt(first).await {
            return page::give_up();
        }
        doorstep::show_to_a_newcomer();
        match game().await {
            Ok(mount) => mount(),
            Err(_) => page::give_up(),
        }
    });
}

#[wasm_split(game, fallible)]
fn game() -> Result<fn(), SplitLoaderError> {
    Ok(|| mount_to_body(App))
}

#[component]
fn App() -> impl IntoView {
    super::state::provide_contexts();
    provide_newcomers();
    let (packs, device, backups) = (use_packs(), use_device(), use_backups());
    page::prepare(move || backups.rescue());
    taps::guard();
    let game = use_game();
    let wanted = game.select(Wanted::for_campaign);
    // Another campaign, or a newcomer from another game, brings its packs.
    Effect::watch(
        move || wanted.get(),
        move |wanted, _, _| packs.load(*wanted),
        false,
    );
    page::after_paint(move || {
        // The keys scroll the page only while the focus is in it.
        page::keep_focus();
        packs.load(wanted.get_untracked());
        spawn_local(async { _ = outlet::later().await });
        device.work_offline();
        keep_translation();
    });
    let language = use_preferences().language;
    Effect::watch(
        move || language.get(),
        move |_, _, _| {
            packs.follow_language();
            page::after_paint(page::keep_focus);
        },
        false,
    );
    // `main` outlasts a change of language, and so stays scrolled to where it was.
    let language = move || language.get().id();
    view! {
        <Afresh key=language>
            <Masthead />
        </Afresh>
        <main id="main" tabindex="-1">
            <Afresh key=language>
                <div id="notices">
                    <Notices />
                </div>
                <Outlet />
            </Afresh>
        </main>
        <Afresh key=language>
            <div id="paper">
                <Printout />
            </div>
            <Dock />
            <Modals />
        </Afresh>
    }
}

#[component]
fn Dock() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    view! {
        <footer id="dock">
            <div id="news" role="status" aria-live="polite">
                <Show when=move || !dialogs.is_open() && game.request().is_none()>
                    <ToastPlace />
                </Show>
            </div>
            <div id="install">
                <Reminders />
                <Shortcuts />
            </div>
            <Navigation />
        </footer>
    }
}
