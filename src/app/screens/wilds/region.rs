//! Beginning a map, painting it and stocking it.

use super::drawing::swatch;
use crate::app::prelude::*;
use crate::app::screens::library::homebrew;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::Entry;
use six_twenties::engine::{Blueprint, Brush};
use six_twenties::rules::hex::LONGEST_SIDE;
use six_twenties::rules::wilderness::{Settlement, Terrain};

signal!(pub brush: Brush = Brush { terrain: Some(Terrain::Woods), ..Brush::default() });

fn sides(width: Form<i64>, height: Form<i64>) -> Node {
    fields()
        .kid(stepper(t!("Columns"), width, 1..=LONGEST_SIDE))
        .kid(stepper(t!("Rows"), height, 1..=LONGEST_SIDE))
}

pub fn new_map() -> Node {
    signal!(draft: (i64, i64, i64) = (16, 12, (store::seed() % 10_000) as i64));
    let form = Form::of(&draft());
    let (width, height, seed) = *form.value;
    let begin = |label: Text, seed: Option<u64>| {
        button(label).does(Command::NewMap {
            blueprint: Blueprint {
                width,
                height,
                seed,
            },
        })
    };
    stack()
        .kid(sides(part!(form.0), part!(form.1)).kid(number(t!("Seed"), part!(form.2), FORTUNE)))
        .kid(hint(t!("The same seed gives the same land.")))
        .kid(
            buttons()
                .kid(begin(t!("Generate a region"), Some(seed as u64)).primary())
                .kid(begin(t!("Start blank"), None)),
        )
}

pub fn palette() -> Node {
    let form = Form::of(&brush());
    let pot = |label: Text, terrain: Option<Terrain>, settlement: Option<Settlement>| {
        let (held, pot) = (
            *form.value,
            Brush {
                terrain,
                settlement,
                ..*form.value
            },
        );
        bare_button("chip")
            .pressed((held.terrain, held.settlement) == (terrain, settlement))
            .maybe(terrain.map(swatch))
            .say(label)
            .tap(move || brush().set(pot))
    };
    let reach = form.part(form.value.reach as usize, |brush, reach| {
        brush.reach = reach as i64
    });
    let sizes = [1i64, 7, 19]
        .map(|hexes| t!("{0} {0:hex|hexes}", hexes))
        .into();
    stack()
        .kid(
            buttons().kids(
                Terrain::VARIANTS
                    .iter()
                    .map(|terrain| pot(text(terrain), Some(*terrain), None)),
            ),
        )
        .kid(
            buttons().kids(
                Settlement::VARIANTS
                    .iter()
                    .map(|settlement| pot(text(settlement), None, Some(*settlement))),
            ),
        )
        .kid(segments(t!("A tap paints"), sizes, reach))
}

pub fn tools() -> Node {
    let region = &campaign().region;
    let workshop = action(Icon::Edit, t!("Monster workshop"))
        .tap(|| homebrew::create(Entry::Monster(Arc::new(Monster::plain()))));
    if !region.has_map() {
        return workshop;
    }
    let size = saving((region.width, region.height), |(width, height)| {
        Command::ResizeMap { width, height }
    });
    let unstocked = region.unstocked().count();
    let stock =
        || action(Icon::Dice, t!("Stock {0} {0:hex|hexes}", unstocked)).does(Command::StockTheRest);
    let replace = || {
        dialog::open(t!("A new map"), || {
            stack().kid(notice(t!("This map and its lairs go to the bin, on the Characters screen. Prepared lairs stay."))).kid(new_map())
        })
    };
    card(t!("Region"))
        .kid(sides(part!(size.0), part!(size.1)))
        .kid(
            buttons()
                .when(unstocked > 0, stock)
                .kid(action(Icon::Map, t!("A new map")).tap(replace))
                .kid(workshop),
        )
        .kid(hint(t!(
            "A hex that is not stocked yet stocks itself when it is first searched."
        )))
}
