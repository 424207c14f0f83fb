//! A lair, ready to read at the table.

use super::groups::to_the_fight;
use super::{for_players, hex_title, players_switch, taming};
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::{self, monster::stat_block};
use crate::app::screens::table::hoard;
use crate::app::widgets::picker;
use six_twenties::campaign::commands::lairs::Lairs;
use six_twenties::campaign::fight::LARGEST_BAND;
use six_twenties::campaign::wilds::hex::{HEX_NUMBERS, HexNumber};
use six_twenties::campaign::wilds::lair::{Lair, LairPart, LairState};
use six_twenties::content::library::Library;
use six_twenties::content::pack::EntryKind;

/// Goes on hiding secrets, if they are hidden now.
fn address(path: &str) -> Link {
    Link::parse(path).with("players", &if for_players() { "yes" } else { "" })
}

pub fn open_newest() {
    address::go(address("lair").with("id", &campaign().region.lairs_made));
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
            let make = Lairs::Make(found.entry.id().into(), hex).command();
            Some(picker::choice_of(found, move || store::act_then(make.clone(), open_newest)))
        });
        let region = &campaign().region;
        let prepared = region.prepared.iter().filter(|_| hex.is_some());
        let drop =
            |lair: &Rc<Lair>| button(t!("Prepared: {0}", lair.monster.name)).does(Lairs::Move(lair.id, hex).command());
        stack().kid(buttons().kids(prepared.map(drop))).kid(monsters)
    });
}

pub fn prepared() -> Node {
    card(t!("Prepared lairs"))
        .kid(list().kids(campaign().region.prepared.iter().map(|lair| line(lair))))
        .kid(action(Icon::Lair, t!("Prepare a lair")).tap(|| add(None)))
}

pub fn view() -> Node {
    let found = campaign().region.lair(*input::number("id", 0).value).ok();
    let Some((hex, lair)) = found.filter(|(_, lair)| !for_players() || lair.state != LairState::Hidden) else {
        return crate::app::screens::nowhere().when(for_players(), players_switch);
    };
    let place =
        hex.map_or(t!("Prepared"), |hex| join!("{0} ({1})", hex_title(hex), campaign().region.hex(hex).terrain));
    let ways = row()
        .class("tools")
        .kid(link_button(text(&address("hexes")), Icon::Map, t!("Back to the map")))
        .kid(print_button())
        .kid(players_switch());
    let body = match for_players() {
        true => card(t!("Lair")).kids(
            [LairPart::Sign, LairPart::Site]
                .map(|part| caption(text(&part), "".into()).kid(tag("span", reading(&lair, part)))),
        ),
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

fn form(lair: &Lair) -> Form<Lair> {
    Form::new(lair.clone(), |lair| store::write(Lairs::Rewrite(Box::new(lair)).command()))
}

fn for_the_referee(lair: &Rc<Lair>, hex: Option<HexNumber>, library: &Library) -> Node {
    let (id, form, monster) = (lair.id, form(lair), library.monster(&lair.monster.id));
    let part = |part: &LairPart| {
        let (part, reroll) = (*part, Lairs::Reroll(id, *part).command());
        let words = caption(text(&part), "".into()).kid(tag("span", reading(lair, part)));
        el("li")
            .kid(bare_button("whole").kid(words).tap(move || edit(id, part)))
            .kid(icon_button(Icon::Dice, t!("Re-roll: {0}", part)).tap(move || store::write(reroll.clone())))
    };
    let fighting = campaign().fight.as_ref().is_some_and(|fight| fight.lair == Some(id));
    let deeds = buttons()
        .when(lair.number > 0 && !fighting, || {
            action(Icon::Fight, t!("Fight the occupants"))
                .primary()
                .does_then(Lairs::Attack(id).command(), to_the_fight)
        })
        .when(fighting, || link_button("#/fight".into(), Icon::Fight, t!("Back to the fight")).primary())
        .when(fighting && lair.young > 0, || {
            button(t!("The young join in")).does_then(Lairs::RouseYoung(id).command(), to_the_fight)
        })
        .when(lair.state != LairState::Cleared && !fighting, || {
            button(t!("Cleared without a fight")).does(Lairs::Clear(id).command())
        })
        .maybe(
            monster
                .as_ref()
                .ok()
                .filter(|_| lair.young > 0 && lair.state != LairState::Hidden)
                .map(|monster| taming::button(monster, Some(id))),
        );
    let moved = Form::new(hex, move |hex| store::act(Lairs::Move(id, hex).command()));
    let keeping = fields()
        .class("tools")
        .kid(choice(t!("State"), part!(form.state)))
        .kid(optional_stepper(t!("Hex"), moved, HEX_NUMBERS, *HEX_NUMBERS.start()))
        .kid(
            action(Icon::Bin, t!("Remove"))
                .does_then(Lairs::Remove(id).command(), || address::go(Link::parse("hexes"))),
        );
    let story = stack()
        .kid(deeds)
        .kid(list().class("parts").kids(LairPart::ALL.iter().map(part)))
        .kid(hint(t!("Tap a part to edit it.")).class("tools"));
    let occupants = match (monster, library.charts()) {
        (Ok(monster), Ok(charts)) => {
            let young = monster.young(charts).ok().filter(|_| lair.young > 0);
            let others = lair.has_leader().then(|| monster.leader(charts)).into_iter().chain(young);
            card(text(&monster.name))
                .kid(stat_block(&monster))
                .kid(list().kids(others.map(|other| entry(text(&other.name), library::monster::in_brief(&other)))))
                .kid(link_button(text(&library::address(&monster.id)), Icon::Library, t!("In the library")))
        }
        (Err(missing), _) | (_, Err(missing)) => stack().kid(packs::status()).kid(alert(text(&missing))),
    };
    columns().kid(story.kid(keeping)).kid(occupants)
}

fn edit(id: Id, part: LairPart) {
    dialog::open(text(&part), move || {
        let Ok((_, lair)) = campaign().region.lair(id) else { return nothing() };
        let form = form(&lair);
        let prose = |words: Form<Words>| paragraphs(text(&part), in_language(words)).class("unlabelled");
        let count = |count: Form<i64>| stepper(t!("How many"), count, 0..=LARGEST_BAND);
        let entries = match part {
            LairPart::Site => prose(part!(form.site)),
            LairPart::Number => count(part!(form.number)),
            LairPart::Leader => prose(part!(form.leader)),
            LairPart::Young => stack().kid(count(part!(form.young))).kid(prose(part!(form.brood))),
            LairPart::Treasure => hoard::editor(&part!(form.treasure), None),
            LairPart::Sign => prose(part!(form.sign)),
            LairPart::Complication => prose(part!(form.complication)),
        };
        stack().kid(entries).kid(button(t!("Done")).primary().tap(dialog::close))
    });
}
