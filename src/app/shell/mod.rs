//! The frame around every screen.

mod frame;
mod modal;
mod notices;
mod outlet;
mod paper;

use super::components::toast::ToastPlace;
use super::platform::{page, taps};
use super::prelude::*;
use super::state::backup::use_backups;
use super::state::device::use_device;
use super::state::packs::{Wanted, use_packs};
use frame::{Masthead, Navigation, Shortcuts};
use leptos::task::spawn_local;
use modal::Modals;
use notices::{Notices, Reminders};
use outlet::{Outlet, Printout};

pub fn start() {
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    super::state::provide_contexts();
    let (packs, device, backups) = (use_packs(), use_device(), use_backups());
    page::prepare(move || backups.rescue());
    taps::guard();
    page::after_paint(move || {
        packs.load(Wanted::Basics);
        spawn_local(async { _ = outlet::later().await });
        device.work_offline();
    });
    let language = use_preferences().language;
    view! {
        <Afresh key=move || language.get().id()>
            <Page />
        </Afresh>
    }
}

#[component]
fn Page() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    view! {
        <Masthead />
        <main id="main" tabindex="-1">
            <div id="notices">
                <Notices />
            </div>
            <Outlet />
        </main>
        <div id="paper">
            <Printout />
        </div>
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
        <Modals />
    }
}
