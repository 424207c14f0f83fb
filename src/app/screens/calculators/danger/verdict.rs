//! The party's chances, and what the fight would cost each character.

use crate::app::components::reference::{Estimate, Headway, rough_chance, rough_mean, simulate};
use crate::app::prelude::*;
use six_twenties::analysis::danger::{AREA, Danger, LeftOut, Matchup, Omission, Risk, Trial};
use six_twenties::analysis::simulation::Tally;

/// Enough for a margin of about 2 points.
const FIGHTS: i64 = 2_000;

#[component]
pub fn Verdict(matchup: Signal<Matchup>) -> impl IntoView {
    let latest = simulate(move || Trial::new(matchup.get(), FIGHTS));
    let tactics = move || {
        if matchup.read().casts {
            t!(danger.tactics_with_spells, area = AREA)
        } else {
            t!(danger.tactics_without_spells, area = AREA)
        }
    };
    let spells = move || {
        let spells = Vec::from_iter(
            latest
                .get()?
                .ok()?
                .report
                .spells
                .iter()
                .map(InWords::in_words),
        );
        (!spells.is_empty()).then(|| t!(danger.spells_in_use, spells = listed(&spells, ", ")))
    };
    view! {
        <div class="stack">
            {move || latest.get()?.err().map(|refusal| view! { <Alert message=text(&refusal) /> })}
            <Given value=move || latest.get()?.ok() let:estimate>
                <Results estimate />
            </Given>
            <Card title=t!(danger.how_they_fight)>
                <p>{tactics} " " {spells}</p>
                <p class="hint">{t!(danger.what_counts)}</p>
                <Given value=move || Some(latest.get()?.ok()?.report.left_out).filter(|all| !all.is_empty()) let:all>
                    <div>
                        <b>{t!(danger.left_out)}</b>
                        {move || all.read().iter().map(left_out).collect_view()}
                    </div>
                </Given>
            </Card>
        </div>
    }
}

fn left_out(entry: &LeftOut) -> impl IntoView + use<> {
    let name = |omission: &Omission| match omission {
        Omission::Named(name) => text(name),
        Omission::Power(power) => text(power),
        Omission::Described => t!(danger.only_described),
        Omission::NoWeapon => t!(danger.no_weapon),
    };
    let abilities = listed(&Vec::from_iter(entry.abilities.iter().map(name)), ", ");
    view! { <p class="hint">{join!("{0}: {1}", entry.of, abilities)}</p> }
}

#[component]
fn Results(estimate: Signal<Estimate<Danger>>) -> impl IntoView {
    let figure = move |label: String, tally: fn(&Danger) -> Tally, written: fn(Tally) -> String| {
        let value = move || {
            let tally = tally(&estimate.read().report);
            if tally.fights == 0 {
                "…".into()
            } else {
                written(tally)
            }
        };
        view! { <div><dt>{label}</dt><dd>{value}</dd></div> }
    };
    let margin = move || {
        let danger = &estimate.read().report;
        let risks = danger
            .risks
            .iter()
            .flat_map(|risk| [risk.death, risk.wound, risk.drain]);
        risks
            .chain([danger.wins, danger.any_death])
            .map(Tally::chance_margin)
            .fold(0.0, f64::max)
    };
    let row = |risk: &Risk| {
        let chances = [risk.death, risk.wound, risk.drain].map(rough_chance);
        let spent = [risk.hit_points, risk.spells].map(rough_mean);
        Vec::from_iter([risk.name.clone()].into_iter().chain(chances).chain(spent))
    };
    let head = vec![
        t!(danger.who),
        t!(danger.dies),
        t!(common.wound),
        t!(danger.drain),
        t!(danger.hp_lost),
        t!(danger.spells_cast),
    ];
    let draws = move || Some(estimate.read().report.draws).filter(|draws| draws.sum > 0);
    view! {
        <dl class="figures headline verdict">
            {figure(t!(danger.party_wins), |danger| danger.wins, rough_chance)}
            {figure(t!(danger.someone_dies), |danger| danger.any_death, rough_chance)}
            {figure(t!(danger.deaths), |danger| danger.deaths, rough_mean)}
            {figure(t!(danger.rounds), |danger| danger.rounds, rough_mean)}
        </dl>
        <Headway progress=move || estimate.read().progress margin />
        <Grid head rows=move || Vec::from_iter(estimate.read().report.risks.iter().map(row)) />
        <Given value=draws let:draws>
            <p class="hint">{move || t!(danger.draws, chance = rough_chance(draws.get()))}</p>
        </Given>
    }
}
