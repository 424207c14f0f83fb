//! The two sides. A fighter's sword leads to the choice of target.

use super::{clash, conditions, party};
use crate::app::prelude::*;
use crate::app::screens::library::monster::{stat_block, warnings};
use crate::app::screens::sheet::{self, vitals};
use crate::app::widgets::prose::prose;
use six_twenties::campaign::commands::fight::Fighting;
use six_twenties::campaign::commands::taming::Unleash;
use six_twenties::campaign::fight::{Band, Fight, Fighter, Side};

pub fn sides(fight: &Fight) -> [Node; 2] {
    let campaign = campaign();
    let member = |character: &Rc<Character>| {
        let id = character.id;
        let who = caption(sheet::name(character), party::summary(character)).kid(vitals::conditions(character));
        fighter_row(
            Fighter::Character(id),
            who,
            (character.hit_points.current, character.maximum(&campaign.rules)),
            Box::new(move || party::open(id)),
        )
    };
    let mut reserves =
        buttons().when(!fight.absent.is_empty(), || button(t!("The others arrive")).does(Fighting::Rally.command()));
    for character in campaign.present() {
        for (place, companion) in character.companions.iter().enumerate() {
            let waiting = !companion.dead && fight.bands.iter().all(|band| band.companion != Some(companion.birthmark));
            reserves = reserves.when(waiting, || {
                action(Icon::Companion, t!("Bring in {0}", companion.called()))
                    .does(Unleash(character.id, place).command())
            });
        }
    }
    let party = card(t!("Party")).kid(list().class("members").kids(campaign.present().map(member))).kid(reserves);
    let bands = |side: Side| {
        fight
            .bands
            .iter()
            .enumerate()
            .filter(move |(_, each)| each.side() == side)
            .map(|(place, each)| band(place, each))
    };
    [stack().kid(party).kids(bands(Side::Party)), stack().kids(bands(Side::Monsters))]
}

fn fighter_row(fighter: Fighter, who: Node, (current, maximum): (i64, i64), open: Box<dyn Fn()>) -> Node {
    let campaign = campaign();
    let name = campaign.name_of(fighter).unwrap_or_default();
    let sword =
        || icon_button(Icon::Attack, t!("{0} attacks", name)).class("boxed").tap(move || clash::choose_target(fighter));
    let who = bare_button("whole").kid(who).kid(span("tally", join!("{0}/{1}", current, maximum))).tap(open);
    el("li").class_if(current == 0, "down").kid(who).when(current > 0, sword)
}

fn band(place: usize, band: &Band) -> Node {
    let (campaign, monster) = (campaign(), &band.monster);
    let members = band.members.iter().enumerate().map(|(member, foe)| {
        let fighter = Fighter::Foe(place, member);
        let effects = el("span").class("badges").kids(foe.effects.iter().map(conditions::effect_badge));
        let who = caption(text(&campaign.name_of(fighter).unwrap_or_default()), "".into()).kid(effects);
        fighter_row(fighter, who, (foe.hit_points, foe.maximum), Box::new(move || open(place, member)))
    });
    let facts = listed(
        &[
            t!("AC {0}", armour_class(monster.ac)),
            t!("crit {0}", critical_range(monster.target(&campaign.rules).critical_from)),
        ],
        " · ",
    );
    let head = row()
        .kid(
            caption(facts, "".into()).kid(
                warnings(monster)
                    .when(band.side() == Side::Party, || badge(t!("Ally")).class("strong"))
                    .when(band.shaken, || badge(t!("Morale is due")))
                    .when(band.fled, || badge(t!("Routed")).class("strong")),
            ),
        )
        .kid(
            button(t!("Morale {0}", monster.morale))
                .class_if(band.shaken, "primary")
                .does(Fighting::Morale(place).command()),
        );
    card(text(&monster.name)).kid(head).kid(list().class("members").kids(members))
}

fn open(band: usize, place: usize) {
    let fighter = Fighter::Foe(band, place);
    dialog::open(text(&campaign().name_of(fighter).unwrap_or_default()), move || {
        let campaign = campaign();
        let Ok((Band { monster, .. }, foe)) = campaign.foe(band, place) else { return nothing() };
        let (set, hit_points) =
            (move |hit_points: i64| Fighting::SetHitPoints(band, place, hit_points).command(), foe.hit_points);
        let harm = move || {
            crate::app::widgets::keypad::ask_amount(
                t!("Damage"),
                t!("Damage"),
                Rc::new(move |damage| store::act(set((hit_points - damage).max(0)))),
            )
        };
        stack()
            .kid(
                row()
                    .class("bottom")
                    .kid(stepper(
                        t!("Hit points"),
                        Form::new(hit_points, move |typed| store::write(set(typed))),
                        AMOUNT,
                    ))
                    .kid(action(Icon::Damage, t!("Damage")).tap(harm)),
            )
            .kid(conditions::effects(fighter, &foe.effects))
            .kid(stat_block(monster))
            .kid(prose(&monster.text))
            .kid(action(Icon::Bin, t!("Take them all out of the fight")).does(Fighting::Remove(band).command()))
    });
}
