//! Hit points over a career under each way, and intensive training towards a total.

use super::subject::{OneOf, Subjects, or_why_not};
use crate::app::components::reference::{LineChart, line};
use crate::app::prelude::*;
use six_twenties::analysis::impact::training::{self, Stage};
use six_twenties::rules::training::Way;
use six_twenties::units::{Fraction, Span};

#[component]
pub fn Careers(subjects: Subjects) -> impl IntoView {
    view! {
        <OneOf subjects suits=|_, _| true let:character>
            <Ways character />
            <Intensive character />
        </OneOf>
    }
}

#[component]
fn Ways(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    or_why_not(move || {
        let career = |way| training::career(&character.get(), way, &game.rules());
        let (expert, alone, untrained) = (
            career(Way::Expert)?,
            career(Way::Alone)?,
            career(Way::Untrained)?,
        );
        let means = |name: String, stages: &[Stage]| {
            line(
                name,
                stages.iter().map(|stage| stage.mean_hit_points.clone()),
            )
        };
        let lines = vec![
            means(text(&Way::Expert), &expert),
            means(t!(impact.by_the_book), &untrained),
            means(text(&Way::Alone), &alone),
        ];
        let cost = |stage: &Stage| {
            t!(
                impact.gold_and_days,
                gold = stage.gold,
                days = stage.time.count(Span::DAY)
            )
        };
        let costs = alone
            .iter()
            .zip(&expert)
            .map(|(alone, expert)| vec![text(&alone.level), cost(alone), cost(expert)]);
        let (head, rows) = (
            vec![
                t!(common.level_label),
                text(&Way::Alone),
                text(&Way::Expert),
            ],
            Vec::from_iter(costs),
        );
        let [.., plain] = &untrained[..] else {
            return Err(Refusal::Gone);
        };
        let last = untrained.len() - 1;
        let sentence = t!(
            impact.training_career,
            name = character_name(&character.get()),
            level = plain.level,
            book = decimal(&plain.mean_hit_points),
            alone = decimal(&alone[last].mean_hit_points),
            alone_cost = cost(&alone[last]),
            expert = decimal(&expert[last].mean_hit_points),
            expert_cost = cost(&expert[last])
        );
        let steps = Vec::from_iter(untrained.iter().map(|stage| text(&stage.level)));
        Ok(view! {
            <p>{sentence}</p>
            <LineChart title=t!(impact.mean_hit_points) along=t!(common.level_label) steps lines written=decimal />
            <Fold title=t!(impact.cost_so_far)>
                <Grid head rows />
            </Fold>
        })
    })
}

#[component]
fn Intensive(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let reckoning = Memo::new(move |_| character.get().reckon(&game.rules()));
    let usual = move || (reckoning.get().base + reckoning.get().theoretical + 1) / 2;
    let total = use_router().optional("total").part(
        move |total| total.unwrap_or_else(usual),
        |total, new| *total = Some(new),
    );
    let sentence = move || {
        let (character, total, reckoning) = (character.get(), total.get(), reckoning.get());
        let name = character_name(&character);
        match training::pursuit(&character, total, &game.rules()) {
            _ if total <= reckoning.base => t!(impact.has_it_already, name, base = reckoning.base),
            Ok(Some(pursuit)) => t!(
                impact.pursuit,
                name,
                total,
                chance = chance(&pursuit.chance_each_try),
                tries = vast(&pursuit.tries),
                gold = vast(&pursuit.gold.round()),
                days = vast(&pursuit.days.round())
            ),
            Ok(None) => t!(impact.out_of_reach, name, best = reckoning.theoretical),
            Err(error) => text(&error),
        }
    };
    view! {
        <Stepper label=t!(impact.total_to_reach) value=total range=1..=9_999 units=HIT_POINTS />
        <p>{sentence}</p>
    }
}

/// The best total of many dice takes more tries than can be written out.
fn vast(number: &Fraction) -> String {
    const MOST: i64 = 1_000_000_000_000;
    if *number > Fraction::from_integer(MOST.into()) {
        join!(">{0}", MOST)
    } else {
        decimal(number)
    }
}
