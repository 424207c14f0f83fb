//! What a section's rule does to this party, by the book and with the rule.

mod attacks;
mod criticals;
mod drain;
mod skills;
mod spell_points;
mod subject;
mod training;

use crate::app::components::reference::WithExamples;
use crate::app::prelude::*;
use six_twenties::analysis::danger::Opposition;
use subject::Subjects;

/// Nothing, for a section whose rule has no figures to compare.
#[component]
pub fn Impact(page: String) -> impl IntoView {
    let draw: fn(Subjects) -> AnyView = match page.as_str() {
        "criticals" => |subjects| view! { <criticals::Risks subjects /> }.into_any(),
        "critical-effects" => |subjects| view! { <criticals::Effects subjects /> }.into_any(),
        "attacks" => |subjects| view! { <attacks::Chances subjects /> }.into_any(),
        "training" => |subjects| view! { <training::Careers subjects /> }.into_any(),
        "hit-points" => |subjects| view! { <drain::Drains subjects /> }.into_any(),
        "casting" => |subjects| view! { <spell_points::Days subjects /> }.into_any(),
        "skills" => |subjects| view! { <skills::Careers subjects /> }.into_any(),
        "death" => return Some(view! { <InAFight /> }.into_any()),
        _ => return None,
    };
    let card = view! {
        <Card title=t!(impact.for_this_party) class:impact=true>
            <WithExamples children=move |examples| draw(Subjects::new(examples)) />
        </Card>
        <InAFight />
    };
    Some(card.into_any())
}

#[component]
fn InAFight() -> impl IntoView {
    let link = Opposition::Fight.link().with("rules", &"yes");
    view! { <LinkButton href=link.to_string() icon=Icon::Fight>{t!(impact.weigh_in_a_fight)}</LinkButton> }
}
