//! Threshold, criticals and mean damage.

use super::layout::{Calculation, Inputs};
use super::sources::{EditedToggle, use_sources};
use crate::app::components::reference::{FigureValue, Strip, figure_label};
use crate::app::prelude::*;
use six_twenties::analysis::attack::{self, AttackCase};
use six_twenties::analysis::figures::Figures;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::pack::EntryKind;
use six_twenties::rules::attack::{Attack, Target};
use six_twenties::rules::critical::{Armour, CriticalEffect, WeaponType};
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::Fraction;

#[derive(Clone, PartialEq)]
struct Trial {
    attack: Attack,
    target: Target,
    rules: Arc<HouseRules>,
}

#[component]
pub fn AttackCalculator() -> impl IntoView {
    let (router, library) = (use_router(), use_sources());
    let worked = Memo::new(move |_| {
        let AttackCase {
            attack,
            target,
            rules,
            figures,
            by_the_book,
        } = attack::work_out(&router.link(), &library.get())?;
        Ok::<_, Refusal>((
            Trial {
                attack,
                target,
                rules: Arc::new(rules),
            },
            figures,
            by_the_book,
        ))
    });
    let effect = router.choice("effect", CriticalEffect::DoubleDice);
    view! {
        <Calculation title=t!(common.attack_noun) headline=move || worked.get().map(|(_, figures, _)| figures)>
            <Inputs fill>
                <Stepper label=t!(common.level_bonus) value=router.number("level-bonus", 0) range=MODIFIER />
                <Stepper label=t!(common.personal_bonus) value=router.number("bonus", 0) range=MODIFIER />
                <TextField label=t!(common.damage) value=router.text("damage", "1d8") exact=true />
                <EnumSelect label=t!(common.weapon_type) value=router.choice("weapon", WeaponType::Slashing) />
                <Stepper label=t!(calculators.target_ac_ascending) value=router.number("ac", 10) range=MODIFIER />
                <Stepper label=t!(common.situational) value=router.number("modifier", 0) range=MODIFIER />
                <EnumSegments label=t!(common.targets_armour) value=router.choice("armour", Armour::None) />
                <Toggle label=t!(common.helmet) value=router.yes("helmet", true) />
                <Stepper label=t!(common.repeated_20s) value=router.number("twenties", 6) range=1..=7 />
                <EnumSelect label=t!(common.critical_effect) value=effect class:wide=true />
                <EditedToggle kind=EntryKind::Table />
            </Inputs>
            <div class="stack">
                <Given value=move || worked.get().ok().map(|(trial, ..)| trial) let:trial>
                    <TrialStrip trial />
                </Given>
                {move || worked.get().ok().map(|(_, figures, book)| view! { <BesideTheBook figures book /> })}
            </div>
        </Calculation>
    }
}

/// The threshold, which is the first of the figures, has no place in the book.
#[component]
fn BesideTheBook(figures: Figures, book: Figures) -> impl IntoView {
    let row = |((own_name, own), (name, value)): ((String, Fraction), (String, Fraction))| {
        let term = figure_label(&own_name);
        view! {
            <tr>
                <th scope="row">{term}</th>
                <td><FigureValue name=own_name value=own is_unmarked=true /></td>
                <td><FigureValue name value /></td>
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">{t!(impact.each_attack)}</th>
                    <th scope="col">{t!(common.house_rules)}</th>
                    <th scope="col">{t!(impact.by_the_book)}</th>
                </tr>
            </thead>
            <tbody>{figures.into_iter().skip(1).zip(book).map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn TrialStrip(trial: Signal<Trial>) -> impl IntoView {
    let command = move || {
        let Trial {
            attack,
            target,
            rules,
        } = trial.get();
        Command::TryAttack {
            attack,
            target,
            rules,
        }
    };
    view! {
        <Strip
            attack=move || trial.get().attack
            target=move || trial.get().target
            rules=move || trial.get().rules
            command
        />
    }
}

fn fill(link: Link, character: &Character, campaign: &Campaign) -> Option<Link> {
    let rules = &campaign.rules;
    let attack = character
        .attack(*character.wieldings().first()?, 0, rules)
        .ok()?;
    Some(attack::link_for(link, &attack, rules))
}
