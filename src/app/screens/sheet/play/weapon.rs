//! What goes into an attack with the chosen weapon.

use super::aim::Aim;
use crate::app::prelude::*;
use six_twenties::campaign::gear::Wielding;
use six_twenties::campaign::stat::{Source, Working};
use six_twenties::content::knacks::{Against, Opponent};
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::rules::specialisation::Specialisation;
use six_twenties::units::Level;

/// A line for each thing that is out of the ordinary.
#[component]
pub fn WeaponNotes(
    character: Signal<Arc<Character>>,
    aim: Aim,
    wielding: Signal<Wielding>,
) -> impl IntoView {
    let game = use_game();
    let lines = Memo::new(move |_| {
        aim.with_foe(|foe| notes(&character.get(), wielding.get(), foe, &game.rules()))
    });
    let hint = |line: String| view! { <p class="hint">{line}</p> };
    move || lines.get().into_iter().map(hint).collect_view()
}

fn notes(
    character: &Character,
    wielding: Wielding,
    foe: Opponent,
    rules: &HouseRules,
) -> Vec<String> {
    let Ok(gear) = character.gear(wielding.gear) else {
        return Vec::new();
    };
    let extra = character.extra_attacks(wielding, rules);
    let lacks_proficiency = character.game.proficiency && !character.may_use(&gear.item);
    let ac = character.armour_class_against(foe, false, rules);
    let own = [
        (extra > 0).then(|| t!(play.attacks_a_round, rate = attack_rate(extra))),
        (gear.specialisation != Specialisation::None).then(|| text(&gear.specialisation)),
        lacks_proficiency.then(|| t!(play.not_proficient)),
    ];
    let knacks = character.knacks_against(wielding).into_iter();
    let defence = (ac != character.armour_class(rules))
        .then(|| t!(play.ac_against_it, ac = armour_class(ac)));
    own.into_iter()
        .flatten()
        .chain(knacks.map(|(_, against, level)| against_in_words(against, level)))
        .chain(defence)
        .collect()
}

fn against_in_words(against: &Against, level: Level) -> String {
    let by_level = against.damage_per_level * level.0;
    let gains = [
        (against.attack != 0).then(|| t!(effects.bonus_to_hit, bonus = signed(against.attack))),
        (against.damage != 0).then(|| t!(play.bonus_to_damage, bonus = signed(against.damage))),
        (by_level != 0).then(|| t!(play.bonus_to_melee_damage, bonus = signed(by_level))),
        (against.ac != 0).then(|| t!(play.ac_better_by, points = against.ac)),
    ];
    let gains = listed(&gains.map(Option::unwrap_or_default), ", ");
    t!(play.against, foes = against.label, gains)
}

/// Where the personal bonus, and what is added to the damage, come from.
#[component]
pub fn AttackWorking(
    character: Signal<Arc<Character>>,
    aim: Aim,
    wielding: Signal<Wielding>,
) -> impl IntoView {
    let rows = Memo::new(move |_| {
        let working = aim.with_foe(|foe| character.read().attack_working(wielding.get(), foe));
        working.map_or(Vec::new(), |(to_hit, to_damage)| steps(&to_hit, &to_damage))
    });
    let head = || vec![t!(sheet.working), t!(play.to_hit), t!(common.damage)];
    view! {
        <Show when=move || !rows.read().is_empty()>
            <Fold title=t!(play.bonus_and_damage)>
                <Grid head=head() rows class:sum=true />
            </Fold>
        </Show>
    }
}

/// None, when nothing is added to either.
fn steps(to_hit: &Working, to_damage: &Working) -> Vec<Vec<String>> {
    let mut sources = Vec::new();
    for (source, _) in to_hit.iter().chain(to_damage) {
        if !sources.contains(&source) {
            sources.push(source);
        }
    }
    let row = |label: String, only: Option<&Source>| {
        let sum = |working: &Working| {
            let parts = working
                .iter()
                .filter(|(source, _)| only.is_none_or(|only| only == source));
            signed(parts.map(|(_, part)| part).sum())
        };
        vec![label, sum(to_hit), sum(to_damage)]
    };
    let total = (!sources.is_empty()).then(|| row(t!(sheet.works_out_at), None));
    let parts = sources
        .into_iter()
        .map(|source| row(text(source), Some(source)));
    parts.chain(total).collect()
}
