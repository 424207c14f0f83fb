//! Choosing a target, and the d20 strip against it.

use crate::app::prelude::*;
use crate::app::screens::library::monster::attack_name;
use crate::app::screens::sheet::attacks::wielding_name;
use crate::app::widgets::strip::{strip, summary};
use six_twenties::campaign::commands::clash::Clash;
use six_twenties::campaign::fight::{Fighter, Side};
use six_twenties::rules::skills::Skill;

signal!(
    /// Who used which weapon last, so that it need not be picked each round.
    last_used: Vec<(Fighter, usize)> = Vec::new()
);

/// The other side first, and under a fold the attacker's own.
pub fn choose_target(attacker: Fighter) {
    dialog::open(t!("{0} attacks", campaign().name_of(attacker).unwrap_or_default()), move || {
        let campaign = campaign();
        let mut all: Vec<(Fighter, Side, i64)> = Vec::new();
        for (band, each) in campaign.fight.iter().flat_map(|fight| fight.bands.iter().enumerate()) {
            let standing = each.members.iter().enumerate().filter(|(_, foe)| foe.hit_points > 0);
            all.extend(standing.map(|(place, foe)| (Fighter::Foe(band, place), each.side(), foe.hit_points)));
        }
        let living = campaign.present().filter(|each| !each.dead);
        all.extend(living.map(|each| (Fighter::Character(each.id), Side::Party, each.hit_points.current)));
        let own_side = all.iter().find(|each| each.0 == attacker).map(|each| each.1);
        let targets = |allies: bool| {
            let targets = all.iter().filter(|each| each.0 != attacker && (Some(each.1) == own_side) == allies);
            div("tiles").kids(targets.map(|&(target, _, hit_points)| {
                tile(t!("{0} HP", hit_points), text(&campaign.name_of(target).unwrap_or_default()))
                    .class("half")
                    .tap(move || open(attacker, target))
            }))
        };
        stack()
            .maybe(campaign.cannot_attack(attacker).map(|why| notice(text(&why))))
            .kid(targets(false))
            .kid(fold(t!("Their own side")).kid(targets(true)))
    });
}

fn open(attacker: Fighter, defender: Fighter) {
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
