//! What a newcomer sees first: what the app is, and what its house rules are.

use crate::app::prelude::*;
use six_twenties::engine::Example;

#[component]
pub fn Introduction(children: Children) -> impl IntoView {
    view! {
        <div class="welcome">
            <img src="icon.svg" alt="" />
            <p>{t!("A table companion for old-school D&D. It keeps your characters and does the sums of the house rules, with or without a signal.")}</p>
            <p class="hint">{t!("The name comes from the old attack tables, which repeat 20 six times.")}</p>
            {children()}
        </div>
    }
}

#[component]
pub fn Welcome() -> impl IntoView {
    view! {
        <Introduction>
            <Loaded
                load={|| site_data::<Vec<Example>>("data/example-party.json")}
                children=|party| view! { <ExamplePartyButton party /> }
            />
        </Introduction>
    }
}

#[component]
fn ExamplePartyButton(party: Arc<Vec<Example>>) -> impl IntoView {
    let (game, party) = (use_game(), StoredValue::new(party));
    let open = move |_| {
        game.dispatch(Command::AddExamples {
            examples: party.get_value(),
        })
    };
    view! {
        <WithPacks>
            <Button icon=Icon::Party primary=true on:click=open>{t!("Open the example party")}</Button>
        </WithPacks>
    }
}

#[component]
pub fn HouseRulesTour() -> impl IntoView {
    view! {
        <section class="stack tour">
            <h2>{t!("What the house rules are")}</h2>
            <p class="hint">{t!("They sit on top of your own rulebook, and each can be switched off in Settings.")}</p>
            <div class="columns">
                <RuleCard
                    title=t!("Repeated 20s")
                    rule=t!("A high roll gets +5 to hit, which gives the hits of the old tables with no table.")
                    example=t!("With level bonus +2 and personal bonus +3, a 16 hits AC 21, but a 17 hits AC 27.")
                    href="#/attack?level-bonus=2&bonus=3&ac=27"
                />
                <RuleCard
                    title=t!("Training for hit points")
                    rule=t!("Time and gold buy better hit dice, or a new roll of them all.")
                    example=t!("At level 5 with d8s and 25 HP, spend 50 days and 5,000 gp to roll 5d5+15, and keep it if it is higher.")
                    href="#/training?die=8&level=5&hp=25"
                />
                <RuleCard
                    title=t!("Energy drain")
                    rule=t!("The undead take no levels. They take a share of your maximum hit points.")
                    example=t!("Two hits drain 20%, so a maximum of 30 HP falls to 24.")
                    href="#/hit-points?die=8&level=5&hp=30&drain=20"
                />
                <RuleCard
                    title=t!("Spell points")
                    rule=t!("A class can cast any spell that it knows from a pool of points, without memorising.")
                    example=t!("A level 10 caster has 56 points, and a spell costs twice its level.")
                    href="#/spell-points?level=10"
                />
            </div>
        </section>
    }
}

#[component]
fn RuleCard(
    title: String,
    rule: String,
    example: String,
    /// The calculator, with the inputs of the example.
    href: &'static str,
) -> impl IntoView {
    view! {
        <section class="card">
            <h3>{title}</h3>
            <p>{rule}</p>
            <ul class="list">
                <Signpost href title=example detail=t!("Try it in the calculator") />
            </ul>
        </section>
    }
}
