//! What a newcomer sees first: what the app is, and what its house rules are.

use crate::app::components::reference::load_examples;
use crate::app::prelude::*;
use six_twenties::engine::Example;

#[component]
pub fn Introduction(children: Children) -> impl IntoView {
    view! {
        <div class="welcome">
            <img src="icon.svg" alt="" />
            <p>{t!(characters.table_companion_old_school)}</p>
            <p class="hint">{t!(characters.name_comes_from_old)}</p>
            {children()}
        </div>
    }
}

#[component]
pub fn Welcome() -> impl IntoView {
    view! {
        <Introduction>
            <Loaded
                load=load_examples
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
            <Button icon=Icon::Party primary=true on:click=open>{t!(characters.open_example_party)}</Button>
        </WithPacks>
    }
}

#[component]
pub fn HouseRulesTour() -> impl IntoView {
    view! {
        <section class="stack tour">
            <h2>{t!(characters.what_house_rules)}</h2>
            <p class="hint">{t!(characters.they_sit_on_top)}</p>
            <div class="columns">
                <RuleCard
                    title=t!(common.repeated_20s)
                    rule=t!(characters.high_roll_gets_5)
                    example=t!(characters.level_bonus_2_personal)
                    href="#/attack?level-bonus=2&bonus=3&ac=27"
                />
                <RuleCard
                    title=t!(characters.training_hit_points)
                    rule=t!(characters.time_gold_buy_better)
                    example=t!(characters.level_5_d8s_25)
                    href="#/training?die=8&level=5&hp=25"
                />
                <RuleCard
                    title=t!(common.energy_drain)
                    rule=t!(characters.undead_take_no_levels)
                    example=t!(characters.two_hits_drain_20)
                    href="#/hit-points?die=8&level=5&hp=30&drain=20"
                />
                <RuleCard
                    title=t!(common.spell_points)
                    rule=t!(characters.class_can_cast_any)
                    example=t!(characters.level_10_caster_56)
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
                <Signpost href title=example detail=t!(characters.try_in_calculator) />
            </ul>
        </section>
    }
}
