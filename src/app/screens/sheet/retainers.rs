//! A character's retainers, and a retainer's own terms.

use super::{address, calling, field, name, stats};
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::campaign::stat::Stat;
use six_twenties::engine::Edit;
use six_twenties::units::{Gold, Level};

pub fn view(character: &Arc<Character>) -> Node {
    let campaign = campaign();
    let hired = campaign.retainers(character.id).map(|retainer| {
        let terms = retainer.retainer.clone().unwrap_or_default();
        let detail = t!(
            "{0} · {1} gp a day · loyalty {2}",
            calling(retainer),
            terms.wage,
            terms.loyalty
        );
        stack()
            .kid(list().kid(signpost(
                text(&address(retainer.id)),
                name(retainer),
                detail,
            )))
            .kid(dealings(retainer.id))
    });
    let hire = Command::Hire {
        employer: character.id,
        level: Level::FIRST,
    };
    let most = button(t!(
        "Up to {0}",
        character.stat(Stat::MostRetainers, &rules())
    ));
    let hiring = buttons()
        .kid(packs::with_basics(&|_| {
            action(Icon::Add, t!("Hire a retainer")).does(hire.clone())
        }))
        .kid(stats::explained(most, character, Stat::MostRetainers));
    card(t!("Retainers"))
        .kids(hired)
        .kid(hiring)
        .kid(service(character))
}

fn dealings(id: Id) -> Node {
    buttons()
        .kid(button(t!("Pay a day’s wage")).does(Command::PayWage { retainer: id }))
        .kid(button(t!("Test loyalty")).does(Command::TestLoyalty { retainer: id }))
}

fn service(character: &Arc<Character>) -> Node {
    let (campaign, who) = (campaign(), character.id);
    let employers: Vec<Arc<Character>> = campaign
        .characters
        .iter()
        .filter(|each| each.id != character.id)
        .cloned()
        .collect();
    let options = [t!("Nobody")]
        .into_iter()
        .chain(employers.iter().map(|each| name(each)))
        .collect();
    let chosen = employers
        .iter()
        .position(|each| character.works_for(each.id));
    let engage = move |place: usize| Command::Employ {
        who,
        employer: place.checked_sub(1).map(|place| employers[place].id),
    };
    let terms = character.retainer.as_ref().map(|terms| {
        let entries = fields()
            .kid(number(
                t!("Wage (gp a day)"),
                field(character, terms.wage.0, |wage| Edit::Wage(Gold(wage))),
                AMOUNT,
            ))
            .kid(number(
                t!("Loyalty"),
                field(character, terms.loyalty, Edit::Loyalty),
                0..=12,
            ));
        stack().kid(entries).kid(dealings(character.id))
    });
    stack()
        .kid(select(
            t!("In the service of"),
            options,
            saving(chosen.map_or(0, |place| place + 1), engage),
        ))
        .maybe(terms)
}
