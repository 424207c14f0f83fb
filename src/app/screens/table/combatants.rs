//! The two sides. A fighter's sword leads to the choice of target.

use super::{clash, conditions, party};
use crate::app::prelude::*;
use crate::app::screens::library::monster::{stat_block, warnings};
use crate::app::screens::sheet::{self, vitals};
use crate::app::widgets::prose::prose;
use six_twenties::campaign::fight::{Band, Fight, Fighter};
use six_twenties::rules::encounter::Side;

pub fn sides(fight: &Fight) -> [Node; 2] {
    let campaign = campaign();
    let member = |character: &Arc<Character>| {
        let id = character.id;
        let who = caption(sheet::name(character), party::summary(character))
            .kid(vitals::conditions(character));
        fighter_row(
            Fighter::Character(id),
            character.called(),
            who,
            (
                character.hit_points.current,
                character.maximum(&campaign.rules),
            ),
            Box::new(move || party::open(id)),
        )
    };
    let mut reserves = buttons().when(!fight.absent.is_empty(), || {
        button(t!("The others arrive")).does(Command::Rally)
    });
    for character in campaign.present() {
        for companion in &character.companions {
            reserves = reserves.when(fight.lacks(companion), || {
                action(Icon::Companion, t!("Bring in {0}", companion.called())).does(
                    Command::Unleash {
                        owner: character.id,
                        companion: companion.id,
                    },
                )
            });
        }
    }
    let party = card(t!("Party"))
        .kid(list().class("members").kids(campaign.present().map(member)))
        .kid(reserves);
    let bands = |side: Side| {
        fight
            .bands
            .iter()
            .filter(move |each| each.side() == side)
            .map(band)
    };
    [
        stack().kid(party).kids(bands(Side::Party)),
        stack().kids(bands(Side::Monsters)),
    ]
}

fn fighter_row(
    fighter: Fighter,
    name: Words,
    who: Node,
    (current, maximum): (i64, i64),
    open: Box<dyn Fn()>,
) -> Node {
    let sword = || {
        icon_button(Icon::Attack, t!("{0} attacks", name))
            .class("boxed")
            .tap(move || clash::choose_target(fighter))
    };
    let who = bare_button("whole")
        .kid(who)
        .kid(span("tally", join!("{0}/{1}", current, maximum)))
        .tap(open);
    el("li")
        .class_if(current == 0, "down")
        .kid(who)
        .when(current > 0, sword)
}

fn band(band: &Band) -> Node {
    let (campaign, monster) = (campaign(), &band.monster);
    let members = band.named().map(|(foe, name)| {
        let id = foe.id;
        let effects = el("span")
            .class("badges")
            .kids(foe.conditions.iter().map(conditions::effect_badge));
        let who = caption(text(&name), "".into()).kid(effects);
        fighter_row(
            Fighter::Foe(id),
            name,
            who,
            (foe.hit_points, foe.maximum),
            Box::new(move || open(id)),
        )
    });
    let facts = listed(
        &[
            t!("AC {0}", armour_class(monster.ac)),
            t!(
                "crit {0}",
                critical_range(monster.target(&campaign.rules).critical_from)
            ),
        ],
        " · ",
    );
    let head = row()
        .kid(
            caption(facts, "".into()).kid(
                warnings(monster)
                    .when(band.side() == Side::Party, || {
                        badge(t!("Ally")).class("strong")
                    })
                    .when(band.shaken, || badge(t!("Morale is due")))
                    .when(band.fled, || badge(t!("Routed")).class("strong")),
            ),
        )
        .kid(
            button(t!("Morale {0}", monster.morale))
                .class_if(band.shaken, "primary")
                .does(Command::CheckMorale { band: band.id }),
        );
    card(text(&monster.name))
        .kid(head)
        .kid(list().class("members").kids(members))
}

fn open(id: Id) {
    let fighter = Fighter::Foe(id);
    dialog::open(
        text(&campaign().name_of(fighter).unwrap_or_default()),
        move || {
            let campaign = campaign();
            let Ok((
                Band {
                    id: band, monster, ..
                },
                foe,
            )) = campaign.foe(id)
            else {
                return nothing();
            };
            let harm = move || {
                crate::app::widgets::keypad::ask_amount(
                    t!("Damage"),
                    t!("Damage"),
                    Rc::new(move |amount| store::act(Command::DamageFoe { foe: id, amount })),
                )
            };
            stack()
                .kid(
                    row()
                        .class("bottom")
                        .kid(stepper(
                            t!("Hit points"),
                            saving(foe.hit_points, move |hit_points| Command::SetFoeHitPoints {
                                foe: id,
                                hit_points,
                            }),
                            AMOUNT,
                        ))
                        .kid(action(Icon::Damage, t!("Damage")).tap(harm)),
                )
                .kid(conditions::effects(fighter, &foe.conditions))
                .kid(stat_block(monster))
                .kid(prose(&monster.text))
                .kid(
                    action(Icon::Bin, t!("Take them all out of the fight"))
                        .does(Command::RemoveBand { band: *band }),
                )
        },
    );
}
