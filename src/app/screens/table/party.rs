//! Everyone on one screen, changed in place.

use super::{campaigns, conditions, hoard};
use crate::app::prelude::*;
use crate::app::screens::sheet::{self, vitals};
use crate::app::widgets::keypad;
use six_twenties::campaign::fight::Fighter;
use six_twenties::engine::Edit;

pub fn view() -> Node {
    let campaign = campaign();
    let share = || {
        keypad::ask_number(
            t!("Share XP"),
            t!("Share@divide"),
            Rc::new(|xp| store::act(Command::ShareXp { xp })),
        )
    };
    let members = card(t!("Marching order"))
        .kid(
            list().class("members").kids(
                campaign
                    .characters
                    .iter()
                    .map(|character| member(character)),
            ),
        )
        .kid(
            buttons()
                .kid(button(t!("Share XP")).tap(share))
                .kid(print_button()),
        )
        .kid(hint(t!(
            "A retainer takes half a share of XP and treasure."
        )));
    let members = if campaign.characters.is_empty() {
        super::nobody()
    } else {
        members
    };
    super::page(t!("Party")).kid(
        columns()
            .kid(members)
            .kid(stack().kid(hoard::view()).kid(campaigns::view())),
    )
}

pub fn summary(character: &Character) -> Text {
    let target = character.target(&rules());
    let points = sheet::spell_points(character);
    listed(
        &[
            t!("AC {0}", armour_class(character.armour_class(&rules()))),
            t!("crit {0}", critical_range(target.critical_from)),
            points,
        ],
        " · ",
    )
}

fn member(character: &Character) -> Node {
    let (id, name) = (character.id, sheet::name(character));
    let hit_points = span(
        "tally",
        join!(
            "{0}/{1}",
            character.hit_points.current,
            character.maximum(&rules())
        ),
    );
    let who = bare_button("whole")
        .kid(caption(name, summary(character)).kid(vitals::conditions(character)))
        .kid(hit_points);
    el("li")
        .kid(who.tap(move || open(id)))
        .kids(vitals::change_icons(character))
}

/// All that the party screen has no room for.
pub fn open(id: Id) {
    let title = campaign()
        .character(id)
        .map_or("".into(), |character| sheet::name(character));
    sheet::open_on(id, title, move |character| {
        let (left, pool) = character.points(&rules());
        let points = sheet::field(character, left, Edit::PointsLeft);
        let tools = buttons()
            .kid(link_button(
                text(&sheet::address(id)),
                Icon::Edit,
                t!("Open the sheet"),
            ))
            .kid(action(Icon::Up, t!("Step forward")).does_here(Command::StepForward { who: id }));
        stack()
            .kid(vitals::view(character))
            .kid(sheet::stats::defence(character))
            .when(character.class.casting.uses_points(), || {
                stepper(t!("Spell points"), points, 0..=pool)
            })
            .kid(conditions::effects(
                Fighter::Character(id),
                &character.life.conditions,
            ))
            .kid(conditions::afflictions(character))
            .kid(tools)
    });
}
