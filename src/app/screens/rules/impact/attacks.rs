//! The chance to hit every AC.

use super::subject::{OneOf, Subjects, or_why_not};
use crate::app::components::reference::{LineChart, line};
use crate::app::prelude::*;
use num_traits::Zero;
use six_twenties::analysis::impact::attacks::{self, Against};
use six_twenties::rules::attack::Attack;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::Fraction;

pub fn usual_attack(character: &Character, rules: &HouseRules) -> Result<Attack, Refusal> {
    let wielding = character.handiest(None).ok_or_else(|| Refusal::NoWeapon {
        name: character.called(),
    })?;
    character.attack(wielding, 0, rules)
}

pub fn has_weapon(character: &Character, rules: &HouseRules) -> bool {
    usual_attack(character, rules).is_ok()
}

#[component]
pub fn Chances(subjects: Subjects) -> impl IntoView {
    let game = use_game();
    let draw = move |character: Signal<Arc<Character>>| {
        or_why_not(move || {
            let (character, rules) = (character.get(), game.rules());
            let attack = usual_attack(&character, &rules)?;
            let curve = attacks::against_every_ac(&attack, &rules);
            let series = |name: String, part: fn(&Against) -> &Fraction| {
                line(name, curve.iter().map(part).cloned())
            };
            let mut lines = vec![
                series(t!(impact.with_the_rule), |each| &each.with_rule),
                series(t!(impact.by_the_book), |each| &each.by_the_book),
            ];
            let effects = rules.threshold_has_effects().then(|| {
                lines.push(series(t!(impact.hits_at_threshold), |each| {
                    &each.at_threshold
                }));
                let chance = curve
                    .first()
                    .map(|each| chance(&each.at_threshold))
                    .unwrap_or_default();
                t!(impact.threshold_effects, chance)
            });
            let steps = Vec::from_iter(curve.iter().map(|each| text(&each.ac)));
            Ok(view! {
                <p>{sentence(&character, &attack, &curve)} " " {effects}</p>
                <LineChart title=t!(impact.chance_to_hit) along=t!(common.ac) steps lines written=chance />
            })
        })
    };
    view! { <OneOf subjects suits=has_weapon children=draw /> }
}

fn sentence(character: &Character, attack: &Attack, curve: &[Against]) -> String {
    let (name, weapon) = (character_name(character), &attack.name);
    let best = curve.iter().rfind(|each| !each.with_rule.is_zero());
    match curve.iter().find(|each| each.differs()).zip(best) {
        Some((first, best)) => t!(
            impact.twenties_matter,
            name,
            weapon,
            ac = first.ac,
            chance = chance(&first.with_rule),
            book = chance(&first.by_the_book),
            best = best.ac
        ),
        None => t!(impact.twenties_never_matter, name, weapon),
    }
}
