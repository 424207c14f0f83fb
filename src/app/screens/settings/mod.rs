//! Settings, backup and credits.

pub mod backup;
pub mod credits;
pub mod house_rules;
pub mod import;
pub mod room;
mod setting;
pub mod sharing;
mod wilderness;

use crate::app::browser::wake;
use crate::app::device;
use crate::app::prelude::*;

pub fn view() -> Node {
    screen(t!("Settings")).kid(
        columns().kid(house_rules::view()).kid(
            stack()
                .kid(this_device())
                .kid(backup::view())
                .kid(credits::view()),
        ),
    )
}

fn this_device() -> Node {
    let language = by_place(Form::new(device::language(), device::set_language));
    let themes = vec![t!("System"), t!("Light"), t!("Dark")];
    card(t!("This device"))
        .kid(segments(
            t!("Language"),
            vec!["English".into(), "Italiano".into()],
            language,
        ))
        .kid(segments(
            t!("Theme"),
            themes,
            Form::new(device::theme().get(), device::set_theme),
        ))
        .kid(toggle(
            t!("Ask for my own dice on every roll"),
            Form::new(device::own_dice().get(), device::set_own_dice),
        ))
        .when(wake::is_possible(), || {
            toggle(
                t!("Keep the screen awake"),
                Form::new(device::awake().get(), device::set_awake),
            )
        })
}
