use super::calculator;
use crate::app::prelude::*;
use six_twenties::analysis::search::Search;
use six_twenties::rules::wilderness::{MOST_GROUPS, Terrain, Wilderness};

/// Carries the campaign's own figures, where they are not the usual ones.
pub fn of(terrain: Terrain, groups: usize, aerial: bool) -> Link {
    let link = Link::parse("search")
        .with("terrain", &terrain.id())
        .with("groups", &groups);
    let link = link.with("aerial", &if aerial { "yes" } else { "no" });
    match rules().wilderness.land(terrain) {
        land if land == Wilderness::default().land(terrain) => link,
        land => link
            .with("target", &land.search_target(aerial))
            .with("encounter", &land.encounter),
    }
}

pub fn view() -> Node {
    let inputs = fields()
        .kid(menu(t!("Terrain"), input::term("terrain", Terrain::Clear)))
        .kid(toggle(t!("From the air"), input::yes("aerial", false)))
        .kid(stepper(
            t!("Groups"),
            input::number("groups", 1),
            1..=MOST_GROUPS as i64,
        ))
        .kid(stepper(t!("Watches"), input::number("watches", 3), 1..=90))
        .kid(optional_stepper(
            t!("Another target on d20"),
            input::optional("target"),
            1..=21,
            17,
        ))
        .kid(optional_stepper(
            t!("Another encounter in 12"),
            input::optional("encounter"),
            0..=12,
            2,
        ));
    calculator(
        t!("Searching a hex"),
        |_| None,
        inputs,
        Search::read(&link()).map(|search| (search.figures(), comparison(&search))),
    )
}

fn comparison(search: &Search) -> Node {
    let line = |groups: i64| {
        let figures = Search { groups, ..*search }.figures();
        vec![
            text(&groups),
            chance(&figures[0].1),
            chance(&figures[1].1),
            decimal(&figures[2].1),
        ]
    };
    let head = [
        t!("Groups"),
        t!("Finds a lair"),
        t!("Meets something"),
        t!("Mean"),
    ];
    card(t!("Together or apart?"))
        .kid(table(&head, (1..=search.groups.max(4)).map(line).collect()))
        .kid(hint(t!("Each watch, each group needs {0} on a d20, and meets something {1} {1:time|times} in 12. The hex is taken to have a lair. The procedure is ours.", search.target, search.encounter)))
}
