//! Taking something in: nothing changes until its preview is accepted.

use super::sharing;
use crate::app::browser::{files, offline, page};
use crate::app::prelude::*;
use six_twenties::campaign::save::Save;
use six_twenties::content::pack::Pack;
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::export::{Export, text_of};
use six_twenties::units::GameTime;

use crate::app::screens::sheet;
use crate::app::screens::table::campaigns;
use crate::app::widgets::picker::entry_name;

pub fn ways() -> Node {
    buttons()
        .kid(picker())
        .kid(action(Icon::Edit, t!("Paste a link or text")).tap(paste))
}

/// It takes any type of file, since iOS greys out files when a picker filters.
fn picker() -> Node {
    let picked = |event: &web_sys::Event| {
        let read = |bytes: Option<Vec<u8>>| match bytes.map(|bytes| text_of(&bytes)) {
            Some(Ok(text)) => preview(&text),
            Some(Err(error)) => store::refuse(&error),
            None => store::refuse(&t!("The file could not be read.")),
        };
        files::read_picked(event, read).unwrap_or_else(|error| store::refuse(&error));
    };
    el("label")
        .class("button")
        .kid(Icon::Upload.node())
        .say(t!("Import a file"))
        .kid(
            el("input")
                .set("type", "file")
                .class("unseen")
                .on("change", Rc::new(picked)),
        )
}

fn paste() {
    dialog::edit(t!("Paste a link or text"), String::new(), |form| {
        let pasted = form.value.clone();
        stack()
            .kid(paragraphs(t!("Link or exported text"), form))
            .kid(
                button(t!("Preview"))
                    .primary()
                    .tap(move || preview(&pasted)),
            )
    });
}

fn read(text: &str) -> Result<Export, ImportError> {
    let export = Export::read(text)?;
    export.check_fits_beside(&store::save())?;
    Ok(export)
}

fn preview(text: &str) {
    match read(text) {
        Ok(export) => dialog::open(t!("Import"), move || offer(&export)),
        Err(refusal) => match text.trim().split_once("#/") {
            // A link to a calculator, which would otherwise open outside the installed app.
            Some((site, screen)) if refusal == ImportError::NotOurs && site.starts_with("http") => {
                address::go(Link::parse(screen))
            }
            _ => store::refuse(&refusal),
        },
    }
}

/// Where a share link leads.
pub fn view() -> Node {
    let link = link();
    let arrival = link.get("data").map(|_| read(&link.to_string()));
    let body = match arrival {
        Some(Ok(export)) => offer(&export).when(offline::needs_home_screen(), || {
            notice(t!("If you have installed the app, it keeps its own characters. Copy this link, and paste it there under Import."))
                .kid(action(Icon::Copy, t!("Copy the link")).tap(|| sharing::copy(&page::whole_address(&self::link().to_string()))))
        }),
        Some(Err(refusal)) => stack().kid(alert(text(&refusal))).kid(ways()),
        None => ways(),
    };
    screen(t!("Import")).kid(body)
}

fn offer(export: &Export) -> Node {
    match export {
        Export::Backup(save) => backup(save),
        Export::Salvage { save, harms } => stack()
            .kid(alert(join!(
                "{0} {1}",
                t!("This comes from a damaged save."),
                harms
            )))
            .kid(backup(save)),
        Export::Character {
            character: arrival,
            left,
        } => character(arrival, *left),
        Export::Pack(arrival) => pack(arrival),
        Export::Rules(arrival) => stack()
            .kid(tag(
                "p",
                t!("These house rules would replace this campaign’s:"),
            ))
            .kid(super::house_rules::handout(arrival))
            .kid(
                accept(
                    t!("Use these rules"),
                    Command::ReplaceRules {
                        rules: arrival.clone(),
                    },
                )
                .primary(),
            ),
    }
    .kid(hint(t!(
        "Whatever this replaces goes to the bin, on the Characters screen."
    )))
}

fn accept(label: Text, command: Command) -> Node {
    button(label).does_then(command, || address::go(Link::default()))
}

fn backup(backup: &Arc<Save>) -> Node {
    let characters = backup.campaigns().flat_map(|campaign| &campaign.characters);
    let blank = store::save().is_blank();
    let held = backup
        .campaigns()
        .map(|campaign| join!("{0} ({1})", campaigns::name(campaign), date(campaign.time)));
    let held: Vec<Text> = held
        .chain(backup.homebrew.packs.iter().map(|pack| text(&pack.name)))
        .collect();
    stack()
        .kid(tag(
            "p",
            t!(
                "This backup holds {0} {0:character|characters}.",
                characters.clone().count()
            ),
        ))
        .kid(hint(listed(&held, " · ")))
        .kid(
            list().kids(
                characters
                    .take(50)
                    .map(|character| entry(sheet::name(character), sheet::calling(character))),
            ),
        )
        .when(!blank, || {
            accept(
                t!("Add it as another campaign"),
                Command::AddBackup {
                    backup: backup.clone(),
                },
            )
            .primary()
        })
        .kid(
            button(t!("Replace everything here"))
                .does_then(
                    Command::ReplaceEverything {
                        backup: backup.clone(),
                    },
                    || {
                        super::backup::mark_as_restored();
                        address::go(Link::default())
                    },
                )
                .class_if(blank, "primary"),
        )
}

fn character(arrival: &Arc<Character>, left: GameTime) -> Node {
    let campaign = campaign();
    let describe = |label: Text, character: &Character| {
        let hit_points = t!(
            "{0}/{1} HP",
            character.hit_points.current,
            character.maximum(&campaign.rules)
        );
        entry(
            join!("{0}: {1}", label, sheet::name(character)),
            listed(
                &[
                    sheet::calling(character),
                    hit_points,
                    t!("{0} XP", character.xp),
                ],
                " · ",
            ),
        )
    };
    let known = campaign.same_person(arrival);
    let import = |replacing| Command::ImportCharacter {
        character: arrival.clone(),
        left,
        replacing,
    };
    stack()
        .kid(
            list()
                .kid(describe(t!("Arriving"), arrival))
                .kids(known.map(|known| describe(t!("Already here"), known))),
        )
        .maybe(known.map(|known| accept(t!("Replace the one here"), import(Some(known.id)))))
        .kid(
            accept(
                if known.is_some() {
                    t!("Keep both")
                } else {
                    t!("Add to the party")
                },
                import(None),
            )
            .primary(),
        )
}

fn pack(pack: &Arc<Pack>) -> Node {
    let (entries, known) = (
        pack.entries(),
        store::save().homebrew.pack(&pack.id).cloned(),
    );
    let add = |label: Text, replace: bool| {
        button(label).does_then(
            Command::ImportPack {
                pack: pack.clone(),
                replace,
            },
            || address::go(Link::parse("library")),
        )
    };
    stack()
        .kid(tag(
            "p",
            t!(
                "The pack {0} holds {1} {1:entry|entries}.",
                pack.name,
                entries.len()
            ),
        ))
        .kid(
            list().kids(
                entries
                    .iter()
                    .take(20)
                    .map(|each| entry(entry_name(each), text(&each.kind()))),
            ),
        )
        .maybe(known.as_ref().map(|known| {
            hint(t!(
                "It is a version of “{0}”, which has {1} {1:entry|entries} here.",
                known.name,
                known.entries().len()
            ))
        }))
        .when(known.is_some(), || add(t!("Replace the one here"), true))
        .kid(
            add(
                if known.is_some() {
                    t!("Keep both")
                } else {
                    t!("Add to the library")
                },
                false,
            )
            .primary(),
        )
}
