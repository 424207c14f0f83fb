//! The list of characters, and the bin.

use super::{create, settings::backup, sheet};
use crate::app::browser::offline;
use crate::app::data::{self, Data};
use crate::app::later;
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::campaign::commands::creation::{Example, OpenExamples};
use six_twenties::campaign::commands::roster::Roster;

use six_twenties::campaign::stats::Stat;

use six_twenties::save::json;

pub fn view() -> Node {
    let campaign = campaign();
    let empty = campaign.characters.is_empty();
    screen(t!("Characters"))
        .kid(if empty {
            welcome()
        } else {
            el("ul").class("columns roster").kids(campaign.characters.iter().map(|each| summary(each)))
        })
        .kid(
            buttons()
                .kid(create::typed(action(Icon::Edit, t!("Type in a character")), Character::default()))
                .kid(create::in_one_tap(t!("Roll a character"), None, 1))
                .kid(action(Icon::Add, t!("More ways")).tap(create::more_ways))
                .kid(action(Icon::Upload, t!("Import")).tap(later::import)),
        )
        .when(!store::save().shelved.is_empty(), || {
            hint(t!("Campaign: {0}. ", super::table::campaigns::name(&campaign)))
                .kid(anchor("#/party".into(), t!("Open another")))
        })
        .when(!empty, || {
            hint(join!("{0} ", backup::age())).kid(bare_button("inline-roll").say(t!("Back up")).tap(backup::export))
        })
        .when(offline::installable().get(), install)
        .when(!campaign.bin.is_empty(), || bin(&campaign.bin))
}

fn welcome() -> Node {
    signal!(example: Data<Vec<Example>> = Data::Unasked);
    let party = data::load(example(), "data/example-party.json", json::read);
    let open = party.map(|party| {
        packs::with_basics(&|_| {
            action(Icon::Party, t!("Open the example party")).primary().does(OpenExamples(party.clone()).command())
        })
    });
    div("welcome")
        .kid(el("img").set("src", "icon.svg").set("alt", ""))
        .kid(tag("p", t!("A table companion for old-school D&D. It keeps your characters and does the sums of the house rules, with or without a signal.")))
        .kid(open.unwrap_or_else(|waiting| waiting))
}

fn summary(character: &Character) -> Node {
    let rules = rules();
    let (current, maximum) = (character.hit_points.current, character.maximum(&rules));
    let numbers = el("span")
        .class("caption numbers")
        .kid(tag("b", t!("{0}/{1} HP", current, maximum)))
        .kid(tag("small", t!("AC {0}", armour_class(character.stat(Stat::ArmourClass, &rules)))));
    let head = row().kid(caption(sheet::name(character), sheet::calling(character)).class("titled")).kid(numbers);
    el("li").kid(
        el("a")
            .class("card")
            .attr("href", text(&sheet::address(character.id)))
            .kid(head)
            .kid(gauge(current, maximum))
            .kid(sheet::conditions(character)),
    )
}

fn install() -> Node {
    let accept = || {
        offline::installable().set(false);
        offline::install();
    };
    notice(t!("Install the app to keep it on your home screen.")).kid(action(Icon::Download, t!("Install")).tap(accept))
}

fn bin(binned: &[Rc<Character>]) -> Node {
    let line = |(place, character): (usize, &Rc<Character>)| {
        entry(sheet::name(character), sheet::calling(character))
            .kid(button(t!("Restore")).does(Roster::Restore(place).command()))
            .kid(
                icon_button(Icon::Bin, t!("Delete {0} for good", sheet::name(character)))
                    .does(Roster::Destroy(place).command()),
            )
    };
    fold(t!("Bin ({0})", binned.len())).kid(list().kids(binned.iter().enumerate().map(line)))
}
