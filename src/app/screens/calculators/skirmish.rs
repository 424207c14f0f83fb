//! Two sides of identical fighters, with the house rules and by the book.

use crate::app::components::reference::{Estimate, FigureList, Headway, simulate};
use crate::app::prelude::*;
use six_twenties::analysis::skirmish::{self, Report, Results, Skirmish};
use six_twenties::rules::critical::{Armour, WeaponType};

#[component]
pub fn SkirmishCalculator() -> impl IntoView {
    let router = use_router();
    let latest = simulate(move || Skirmish::read(&router.link()));
    let estimate = move || latest.get()?.ok();
    let refusal = move || latest.get()?.err();
    let effect = router.choice("effect", skirmish::EFFECTS[0]).part(
        |effect| {
            skirmish::EFFECTS
                .iter()
                .position(|each| each == effect)
                .unwrap_or(0)
        },
        |effect, place| *effect = skirmish::EFFECTS[place],
    );
    let effects = Vec::from_iter(skirmish::EFFECTS.iter().map(InWords::in_words));
    view! {
        <Screen title=t!(danger.skirmish)>
            {move || refusal().map(|refusal| view! { <Alert message=text(&refusal) /> })}
            <Given value=estimate let:estimate>
                <Headline estimate />
            </Given>
            <div class="columns">
                <SideFields title=t!(danger.side_a) prefix="a-" />
                <SideFields title=t!(danger.side_b) prefix="b-" />
                <Card title=t!(common.house_rules)>
                    <div class="fields">
                        <Stepper label=t!(common.repeated_20s) value=router.number("twenties", 6) range=1..=7 />
                        <NumberField
                            label=t!(danger.fights)
                            value=router.number("fights", skirmish::USUAL_FIGHTS)
                            range=skirmish::FIGHTS
                        />
                        <Select label=t!(common.critical_effect) options=effects value=effect class:wide=true />
                    </div>
                    <p class="hint">{t!(danger.skirmish_procedure)}</p>
                </Card>
                <Given value=estimate let:estimate>
                    <Comparison estimate />
                </Given>
            </div>
        </Screen>
    }
}

#[component]
fn Headline(estimate: Signal<Estimate<Report>>) -> impl IntoView {
    let margin = move || {
        let Report {
            with_rules,
            by_the_book,
        } = estimate.read().report;
        with_rules
            .wins
            .chance_margin()
            .max(by_the_book.wins.chance_margin())
    };
    view! {
        <FigureList
            figures=move || estimate.read().report.figures()
            is_provisional=move || !estimate.read().progress.is_complete()
            class:headline=true
        />
        <Headway progress=move || estimate.read().progress margin />
    }
}

#[component]
fn Comparison(estimate: Signal<Estimate<Report>>) -> impl IntoView {
    let rows = move || {
        let Report {
            with_rules,
            by_the_book,
        } = estimate.read().report;
        let row = |name: String, figure: fn(Results) -> String| {
            vec![name, figure(with_rules), figure(by_the_book)]
        };
        vec![
            row(t!(danger.a_wins), |results| chance(&results.wins.mean())),
            row(t!(danger.no_winner), |results| {
                chance(&results.draws.mean())
            }),
            row(t!(danger.a_fallen), |results| {
                decimal(&results.fallen.mean())
            }),
            row(t!(danger.rounds), |results| decimal(&results.rounds.mean())),
        ]
    };
    view! {
        <Card title=t!(danger.beside_the_book)>
            <Grid head=vec![t!(common.fight), t!(common.house_rules), t!(impact.by_the_book)] rows />
        </Card>
    }
}

#[component]
fn SideFields(title: String, prefix: &'static str) -> impl IntoView {
    let router = use_router();
    let name = move |name: &str| [prefix, name].concat();
    let number = move |input: &str, usual| router.number(&name(input), usual);
    view! {
        <Card title=title.clone() attr:aria-label=title>
            <div class="fields">
                <Stepper label=t!(common.how_many) value=number("number", 1) range=skirmish::NUMBER />
                <Stepper
                    label=t!(common.hit_points)
                    value=number("hp", skirmish::USUAL_HIT_POINTS)
                    range=skirmish::HIT_POINTS
                    units=HIT_POINTS
                />
                <Stepper label=t!(blocks.ac_ascending) value=number("ac", 10) range=MODIFIER />
                <Stepper label=t!(common.attacks) value=number("attacks", 1) range=skirmish::ATTACKS />
                <Stepper label=t!(common.level_bonus) value=number("level-bonus", 0) range=MODIFIER />
                <Stepper label=t!(common.personal_bonus) value=number("bonus", 0) range=MODIFIER />
                <TextField label=t!(common.damage) value=router.text(&name("damage"), "1d8") exact=true />
                <EnumSelect label=t!(common.weapon_type) value=router.choice(&name("weapon"), WeaponType::Slashing) />
                <EnumSelect label=t!(common.armour) value=router.choice(&name("armour"), Armour::None) />
                <Toggle label=t!(common.helmet) value=router.yes(&name("helmet"), true) />
            </div>
        </Card>
    }
}
