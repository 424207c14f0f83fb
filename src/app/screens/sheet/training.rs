//! The ways to train, side by side, with their odds in view before any gold is paid.

use super::stats::stat_tile;
use crate::app::prelude::*;
use six_twenties::analysis::training::{Plan, plans};
use six_twenties::campaign::life::Course;
use six_twenties::campaign::stat::Stat;
use six_twenties::rules::training::{Offer, Way};
use six_twenties::units::Gold;

use crate::app::screens::table::clock;
use crate::app::widgets::{chart::Chart, figures::figures, keypad};

pub fn view(character: &Arc<Character>) -> Node {
    let rules = rules();
    let begin = |offer: &Offer| {
        let label = if offer.fee == Gold::ZERO {
            t!("Level up")
        } else {
            t!("Pay {0} gp", offer.fee)
        };
        button(label.clone())
            .label(join!("{0}: {1}", label, offer.way))
            .primary()
            .does_then(
                Command::Train {
                    who: character.id,
                    way: offer.way,
                },
                crate::app::browser::page::arrive,
            )
    };
    let offers = plans(&character.pupil(&rules), &rules).map(|mut courses| {
        courses.retain(|course| rules.training || course.offer.way == Way::Untrained);
        comparison(&courses, &begin)
    });
    stack()
        .kid(experience(character))
        .kid(character.life.course.as_ref().map_or_else(
            || clock::activity(t!("Spends the days"), character),
            |course| under_way(character, course),
        ))
        .kid(hint(t!(
            "Choose how to reach level {0}. There is {1} to spend.",
            character.level.next(),
            coins(character.purse.worth())
        )))
        .kid(offers.unwrap_or_else(|refusal| alert(text(&refusal))))
}

fn under_way(character: &Character, course: &Course) -> Node {
    let (id, left) = (character.id, course.left);
    let choices = buttons()
        .kid(
            action(Icon::Clock, t!("Let the days pass"))
                .primary()
                .tap(move || clock::propose(left)),
        )
        .kid(button(t!("Finish at once")).does(Command::FinishTraining { who: id }))
        .kid(button(t!("Abandon")).does(Command::AbandonTraining { who: id }));
    card(t!("In training"))
        .kid(tag("p", clock::progress(character)))
        .kid(gauge((course.length - course.left).0, course.length.0))
        .kid(clock::activity(t!("Spends the days"), character))
        .kid(hint(t!(
            "Sickness, a healing wound or an adventure pauses it. The dice are rolled at the end."
        )))
        .kid(choices)
}

fn experience(character: &Character) -> Node {
    let id = character.id;
    let earn = move || {
        keypad::ask_number(
            t!("Earn XP"),
            t!("Earn"),
            Rc::new(move |xp| store::act(Command::EarnXp { who: id, xp })),
        )
    };
    div("tiles")
        .kid(tile(t!("Earn XP"), text(&character.xp)).tap(earn))
        .kid(stat_tile(
            if character.can_level_up(&rules()) {
                t!("Reached")
            } else {
                t!("Next level at")
            },
            character,
            Stat::NextXp,
        ))
        .kid(stat_tile(t!("XP bonus (%)"), character, Stat::XpBonus))
}

pub fn comparison(courses: &[Plan], begin: &dyn Fn(&Offer) -> Node) -> Node {
    let plain = &courses[0].prospect.odds;
    let course = |Plan {
                      offer,
                      prospect,
                      figures: results,
                  }: &Plan| {
        let mut chart = Chart::of(text(&offer.way), &prospect.odds);
        let roll = if offer.way == Way::Intensive {
            t!("Re-roll all: {0}, kept if higher", offer.roll.to_string())
        } else {
            chart.span = (plain.min(), plain.max());
            t!("Next level: {0}", offer.roll.to_string())
        };
        let offered = offer
            .futile
            .as_ref()
            .map_or_else(|| begin(offer), |futile| hint(t!("Not sold. {0}", *futile)));
        card(text(&offer.way))
            .kid(hint(roll))
            .kid(figures(results))
            .kid(chart.node())
            .kid(offered)
    };
    div("courses").kids(courses.iter().map(course))
}
