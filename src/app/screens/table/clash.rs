//! Choosing a target, and the d20 strip against it.

use crate::app::prelude::*;
use crate::app::screens::library::monster::attack_name;
use crate::app::screens::sheet::attacks::wielding_name;
use crate::app::widgets::strip::{strip, summary};
use six_twenties::campaign::combat::{Arms, Combatant, Targets};
use six_twenties::campaign::fight::Fighter;
use six_twenties::engine::Clash;

signal!(
    /// Who used which weapon last, so that it need not be picked each round.
    last_used: Vec<(Fighter, Arms)> = Vec::new()
);

/// The other side first, and under a fold the attacker's own.
pub fn choose_target(attacker: Fighter) {
    dialog::open(
        t!(
            "{0} attacks",
            campaign().name_of(attacker).unwrap_or_default()
        ),
        move || {
            let campaign = campaign();
            let Targets { enemies, allies } = campaign.targets(attacker);
            let tiles = |targets: Vec<Combatant>| {
                div("tiles").kids(targets.into_iter().map(
                    |Combatant {
                         fighter,
                         name,
                         hit_points,
                         ..
                     }| {
                        tile(t!("{0} HP", hit_points), text(&name))
                            .class("half")
                            .tap(move || open(attacker, fighter))
                    },
                ))
            };
            stack()
                .maybe(
                    campaign
                        .cannot_attack(attacker)
                        .map(|why| notice(text(&why))),
                )
                .kid(tiles(enemies))
                .kid(fold(t!("Their own side")).kid(tiles(allies)))
        },
    );
}

fn open(attacker: Fighter, defender: Fighter) {
    let campaign = campaign();
    let all = match campaign.arms_of(attacker) {
        Ok(all) => all,
        Err(refusal) => return store::refuse(&refusal),
    };
    let last = last_used()
        .get()
        .into_iter()
        .find(|(user, arms)| *user == attacker && all.contains(arms));
    let arms = last.map_or_else(|| all[0].clone(), |(_, arms)| arms);
    let clash = Clash {
        attacker,
        arms,
        defender,
        situational: 0,
        catches: campaign.is_a_catcher(defender),
        harms_anyway: false,
    };
    let name = |fighter: Fighter| campaign.name_of(fighter).unwrap_or_default();
    dialog::edit(
        join!("{0} → {1}", name(attacker), name(defender)),
        clash,
        view,
    );
}

fn arms_name(attacker: Fighter, arms: &Arms) -> Text {
    match (attacker, arms) {
        (_, Arms::Natural(attack)) => attack_name(attack),
        (Fighter::Character(id), Arms::Wielded(wielding)) => campaign()
            .character(id)
            .map_or("".into(), |each| wielding_name(each, *wielding)),
        _ => "".into(),
    }
}

fn view(form: Form<Clash>) -> Node {
    let (campaign, clash) = (campaign(), Clash::clone(&form.value));
    let bout = match campaign.bout(
        clash.attacker,
        &clash.arms,
        clash.defender,
        clash.situational,
    ) {
        Ok(bout) => bout,
        Err(refusal) => return alert(text(&refusal)),
    };
    let all = campaign.arms_of(clash.attacker).unwrap_or_default();
    let names = all
        .iter()
        .map(|arms| arms_name(clash.attacker, arms))
        .collect();
    let chosen = all.iter().position(|arms| *arms == clash.arms).unwrap_or(0);
    let choose = move |clash: &mut Clash, place: usize| {
        clash.arms = all[place].clone();
        let others = last_used()
            .get()
            .into_iter()
            .filter(|used| used.0 != clash.attacker);
        last_used().set(
            others
                .chain([(clash.attacker, clash.arms.clone())])
                .collect(),
        );
    };
    let immunity = || {
        notice(t!("Harmed only by: {0}", terms(&bout.lacks)))
            .kid(toggle(t!("This attack harms it"), part!(form.harms_anyway)))
    };
    stack()
        .kid(
            segments(t!("Weapon"), names, form.through(chosen, Rc::new(choose)))
                .class("unlabelled"),
        )
        .kid(fields().kid(summary(&bout.attack)).kid(stepper(
            t!("Situational"),
            part!(form.situational),
            MODIFIER,
        )))
        .when(!bout.lacks.is_empty(), immunity)
        .when(bout.can_be_caught, || {
            toggle(t!("The target tries Catch Object"), part!(form.catches))
        })
        .kid(strip(
            &bout.attack,
            &bout.target,
            &campaign.rules,
            Command::Attack { clash },
        ))
}
