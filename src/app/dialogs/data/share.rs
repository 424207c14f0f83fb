//! Sending a character, a pack or house rules to someone else.

use crate::app::components::data::{copy, report_unsent};
use crate::app::platform::files::{self, Shared};
use crate::app::platform::page;
use crate::app::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};
use six_twenties::formats::export::Export;
use six_twenties::formats::share_link;
use six_twenties::units::fold;

/// Messaging apps cut longer links short.
const LONGEST_LINK: usize = 8_000;
const QUIET_ZONE: i32 = 4;

/// An export in each form that it can travel in.
#[derive(Clone)]
struct Parcel {
    file_stem: String,
    json: String,
    link: Option<String>,
}

#[component]
pub fn Share(export: Export) -> impl IntoView {
    let toasts = use_toasts();
    let title = match &export {
        Export::Character { character, .. } => text(&character.name),
        Export::Pack(pack) => text(&pack.name),
        _ => t!(common.house_rules),
    };
    let json = export.write();
    let link = Some(page::whole_address(&share_link::fragment(&json)))
        .filter(|link| link.len() <= LONGEST_LINK);
    let parcel = StoredValue::new(Parcel {
        file_stem: format!("six-twenties-{}", fold(&title)),
        json,
        link: link.clone(),
    });

    let send = move |_| match parcel.get_value() {
        Parcel {
            link: Some(link), ..
        } => files::share_link(&link),
        Parcel {
            file_stem, json, ..
        } => spawn_local(async move {
            if matches!(
                files::share_file(&file_stem, &json).await,
                Some(Shared::Failed)
            ) {
                report_unsent(toasts);
            }
        }),
    };
    let copy_it = move |_| {
        let Parcel { link, json, .. } = parcel.get_value();
        copy(link.unwrap_or(json), t!(data.copied), toasts);
    };
    let download = move |_| {
        let Parcel {
            file_stem, json, ..
        } = parcel.get_value();
        files::download(&format!("{file_stem}.json"), &json);
    };
    let copy_label = if link.is_some() {
        t!(data.copy_the_link)
    } else {
        t!(data.copy_as_text)
    };
    let shown = move || match link {
        Some(link) => view! { <ShownLink link /> }.into_any(),
        None => view! { <p class="hint">{t!(data.too_large_link_qr)}</p> }.into_any(),
    };
    view! {
        <Leaf title=t!(common.share)>
            <h3>{title}</h3>
            <div class="buttons">
                <Show when=files::can_share>
                    <Button icon=Icon::Share primary=true on:click=send>{t!(data.send)}</Button>
                </Show>
                <Button icon=Icon::Copy on:click=copy_it>{copy_label}</Button>
                <Button icon=Icon::Download on:click=download>{t!(data.export_a_file)}</Button>
            </div>
            {shown()}
        </Leaf>
    }
}

/// As text, and as a QR code if it fits in one.
#[component]
fn ShownLink(link: String) -> impl IntoView {
    let code = match QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) {
        Ok(code) => view! { <Qr code /> }.into_any(),
        Err(_) => view! { <p class="hint">{t!(data.too_large_qr_code)}</p> }.into_any(),
    };
    view! {
        <Field label=t!(data.link)>
            <input type="text" autocomplete="off" readonly prop:value=link />
        </Field>
        {code}
    }
}

#[component]
fn Qr(code: QrCode) -> impl IntoView {
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg class="qr" role="img" aria-label=t!(data.qr_code_link) viewBox=format!("0 0 {side} {side}")>
            <path d=path />
        </svg>
    }
}
