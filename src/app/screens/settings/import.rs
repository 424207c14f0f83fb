//! Taking something in: nothing changes until its preview is accepted.

use super::sharing;
use crate::app::browser::{files, offline, page};
use crate::app::prelude::*;
use crate::app::screens::sheet;
use crate::app::widgets::picker::entry_name;
use six_twenties::campaign::Save;
use six_twenties::campaign::commands::{homebrew::Homebrew, import::Import, roster::Roster};
use six_twenties::content::pack::Pack;
use six_twenties::refusal::Cause;
use six_twenties::save::parcel::Parcel;

pub fn ways() -> Node {
    buttons().kid(picker()).kid(action(Icon::Edit, t!("Paste a link or text")).tap(paste))
}

/// It takes any type of file, since iOS greys out files when a picker filters.
fn picker() -> Node {
    let picked = |event: &web_sys::Event| {
        let read = |text: Option<String>| match text {
            Some(text) => preview(&text),
            None => store::refuse(&t!("The file could not be read.")),
        };
        files::read_picked(event, Box::new(read)).unwrap_or_else(|refusal| store::refuse(&refusal));
    };
    el("label")
        .class("button")
        .kid(Icon::Upload.node())
        .say(t!("Import a file"))
        .kid(el("input").set("type", "file").class("unseen").on("change", Rc::new(picked)))
}

fn paste() {
    dialog::edit(t!("Paste a link or text"), String::new(), |form| {
        let pasted = form.value.clone();
        stack()
            .kid(paragraphs(t!("Link or exported text"), form))
            .kid(button(t!("Preview")).primary().tap(move || preview(&pasted)))
    });
}

fn preview(text: &str) {
    match Parcel::read(text) {
        Ok(parcel) => dialog::open(t!("Import"), move || offer(&parcel)),
        Err(refusal) => match text.trim().split_once("#/") {
            // A link to a calculator, which would otherwise open outside the installed app.
            Some((site, screen)) if refusal.cause == Cause::NotOurs && site.starts_with("http") => {
                address::go(Link::parse(screen))
            }
            _ => store::refuse(&refusal),
        },
    }
}

/// Where a share link leads.
pub fn view() -> Node {
    let link = link();
    let arrival = link.get("data").map(|_| Parcel::read(&link.to_string()));
    let body = match arrival {
        Some(Ok(parcel)) => offer(&parcel).when(offline::needs_home_screen(), || {
            notice(t!("If you have installed the app, it keeps its own characters. Copy this link, and paste it there under Import."))
                .kid(action(Icon::Copy, t!("Copy the link")).tap(|| sharing::copy(&page::whole_address(&self::link().to_string()))))
        }),
        Some(Err(refusal)) => stack().kid(alert(text(&refusal))).kid(ways()),
        None => ways(),
    };
    screen(t!("Import")).kid(body)
}

fn offer(parcel: &Parcel) -> Node {
    match parcel {
        Parcel::Backup(save) => backup(save),
        Parcel::Character(arrival, time) => character(&Rc::new(arrival.redated(campaign().time - time))),
        Parcel::Pack(arrival) => pack(arrival),
        Parcel::Rules(arrival) => stack()
            .kid(tag("p", t!("These house rules would replace this campaign’s:")))
            .kid(super::house_rules::handout(arrival))
            .kid(accept(t!("Use these rules"), Roster::SetRules(arrival.clone()).command()).primary()),
    }
    .kid(hint(t!("You can undo this until you close the app.")))
}

fn accept(label: Text, command: Command) -> Node {
    button(label).does_then(command, || address::go(Link::default()))
}

fn backup(backup: &Rc<Save>) -> Node {
    let characters = backup.campaigns().flat_map(|campaign| &campaign.characters);
    let here = store::save().campaigns().map(|campaign| campaign.characters.len()).sum::<usize>();
    stack()
        .kid(tag("p", t!("This backup holds {0} {0:character|characters}.", characters.clone().count())))
        .kid(list().kids(characters.take(50).map(|character| entry(sheet::name(character), sheet::calling(character)))))
        .when(here > 0, || accept(t!("Add it as another campaign"), Import::Beside(backup.clone()).command()).primary())
        .kid(
            button(t!("Replace everything here"))
                .does_then(Import::InPlaceOfEverything(backup.clone()).command(), || {
                    super::backup::mark_as_restored();
                    address::go(Link::default())
                })
                .class_if(here == 0, "primary"),
        )
}

fn character(arrival: &Rc<Character>) -> Node {
    let campaign = campaign();
    let describe = |label: Text, character: &Character| {
        let hit_points = t!("{0}/{1} HP", character.hit_points.current, character.maximum(&campaign.rules));
        entry(
            join!("{0}: {1}", label, sheet::name(character)),
            listed(&[sheet::calling(character), hit_points, t!("{0} XP", character.xp)], " · "),
        )
    };
    let known = campaign.characters.iter().find(|known| known.is_same_person(arrival));
    let add = Roster::Add(vec![Character { retainer: None, ..(**arrival).clone() }]).command();
    stack()
        .kid(list().kid(describe(t!("Arriving"), arrival)).kids(known.map(|known| describe(t!("Already here"), known))))
        .maybe(
            known.map(|known| {
                accept(t!("Replace the one here"), Import::InPlaceOf(known.id, arrival.clone()).command())
            }),
        )
        .kid(accept(if known.is_some() { t!("Keep both") } else { t!("Add to the party") }, add).primary())
}

fn pack(pack: &Rc<Pack>) -> Node {
    let (entries, known) = (pack.entries(), store::save().homebrew.iter().any(|held| held.id == pack.id));
    let add = |label: Text, replace: bool| {
        button(label).does_then(Homebrew::AddPack { pack: pack.clone(), replace }.command(), || {
            address::go(Link::parse("library"))
        })
    };
    stack()
        .kid(tag("p", t!("The pack {0} holds {1} {1:entry|entries}.", pack.name, entries.len())))
        .kid(list().kids(entries.iter().take(20).map(|each| entry(entry_name(each), text(&each.kind())))))
        .when(known, || add(t!("Replace the one here"), true))
        .kid(add(if known { t!("Keep both") } else { t!("Add to the library") }, false).primary())
}
