//! Every house rule, ranked by how far it moves the party's chances.

use crate::app::components::reference::{
    Bar, BarChart, Estimate, Headway, rough_chance, rough_percent, simulate,
};
use crate::app::platform::page;
use crate::app::prelude::*;
use six_twenties::analysis::danger::{Matchup, Ranked, Ranking, Standings};
use six_twenties::analysis::simulation::Tally;
use six_twenties::rules::switches::HouseRule;

const FIGHTS: i64 = 1_000;

#[component]
pub fn RankingCard(matchup: Signal<Matchup>) -> impl IntoView {
    let is_asked = use_router().yes("rules", false);
    let ask = move || view! { <Button icon=Icon::Rules on:click=move |_| _ = is_asked.set(true)>{t!(danger.weigh_all_rules)}</Button> };
    view! {
        <Show when=move || is_asked.get() fallback=ask>
            <Weighing matchup />
        </Show>
    }
}

#[component]
fn Weighing(matchup: Signal<Matchup>) -> impl IntoView {
    let latest = simulate(move || Ok(Ranking::new(matchup.get(), FIGHTS)));
    view! {
        <Card title=t!(danger.all_rules_at_once)>
            <Button icon=Icon::Print on:click=|_| page::print()>{t!(danger.print_with_handout)}</Button>
            {move || latest.get()?.err().map(|refusal| view! { <Alert message=text(&refusal) /> })}
            <Given value=move || latest.get()?.ok() let:estimate>
                <Chart estimate />
            </Given>
            <p class="hint">{t!(danger.ranking_method)}</p>
        </Card>
    }
}

#[component]
fn Chart(estimate: Signal<Estimate<Standings>>) -> impl IntoView {
    let deaths = |deaths: Tally| decimal(&deaths.mean());
    let book = move || {
        let standings = &estimate.read().report;
        t!(
            danger.by_the_book_party,
            chance = rough_chance(standings.book_wins),
            deaths = deaths(standings.book_deaths)
        )
    };
    let bar = move |ranked: &Ranked| {
        let detail = t!(
            danger.with_rule_party,
            chance = rough_chance(ranked.wins),
            deaths = deaths(ranked.deaths)
        );
        let standing = if ranked.is_in_use {
            String::new()
        } else {
            t!(danger.not_in_use)
        };
        Bar {
            name: name(ranked.rule),
            value: ranked.change,
            written: join!(
                "{0}{1}",
                if ranked.change > 0.0 { "+" } else { "" },
                rough_percent(ranked.change)
            ),
            detail: listed(&[detail, standing], " · "),
            margin: ranked.margin,
            is_faint: ranked.change.abs() <= ranked.margin,
        }
    };
    let margin = move || {
        estimate
            .read()
            .report
            .rules
            .iter()
            .map(|each| each.margin)
            .fold(0.0, f64::max)
    };
    view! {
        <p>{book}</p>
        <Headway progress=move || estimate.read().progress margin />
        <BarChart bars=move || Vec::from_iter(estimate.read().report.rules.iter().map(bar)) />
    }
}

fn name(rule: HouseRule) -> String {
    match rule {
        HouseRule::Twenties => t!(common.repeated_20s),
        HouseRule::ThresholdDamage => t!(danger.rule_threshold_damage),
        HouseRule::ThresholdDisarm => t!(danger.rule_threshold_disarm),
        HouseRule::ThresholdStun => t!(danger.rule_threshold_stun),
        HouseRule::ThresholdExtraAttack => t!(danger.rule_threshold_extra_attack),
        HouseRule::Criticals => t!(danger.rule_criticals),
        HouseRule::DeathTable => t!(danger.rule_death_table),
        HouseRule::Ledger => t!(danger.rule_ledger),
        HouseRule::Training => t!(danger.rule_training),
        HouseRule::SpellPoints => t!(common.spell_points),
    }
}
