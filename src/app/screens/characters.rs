//! The list of characters.

use super::{create, settings::backup, sheet};
use crate::app::browser::offline;
use crate::app::data::{self, Data};
use crate::app::prelude::*;
use crate::app::{later, packs};
use six_twenties::engine::Example;
use six_twenties::units::{Level, json};

pub fn view() -> Node {
    let campaign = campaign();
    let empty = campaign.characters.is_empty();
    screen(t!("Characters"))
        .kid(if empty {
            welcome()
        } else {
            el("ul")
                .class("columns roster")
                .kids(campaign.characters.iter().map(|each| summary(each)))
        })
        .kid(
            buttons()
                .kid(create::typed(
                    action(Icon::Edit, t!("Type in a character")),
                    Character::default(),
                ))
                .kid(create::in_one_tap(
                    t!("Roll a character"),
                    None,
                    Level::FIRST,
                ))
                .kid(action(Icon::Add, t!("More ways")).tap(create::more_ways))
                .kid(action(Icon::Upload, t!("Import")).tap(later::import)),
        )
        .when(!store::save().others.is_empty(), || {
            hint(t!(
                "Campaign: {0}. ",
                super::table::campaigns::name(&campaign)
            ))
            .kid(anchor("#/party".into(), t!("Open another")))
        })
        .when(!empty, || {
            hint(join!("{0} ", backup::age())).kid(
                bare_button("inline-roll")
                    .say(t!("Back up"))
                    .tap(backup::export),
            )
        })
        .when(offline::installable().get(), install)
        .kid(super::bin::view())
}

fn welcome() -> Node {
    signal!(example: Data<Vec<Example>> = Data::Unasked);
    let party = data::load(example(), "data/example-party.json", json::read);
    let open = party.map(|party| {
        packs::with_basics(&|_| {
            action(Icon::Party, t!("Open the example party"))
                .primary()
                .does(Command::AddExamples {
                    examples: party.clone(),
                })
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
        .kid(tag(
            "small",
            t!("AC {0}", armour_class(character.armour_class(&rules))),
        ));
    let head = row()
        .kid(caption(sheet::name(character), sheet::calling(character)).class("titled"))
        .kid(numbers);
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
    notice(t!("Install the app to keep it on your home screen."))
        .kid(action(Icon::Download, t!("Install")).tap(accept))
}
