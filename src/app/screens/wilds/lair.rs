//! A lair, ready to read at the table.

use super::groups::to_the_fight;
use super::{for_players, hex_title, players_switch, taming};
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::{self, monster::stat_block};
use crate::app::screens::table::hoard;
use crate::app::widgets::{picker, prose};
use six_twenties::campaign::wilds::lair::{Lair, LairPart, LairState};
use six_twenties::content::library::Library;
use six_twenties::content::pack::EntryKind;
use six_twenties::engine::LairEdit;
use six_twenties::rules::encounter::LARGEST_BAND;
use six_twenties::rules::hex::HexNumber;

/// Goes on hiding secrets, if they are hidden now.
fn address(path: &str) -> Link {
    Link::parse(path).with("players", &if for_players() { "yes" } else { "" })
}

pub fn open_newest() {
    if let Some(newest) = campaign().region.newest_lair() {
        address::go(address("lair").with("id", &newest.id));
    }
}

pub fn line(lair: &Lair) -> Node {
    signpost(
        text(&address("lair").with("id", &lair.id)),
        text(&lair.monster.name),
        join!("{0} · {1}", lair.state, lair.site),
    )
}

pub fn add(hex: Option<HexNumber>) {
    dialog::edit(t!("Whose lair?"), String::new(), move |typed| {
        let monsters = picker::results(typed.clone(), &typed.value, EntryKind::Monster, &|found| {
            let make = Command::MakeLair {
                monster: found.entry.id().into(),
                hex,
            };
            Some(picker::choice_of(found, move || {
                store::act_then(make.clone(), open_newest)
            }))
        });
        let region = &campaign().region;
        let prepared = region.prepared.iter().filter(|_| hex.is_some());
        let drop = |lair: &Arc<Lair>| {
            button(t!("Prepared: {0}", lair.monster.name))
                .does(Command::MoveLair { lair: lair.id, hex })
        };
        stack()
            .kid(buttons().kids(prepared.map(drop)))
            .kid(monsters)
    });
}

pub fn prepared() -> Node {
    card(t!("Prepared lairs"))
        .kid(list().kids(campaign().region.prepared.iter().map(|lair| line(lair))))
        .kid(action(Icon::Lair, t!("Prepare a lair")).tap(|| add(None)))
}

pub fn view() -> Node {
    let found = link()
        .id("id")
        .and_then(|id| campaign().region.lair(id).ok());
    let Some((hex, lair)) = found.filter(|(_, lair)| address::audience().sees(lair.state)) else {
        return crate::app::screens::nowhere().when(for_players(), players_switch);
    };
    let place = hex.map_or(t!("Prepared"), |hex| {
        join!(
            "{0} ({1})",
            hex_title(hex),
            campaign().region.hex(hex).terrain
        )
    });
    let ways = row()
        .class("tools")
        .kid(link_button(
            text(&address("hexes")),
            Icon::Map,
            t!("Back to the map"),
        ))
        .kid(print_button())
        .kid(players_switch());
    let body = match for_players() {
        true => card(t!("Lair"))
            .kids([LairPart::Sign, LairPart::Site].map(|part| {
                caption(text(&part), "".into()).kid(tag("span", reading(&lair, part)))
            })),
        false => packs::with_basics(&|library| for_the_referee(&lair, hex, library)),
    };
    screen(t!("Lair: {0}", lair.monster.name))
        .kid(tag("p", join!("{0} · {1}", lair.state, place)).class("subtitle"))
        .kid(body)
        .kid(ways)
}

fn reading(lair: &Lair, part: LairPart) -> Text {
    match part {
        LairPart::Site => text(&lair.site),
        LairPart::Number => join!("{0} ×{1}", lair.monster.name, lair.number),
        LairPart::Leader if lair.leader.is_empty() => t!("None@leader"),
        LairPart::Leader => text(&lair.leader),
        LairPart::Young if lair.young == 0 => t!("None@leader"),
        LairPart::Young => t!("{0} young. {1}", lair.young, lair.brood),
        LairPart::Treasure => hoard::in_words(&lair.treasure),
        LairPart::Sign => text(&lair.sign),
        LairPart::Complication => text(&lair.complication),
    }
}

fn field<T: Clone + 'static>(
    lair: Id,
    value: T,
    edit: impl Fn(T) -> LairEdit + 'static,
) -> Form<T> {
    saving(value, move |value| Command::EditLair {
        lair,
        edit: edit(value),
    })
}

fn for_the_referee(lair: &Arc<Lair>, hex: Option<HexNumber>, library: &Library) -> Node {
    let (id, monster) = (lair.id, library.monster(&lair.monster.id));
    let part = |part: &LairPart| {
        let (part, reroll) = (
            *part,
            Command::RerollLair {
                lair: id,
                part: *part,
            },
        );
        let words = caption(text(&part), "".into()).kid(tag("span", reading(lair, part)));
        el("li")
            .kid(bare_button("whole").kid(words).tap(move || edit(id, part)))
            .kid(icon_button(Icon::Dice, t!("Re-roll: {0}", part)).writes(reroll))
    };
    let fighting = campaign()
        .fight
        .as_ref()
        .is_some_and(|fight| fight.lair == Some(id));
    let deeds = buttons()
        .when(lair.can_be_attacked() && !fighting, || {
            action(Icon::Fight, t!("Fight the occupants"))
                .primary()
                .does_then(Command::AttackLair { lair: id }, to_the_fight)
        })
        .when(fighting, || {
            link_button("#/fight".into(), Icon::Fight, t!("Back to the fight")).primary()
        })
        .when(fighting && lair.young > 0, || {
            button(t!("The young join in"))
                .does_then(Command::RouseYoung { lair: id }, to_the_fight)
        })
        .when(lair.state != LairState::Cleared && !fighting, || {
            button(t!("Cleared without a fight")).does(Command::ClearLair { lair: id })
        })
        .maybe(
            monster
                .as_ref()
                .ok()
                .filter(|_| lair.has_young_to_tame())
                .map(|monster| taming::button(monster, Some(id))),
        );
    let moved = Form::new(hex.map(|hex| hex.0), move |hex| {
        store::act(Command::MoveLair {
            lair: id,
            hex: hex.map(HexNumber),
        })
    });
    let keeping = fields()
        .class("tools")
        .kid(choice(t!("State"), field(id, lair.state, LairEdit::State)))
        .kid(optional_stepper(
            t!("Hex"),
            moved,
            HexNumber::FIRST.0..=HexNumber::LAST.0,
            HexNumber::FIRST.0,
        ))
        .kid(
            action(Icon::Bin, t!("Remove")).does_then(Command::RemoveLair { lair: id }, || {
                address::go(Link::parse("hexes"))
            }),
        );
    let story = stack()
        .kid(deeds)
        .kid(
            list()
                .class("parts")
                .kids(LairPart::VARIANTS.iter().map(part)),
        )
        .kid(hint(t!("Tap a part to edit it.")).class("tools"));
    let occupants =
        match (monster, library.charts()) {
            (Ok(monster), Ok(charts)) => {
                let young = monster.young(charts).ok().filter(|_| lair.young > 0);
                let others = lair
                    .has_leader()
                    .then(|| monster.leader(charts))
                    .into_iter()
                    .chain(young);
                card(text(&monster.name))
                    .kid(stat_block(&monster))
                    .kid(list().kids(
                        others.map(|other| {
                            entry(text(&other.name), library::monster::in_brief(&other))
                        }),
                    ))
                    .kid(match library.find(&monster.id) {
                        Ok(_) => link_button(
                            text(&library::address(&monster.id)),
                            Icon::Library,
                            t!("In the library"),
                        ),
                        Err(_) => stack()
                            .kid(hint(t!(
                                "It is no longer in the library, and is kept for this map."
                            )))
                            .kid(prose::prose(&monster.text)),
                    })
            }
            (Err(missing), _) | (_, Err(missing)) => {
                stack().kid(packs::status()).kid(alert(text(&missing)))
            }
        };
    columns().kid(story.kid(keeping)).kid(occupants)
}

fn edit(id: Id, part: LairPart) {
    dialog::open(text(&part), move || {
        let Ok((_, lair)) = campaign().region.lair(id) else {
            return nothing();
        };
        let prose = |words: &Words| {
            let words = field(id, words.clone(), move |words| LairEdit::Line {
                part,
                words,
            });
            paragraphs(text(&part), in_language(words)).class("unlabelled")
        };
        let count = |count: Form<i64>| stepper(t!("How many"), count, 0..=LARGEST_BAND);
        let entries = match part {
            LairPart::Site => prose(&lair.site),
            LairPart::Number => count(field(id, lair.number, LairEdit::Number)),
            LairPart::Leader => prose(&lair.leader),
            LairPart::Young => stack()
                .kid(count(field(id, lair.young, LairEdit::Young)))
                .kid(prose(&lair.brood)),
            LairPart::Treasure => hoard::editor(
                &lair.treasure,
                move |edit| Command::EditLair {
                    lair: id,
                    edit: LairEdit::Treasure(edit),
                },
                None,
            ),
            LairPart::Sign => prose(&lair.sign),
            LairPart::Complication => prose(&lair.complication),
        };
        stack()
            .kid(entries)
            .kid(button(t!("Done")).primary().tap(dialog::close))
    });
}
