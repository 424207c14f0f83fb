//! Any export as a link and a QR code, or as a loop of codes.

use super::sending::{copy, report_unsent};
use crate::app::platform::files::{self, Shared};
use crate::app::platform::{page, wake};
use crate::app::prelude::*;
use crate::app::state::packs::{Progress, Wanted, use_packs};
use leptos::task::spawn_local;
use six_twenties::formats::export::Export;
use six_twenties::formats::{code_loop, share_link};
use six_twenties::units::fold;
use std::time::Duration;

/// Messaging apps cut longer links short.
const LONGEST_LINK: usize = 8_000;
const QUIET_ZONE: i32 = 4;
/// Long enough for a slow phone to try twice, and below three flashes a second.
const EACH_CODE: Duration = Duration::from_millis(600);

/// Every way of sending an export. `title` names its file.
#[component]
pub fn ShareWays(export: Export, title: String) -> impl IntoView {
    let (game, packs, json) = (use_game(), use_packs(), export.write());
    let wanted = Wanted::for_entries(Vec::from_iter(json.split('"').map(String::from)).iter());
    packs.load(wanted);
    // Without its packs the link is longer, but it still works.
    let is_ready = Memo::new(move |was_ready| {
        was_ready == Some(&true) || packs.progress(wanted) != Progress::Loading
    });
    let file_stem = format!("six-twenties-{}", fold(&title));
    move || {
        if !is_ready.get() {
            return view! { <p class="hint" aria-busy="true">{t!(common.loading)}</p> }.into_any();
        }
        let fragment = share_link::short_fragment(&json, &untrack(|| game.library()));
        let link = page::whole_address(&fragment);
        view! { <Ways file_stem=file_stem.clone() json=json.clone() link /> }.into_any()
    }
}

#[component]
fn Ways(file_stem: String, json: String, link: String) -> impl IntoView {
    let toasts = use_toasts();
    let codes = match code_loop::texts(&link) {
        Some(texts) => view! { <Codes texts /> }.into_any(),
        None => view! { <p class="hint">{t!(data.too_large_link_qr)}</p> }.into_any(),
    };
    let link = Some(link).filter(|link| link.len() <= LONGEST_LINK);
    let copy_label = if link.is_some() {
        t!(data.copy_the_link)
    } else {
        t!(data.copy_as_text)
    };
    let field = link.clone().map(|link| {
        view! {
            <Field label=t!(data.link)>
                <input type="text" autocomplete="off" readonly prop:value=link />
            </Field>
        }
    });
    let [file_stem, json] = [file_stem, json].map(StoredValue::new);
    let link = StoredValue::new(link);

    let send = move |_| match link.get_value() {
        Some(link) => files::share_link(&link),
        None => {
            let (file_stem, json) = (file_stem.get_value(), json.get_value());
            spawn_local(async move {
                if let Some(Shared::Failed) = files::share_file(&file_stem, &json).await {
                    report_unsent(toasts);
                }
            });
        }
    };
    let copy_it = move |_| {
        let content = link.get_value().unwrap_or_else(|| json.get_value());
        copy(content, t!(data.copied), toasts);
    };
    let download = move |_| {
        files::download(
            &format!("{}.json", file_stem.get_value()),
            &json.get_value(),
        )
    };
    view! {
        {codes}
        <div class="buttons">
            <Show when=files::can_share>
                <Button icon=Icon::Share primary=true on:click=send>{t!(data.send)}</Button>
            </Show>
            <Button icon=Icon::Copy on:click=copy_it>{copy_label}</Button>
            <Button icon=Icon::Download on:click=download>{t!(data.export_a_file)}</Button>
        </div>
        {field}
    }
}

#[component]
fn Codes(texts: Vec<String>) -> impl IntoView {
    wake::hold(true);
    on_cleanup(|| wake::hold(false));
    let (count, place) = (texts.len(), RwSignal::new(0));
    let code = move || texts.get(place.get()).cloned().and_then(drawing);
    view! {
        {code}
        {(count > 1).then(|| view! { <Turning place count /> })}
    }
}

#[component]
fn Turning(place: RwSignal<usize>, count: usize) -> impl IntoView {
    let is_paused = RwSignal::new(false);
    let turn = move || place.update(|place| *place = (*place + 1) % count);
    let tick = move || {
        if is_paused.try_get_untracked() == Some(false) {
            turn();
        }
    };
    if let Ok(timer) = set_interval_with_handle(tick, EACH_CODE) {
        on_cleanup(move || timer.clear());
    }
    let next = move |_| {
        is_paused.set(true);
        turn();
    };
    view! {
        <div class="buttons turning">
            <b>{move || t!(codes.part_of, number = place.get() + 1, count)}</b>
            <Button on:click=move |_| is_paused.set(!is_paused.get())>
                {move || if is_paused.get() { t!(codes.resume) } else { t!(codes.pause) }}
            </Button>
            <Button on:click=next>{t!(codes.next)}</Button>
        </div>
        <p class="hint">{t!(codes.scan_the_loop)}</p>
    }
}

fn drawing(content: String) -> Option<impl IntoView> {
    let (code, mut path) = (code_loop::code(&content)?, String::new());
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg class="qr" role="img" aria-label=t!(data.qr_code_link) viewBox=format!("0 0 {side} {side}")>
            <path d=path />
        </svg>
    })
}
