//! The service worker, updates and installing.

use super::{has, listen, loader, settled};
use js_sys::Promise;
use leptos::prelude::{document, window};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Once;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

// The bindings of web-sys would throw in a browser that lacks or blocks these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn ask_to_persist() -> Result<Promise, JsValue>;
}

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    static UPDATE_IS_ACCEPTED: Cell<bool> = const { Cell::new(false) };
}

/// Has the app kept for offline use. A browser drops a worker whose first install
/// is interrupted, so this may be called again.
pub fn register(update_is_ready: impl Fn() + 'static) {
    let script = document()
        .document_element()
        .and_then(|root| root.get_attribute("data-worker"));
    let Some((script, workers)) = script.and_then(|script| Some((script, workers()?))) else {
        return;
    };
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| listen_for_updates(&workers));
    spawn_local(async move {
        let answer = settled(Ok(workers.register(&script))).await.ok();
        let Some(registered) = answer.filter(JsValue::is_object) else {
            return;
        };
        let registered: ServiceWorkerRegistration = registered.unchecked_into();
        if REGISTRATION.replace(Some(registered.clone())).as_ref() != Some(&registered) {
            announce_updates(&registered, update_is_ready);
        }
    });
}

fn workers() -> Option<ServiceWorkerContainer> {
    let navigator = window().navigator();
    has(&navigator, "serviceWorker").then(|| navigator.service_worker())
}

/// Whether what the page fetches goes through the worker.
pub fn is_in_control() -> bool {
    workers().is_some_and(|workers| has(&workers, "controller"))
}

pub fn on_taking_control(then: impl Fn() + 'static) {
    if let Some(workers) = workers() {
        listen(&workers, "controllerchange", move |_| then());
    }
}

fn registration() -> Option<ServiceWorkerRegistration> {
    REGISTRATION.with_borrow(Clone::clone)
}

fn listen_for_updates(workers: &ServiceWorkerContainer) {
    listen(workers, "controllerchange", |_| {
        if UPDATE_IS_ACCEPTED.get() {
            reload();
        }
    });
    // An installed app is seldom reloaded, so it looks for news whenever it comes to the front.
    listen(&window(), "visibilitychange", |_| {
        if let Some(registration) = registration().filter(|_| !document().hidden()) {
            spawn_local(async move { _ = settled(registration.update()).await });
        }
    });
}

fn announce_updates(registered: &ServiceWorkerRegistration, update_is_ready: impl Fn() + 'static) {
    let registration = registered.clone();
    let announce = Rc::new(move || {
        if registration.waiting().is_some() && registration.active().is_some() {
            update_is_ready();
        }
    });
    announce();
    let registration = registered.clone();
    let follow_install = move || {
        if let Some(worker) = registration.installing() {
            let announce = announce.clone();
            listen(&worker, "statechange", move |_| announce());
        }
    };
    follow_install();
    listen(registered, "updatefound", move |_| follow_install());
}

/// Lets the waiting version take over, and reloads.
pub fn update() {
    UPDATE_IS_ACCEPTED.set(true);
    match registration().and_then(|registration| registration.waiting()) {
        Some(worker) => _ = worker.post_message(&"update".into()),
        None => reload(),
    }
}

fn reload() {
    _ = window().location().reload();
}

/// At once, if the browser made its offer before the wasm started.
pub fn on_installable(installable: impl Fn() + 'static) {
    if loader::is_invited() {
        installable();
    }
    listen(&window(), "beforeinstallprompt", move |_| installable());
}

pub fn install() {
    let asking = loader::accept_invitation();
    spawn_local(async { _ = settled(asking).await });
}

/// On iOS, outside the installed app.
pub fn needs_home_screen() -> bool {
    let agent = user_agent();
    // An iPad calls itself a Mac.
    let is_ipad = agent.contains("Macintosh") && window().navigator().max_touch_points() > 1;
    let is_ios = is_ipad
        || ["iPhone", "iPad", "iPod"]
            .iter()
            .any(|name| agent.contains(name));
    is_ios && !is_installed()
}

/// Safari, on a Mac as on iOS, clears a site that is not installed after a week without a visit.
pub fn may_be_evicted() -> bool {
    let agent = user_agent();
    // Chrome and its relatives also call themselves Safari.
    let is_mac_safari =
        agent.contains("Macintosh") && agent.contains("Safari/") && !agent.contains("Chrom");
    needs_home_screen() || (is_mac_safari && !is_installed())
}

fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

fn is_installed() -> bool {
    let display = window().match_media("(display-mode: standalone)");
    has(&window().navigator(), "standalone")
        || matches!(display, Ok(Some(display)) if display.matches())
}

/// Whether the browser agrees not to clear the storage.
pub async fn persist() -> bool {
    settled(ask_to_persist())
        .await
        .is_ok_and(|granted| granted.is_truthy())
}
