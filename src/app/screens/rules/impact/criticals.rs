//! Who suffers criticals, and what each effect adds to a blow.

use super::attacks::{has_weapon, usual_attack};
use super::subject::{ExampleNote, OneOf, Subjects, or_why_not};
use crate::app::components::reference::{Bar, BarChart};
use crate::app::prelude::*;
use six_twenties::analysis::impact::criticals::{self, Exposure};
use six_twenties::content::monster::Monster;
use six_twenties::rules::critical::CriticalEffect;
use six_twenties::rules::switches::HouseRule;
use six_twenties::units::{Fraction, roughly};

#[component]
pub fn Risks(subjects: Subjects) -> impl IntoView {
    let (game, party) = (use_game(), subjects.suiting(|_, _| true));
    let attacker = use_router().number("level-bonus", Monster::plain().level_bonus);
    let exposures = Memo::new(move |_| {
        let level_bonus = attacker.get().clamp(*MODIFIER.start(), *MODIFIER.end());
        let of = |each: &Arc<Character>| {
            (
                character_name(each),
                criticals::exposure(each, level_bonus, &game.rules()),
            )
        };
        Vec::from_iter(party.read().characters.iter().map(of))
    });
    let sentence = move || {
        let all = exposures.read();
        let (name, worst) = all
            .iter()
            .rev()
            .max_by_key(|(_, exposure)| &exposure.with_rule)?;
        let (now, risk) = (chance(&worst.now), chance(&worst.with_rule));
        Some(if game.rules().has(HouseRule::Criticals) {
            t!(impact.criticals_on, name, risk)
        } else {
            t!(impact.criticals_off, name, now, risk)
        })
    };
    let bar = move |(name, exposure): &(String, Exposure)| {
        let is_on = game.rules().has(HouseRule::Criticals);
        let would_be = (!is_on).then(|| {
            t!(
                impact.with_the_rule_risk,
                risk = chance(&exposure.with_rule)
            )
        });
        let helmet = exposure
            .with_helmet
            .as_ref()
            .map(|risk| t!(impact.with_a_helmet, risk = chance(risk)));
        let armour = exposure
            .in_better_armour
            .as_ref()
            .map(|(armour, risk)| join!("{0}: {1}", armour, chance(risk)));
        Bar {
            name: name.clone(),
            value: roughly(&exposure.with_rule),
            written: chance(&exposure.now),
            detail: listed(
                &[would_be, helmet, armour].map(Option::unwrap_or_default),
                " · ",
            ),
            is_faint: !is_on,
            ..Bar::default()
        }
    };
    view! {
        <ExampleNote party />
        <Stepper label=t!(impact.attackers_level_bonus) value=attacker range=MODIFIER />
        <p>{sentence}</p>
        <BarChart bars=move || Vec::from_iter(exposures.read().iter().map(bar)) />
    }
}

#[component]
pub fn Effects(subjects: Subjects) -> impl IntoView {
    let game = use_game();
    let draw = move |character: Signal<Arc<Character>>| {
        or_why_not(move || {
            let (character, rules, victim) = (character.get(), game.rules(), Monster::plain());
            let attack = usual_attack(&character, &rules)?;
            let damage = criticals::damage(
                &attack,
                &|rules| victim.target(rules),
                &rules,
                &game.library(),
            )?;
            let bar = |name: String, mean: &Fraction, is_chosen: bool| Bar {
                name,
                value: roughly(mean),
                written: decimal(mean),
                is_faint: !is_chosen,
                ..Bar::default()
            };
            let is_on = rules.has(HouseRule::Criticals);
            let of_effect = |(effect, mean): &(CriticalEffect, Fraction)| {
                bar(
                    text(effect),
                    mean,
                    is_on && *effect == rules.critical_effect,
                )
            };
            let mut bars = vec![bar(t!(impact.by_the_book), &damage.by_the_book, !is_on)];
            bars.extend(damage.by_effect.iter().map(of_effect));
            let chosen = damage
                .by_effect
                .iter()
                .find(|(effect, _)| *effect == rules.critical_effect);
            let sentence = t!(
                impact.critical_damage,
                name = character_name(&character),
                weapon = attack.name,
                ac = victim.ac,
                book = decimal(&damage.by_the_book),
                mean = chosen.map(|(_, mean)| decimal(mean)).unwrap_or_default()
            );
            Ok(view! { <p>{sentence}</p> <BarChart bars /> })
        })
    };
    view! { <OneOf subjects suits=has_weapon children=draw /> }
}
