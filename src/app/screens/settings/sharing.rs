//! Sending a character, a pack or house rules to someone else.

use crate::app::browser::{files, page};
use crate::app::prelude::*;
use six_twenties::content::search::fold;
use six_twenties::formats::export::Export;
use six_twenties::formats::share_link;

use qrcodegen::{QrCode, QrCodeEcc};

/// Messaging apps cut longer links short.
const LONGEST_LINK: usize = 8_000;
const QUIET_ZONE: i32 = 4;

pub fn copy(text: &str) {
    files::copy(text, report_copy);
}

pub fn report_copy(copied: bool) {
    if copied {
        store::note(t!("Copied."))
    } else {
        store::refuse(&t!("The browser would not copy it. Use a file instead."))
    }
}

pub fn report_failure() {
    store::refuse(&t!("The browser would not send it. Use a file instead."));
}

pub fn ways(export: &Export) -> Node {
    let title = match export {
        Export::Character { character, .. } => text(&character.name),
        Export::Pack(pack) => text(&pack.name),
        _ => t!("House rules"),
    };
    let (file, json) = (
        join!("six-twenties-{0}", fold(&title)),
        Text::from(export.write()),
    );
    let link = Some(Text::from(page::whole_address(&share_link::fragment(
        &json,
    ))))
    .filter(|link| link.len() <= LONGEST_LINK);
    let send = {
        let (link, file, json) = (link.clone(), file.clone(), json.clone());
        move || match &link {
            Some(link) => files::share_link(link),
            None => files::share_file(&file, &json, |shared| {
                if matches!(shared, files::Shared::Failed) {
                    report_failure()
                }
            }),
        }
    };
    let copied = link.clone().unwrap_or(json.clone());
    let ways = buttons()
        .when(files::can_share(), || {
            action(Icon::Share, t!("Send…")).primary().tap(send)
        })
        .kid(
            action(
                Icon::Copy,
                if link.is_some() {
                    t!("Copy the link")
                } else {
                    t!("Copy as text")
                },
            )
            .tap(move || copy(&copied)),
        )
        .kid(
            action(Icon::Download, t!("Export a file"))
                .tap(move || files::download(&join!("{0}.json", file), &json)),
        );
    let code = match &link {
        Some(link) => qr_code(link).unwrap_or_else(|| hint(t!("It is too large for a QR code."))),
        None => hint(t!("It is too large for a link or a QR code.")),
    };
    let shown = |link: Text| {
        labelled(
            t!("Link"),
            input().flag("readonly", true).attr(".value", link),
        )
    };
    stack()
        .kid(tag("h3", title))
        .kid(ways)
        .maybe(link.map(shown))
        .kid(code)
}

fn qr_code(link: &str) -> Option<Node> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            path.extend([
                "M",
                &(x + QUIET_ZONE).to_string(),
                " ",
                &(y + QUIET_ZONE).to_string(),
                "h1v1h-1z",
            ]);
        }
    }
    let side = (code.size() + 2 * QUIET_ZONE).to_string();
    let drawing = el("svg")
        .class("qr")
        .set("role", "img")
        .label(t!("A QR code of the link"));
    Some(
        drawing
            .attr("viewBox", ["0 0", &side, &side].join(" ").into())
            .kid(el("path").attr("d", path.into())),
    )
}
