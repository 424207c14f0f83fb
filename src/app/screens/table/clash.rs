//! The d20 strip for one attacker against one target.

use crate::app::prelude::*;
use crate::app::screens::library::monster::attack_name;
use crate::app::screens::sheet::attacks::wielding_name;
use crate::app::widgets::strip::{strip, summary};
use six_twenties::campaign::commands::clash::Clash;
use six_twenties::campaign::fight::Fighter;
use six_twenties::rules::skills::Skill;

signal!(
    /// Who used which weapon last, so that it need not be picked each round.
    last_used: Vec<(Fighter, usize)> = Vec::new()
);

pub fn open(attacker: Fighter, defender: Fighter) {
    let campaign = campaign();
    let name = |fighter: Fighter| campaign.name_of(fighter).unwrap_or_default();
    let catches = matches!(defender, Fighter::Character(id) if campaign.character(id).is_ok_and(|each| each.class.focus.contains(&Skill::CatchObject)));
    let weapon = last_used().get().iter().find(|used| used.0 == attacker).map_or(0, |used| used.1);
    let clash = Clash {
        attacker,
        weapon: weapon.min(weapons(attacker).len().saturating_sub(1)),
        defender,
        situational: 0,
        catches,
        harms_anyway: false,
    };
    dialog::edit(join!("{0} → {1}", name(attacker), name(defender)), clash, view);
}

fn weapons(attacker: Fighter) -> Vec<Text> {
    let campaign = campaign();
    match attacker {
        Fighter::Character(id) => campaign
            .character(id)
            .map(|each| each.wieldings().iter().map(|wielding| wielding_name(each, *wielding)).collect()),
        Fighter::Foe(band, place) => {
            campaign.foe(band, place).map(|(band, _)| band.monster.attacks.iter().map(attack_name).collect())
        }
    }
    .unwrap_or_default()
}

fn view(form: Form<Clash>) -> Node {
    let (campaign, clash) = (campaign(), *form.value);
    let bout = match campaign.bout(clash.attacker, clash.weapon, clash.defender, clash.situational) {
        Ok(bout) => bout,
        Err(refusal) => return alert(text(&refusal)),
    };
    let weapon = form.part(clash.weapon, |clash, weapon| {
        clash.weapon = weapon;
        let others = last_used().get().into_iter().filter(|used| used.0 != clash.attacker);
        last_used().set(others.chain([(clash.attacker, weapon)]).collect());
    });
    let immunity = || {
        notice(t!("Harmed only by: {0}", terms(&bout.lacks)))
            .kid(toggle(t!("This attack harms it"), part!(form.harms_anyway)))
    };
    stack()
        .kid(segments(t!("Weapon"), weapons(clash.attacker), weapon).class("unlabelled"))
        .kid(fields().kid(summary(&bout.attack)).kid(stepper(t!("Situational"), part!(form.situational), MODIFIER)))
        .when(!bout.lacks.is_empty(), immunity)
        .when(bout.thrown && campaign.rules.skills && matches!(clash.defender, Fighter::Character(_)), || {
            toggle(t!("The target tries Catch Object"), part!(form.catches))
        })
        .kid(strip(&bout.attack, &bout.target, &campaign.rules, clash.command()))
}
