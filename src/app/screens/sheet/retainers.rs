//! A character's retainers, and a retainer's own terms.

use super::{address, calling, form, name, stats};
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::campaign::character::Retainer;
use six_twenties::campaign::commands::creation::Create;
use six_twenties::campaign::commands::exploring::{Explore, PayWage};
use six_twenties::campaign::stats::Stat;

pub fn view(character: &Rc<Character>) -> Node {
    let campaign = campaign();
    let hired = campaign.retainers(character.id).map(|retainer| {
        let terms = retainer.retainer.clone().unwrap_or_default();
        let detail = t!("{0} · {1} gp a day · loyalty {2}", calling(retainer), terms.wage, terms.loyalty);
        stack()
            .kid(list().kid(signpost(text(&address(retainer.id)), name(retainer), detail)))
            .kid(dealings(retainer.id))
    });
    let hire = Create { class: None, level: 1, employer: Some(character.id) }.command();
    let most = button(t!("Up to {0}", character.stat(Stat::MostRetainers, &rules())));
    let hiring = buttons()
        .kid(packs::with_basics(&|_| action(Icon::Add, t!("Hire a retainer")).does(hire.clone())))
        .kid(stats::explained(most, character, Stat::MostRetainers));
    card(t!("Retainers")).kids(hired).kid(hiring).kid(service(character))
}

fn dealings(id: Id) -> Node {
    buttons()
        .kid(button(t!("Pay a day’s wage")).does(PayWage(id).command()))
        .kid(button(t!("Test loyalty")).does(Explore::TestLoyalty.by(id)))
}

fn service(character: &Rc<Character>) -> Node {
    let (campaign, form) = (campaign(), form(character));
    let employers: Vec<Rc<Character>> =
        campaign.characters.iter().filter(|each| each.id != character.id).cloned().collect();
    let options = [t!("Nobody")].into_iter().chain(employers.iter().map(|each| name(each))).collect();
    let chosen =
        employers.iter().position(|each| character.retainer.as_ref().is_some_and(|terms| terms.employer == each.id));
    let engage = move |character: &mut Character, place: usize| {
        let terms = character.retainer.take().unwrap_or(Retainer { wage: 1, loyalty: 7, employer: 0 });
        character.retainer = place.checked_sub(1).map(|place| Retainer { employer: employers[place].id, ..terms });
    };
    let terms = character.retainer.clone().map(|terms| {
        let terms = form.part(terms, |character, terms| character.retainer = Some(terms));
        let entries = fields().kid(number(t!("Wage (gp a day)"), part!(terms.wage), AMOUNT)).kid(number(
            t!("Loyalty"),
            part!(terms.loyalty),
            0..=12,
        ));
        stack().kid(entries).kid(dealings(character.id))
    });
    stack()
        .kid(select(
            t!("In the service of"),
            options,
            form.through(chosen.map_or(0, |place| place + 1), Rc::new(engage)),
        ))
        .maybe(terms)
}
