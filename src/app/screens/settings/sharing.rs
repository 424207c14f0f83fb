//! Sending a character, a pack or house rules to someone else.

use super::backup::copy;
use crate::app::browser::files;
use crate::app::prelude::*;
use six_twenties::content::library::fold;
use six_twenties::save::parcel::Parcel;

pub fn open(parcel: &Parcel) {
    let title = match parcel {
        Parcel::Character(character) => text(&character.name),
        Parcel::Pack(pack) => text(&pack.name),
        _ => t!("House rules"),
    };
    let (file, contents) = (join!("six-twenties-{0}.json", fold(&title)), Text::from(parcel.write()));
    dialog::open(t!("Share {0}", title), move || {
        let (file, contents, copied) = (file.clone(), contents.clone(), contents.clone());
        buttons()
            .kid(action(Icon::Download, t!("Export a file")).tap(move || files::download(&file, &contents)))
            .kid(action(Icon::Copy, t!("Copy as text")).tap(move || copy(&copied)))
    });
}
