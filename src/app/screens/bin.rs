//! The bin: whatever has been removed or replaced, until it is deleted for good.

use super::sheet;
use super::table::campaigns;
use crate::app::prelude::*;
use six_twenties::campaign::bin::{Binned, Thing};

fn title(thing: &Thing) -> Text {
    match thing {
        Thing::Character(character) => sheet::name(character),
        Thing::Campaign(campaign) => campaigns::name(campaign),
        _ if thing.name().is_empty() => text(&thing.kind()),
        _ => text(&thing.name()),
    }
}

fn detail(binned: &Binned) -> Text {
    let save = store::save();
    let elsewhere = save
        .others
        .iter()
        .find(|campaign| campaign.id == binned.campaign);
    let origin = elsewhere.map_or("".into(), |campaign| {
        t!("from {0}", campaigns::name(campaign))
    });
    let kind = text(&binned.thing.kind());
    let parts = match &binned.thing {
        Thing::Character(character) => [sheet::calling(character), origin],
        Thing::Campaign(campaign) => [kind, campaigns::summary(campaign)],
        Thing::Pack(pack) => [kind, t!("{0} {0:entry|entries}", pack.entries().len())],
        Thing::Entry { entry, .. } => [kind, text(&entry.kind())],
        Thing::SavedRoll(roll) => [kind, text(&roll.notation)],
        Thing::Companion { owner, .. } | Thing::Gear { owner, .. } | Thing::Spell { owner, .. } => {
            let mut everyone = save.campaigns().flat_map(|campaign| &campaign.characters);
            let owner = everyone.find(|each| each.uid == *owner);
            [kind, owner.map_or(origin, |owner| sheet::name(owner))]
        }
        Thing::Rules(_) => [date(binned.time), origin],
        _ => [kind, origin],
    };
    listed(&parts, " · ")
}

fn line(binned: &Binned) -> Node {
    let (id, name) = (binned.id, title(&binned.thing));
    let restore = button(t!("Restore")).does_here(Command::Restore { binned: id });
    let question = t!(
        "“{0}” will be gone for good. Only a backup could bring it back.",
        name
    );
    let destroy = icon_button(Icon::Bin, t!("Delete {0} for good", name)).tap(move || {
        dialog::confirm(
            t!("Delete for good"),
            question.clone(),
            t!("Delete for good"),
            Command::Destroy { binned: id },
        );
    });
    entry(name, detail(binned)).kid(restore).kid(destroy)
}

/// Latest first.
pub fn view() -> Node {
    let bin = &store::save().bin;
    if bin.is_empty() {
        return nothing();
    }
    fold(t!("Bin ({0})", bin.len())).kid(list().kids(bin.iter().rev().map(|binned| line(binned))))
}
