//! A tameable monster's figures, and the attempt to tame it.

use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::for_each_character;
use crate::app::widgets::prose::facts;
use six_twenties::content::lore::Topic;
use six_twenties::content::monster::Monster;
use six_twenties::engine::Taming;
use six_twenties::rules::taming::Husbandry;

fn husbandry(monster: &Monster) -> Option<Husbandry> {
    monster.husbandry(&Some(rules()).filter(|rules| rules.exploring)?.wilderness)
}

pub fn joined(words: &[&Words]) -> Text {
    listed(
        &words.iter().map(|words| text(*words)).collect::<Vec<_>>(),
        ", ",
    )
}

pub fn figures(monster: &Arc<Monster>) -> Option<Node> {
    let (figures, library) = (husbandry(monster)?, packs::library());
    let lore = |topic: Topic| joined(&library.lore(topic, monster.kind, None));
    let facts = facts(&[
        (t!("Trainability"), signed(figures.trainability)),
        (
            t!("Lifespan"),
            t!(
                "{0} years, grown at {1}",
                figures.lifespan,
                figures.maturity()
            ),
        ),
        (t!("Roles"), lore(Topic::Role)),
        (
            t!("Tricks"),
            t!("Up to {0} of: {1}", figures.most_tricks, lore(Topic::Trick)),
        ),
        (t!("Training"), t!("{0} days a trick", figures.days_a_trick)),
        (t!("Supplies"), t!("{0} gp a week", figures.supplies)),
        (
            t!("Value"),
            t!(
                "{0} gp untrained, {1} gp trained",
                figures.untrained_value,
                figures.trained_value
            ),
        ),
    ]);
    let formulas = anchor("#/rules?id=wilderness".into(), t!("See the rules"));
    Some(
        card(t!("Taming"))
            .kid(facts)
            .kid(hint(t!("These figures are ours. ")).kid(formulas))
            .kid(button(monster, None)),
    )
}

pub fn button(monster: &Arc<Monster>, lair: Option<Id>) -> Node {
    let Some(figures) = husbandry(monster) else {
        return nothing();
    };
    let label = if lair.is_some() {
        t!("Tame a young one")
    } else {
        t!("Tame one")
    };
    let tame = Taming {
        monster: monster.id.clone(),
        young: lair.is_some(),
        already_tame: false,
        lair,
    };
    action(Icon::Companion, label.clone()).tap(move || {
        let figures = figures.clone();
        dialog::edit(label.clone(), tame.clone(), move |form| {
            let (bonus, target) = (
                figures.taming_bonus(form.value.young),
                rules().wilderness.taming_target,
            );
            stack()
                .kid(tag(
                    "p",
                    t!(
                        "It takes {0} or more on 2d6{1}, with the tamer’s Charisma.",
                        target,
                        signed(bonus)
                    ),
                ))
                .kid(if lair.is_some() {
                    hint(t!("If the roll fails, this one gets away."))
                } else {
                    toggle(t!("A young one"), part!(form.young))
                })
                .kid(toggle(
                    t!("Already tame: no roll"),
                    part!(form.already_tame),
                ))
                .kid(for_each_character(t!("Whose will it be?"), &|owner| {
                    Command::Tame {
                        owner,
                        taming: Taming::clone(&form.value),
                    }
                }))
                .when(campaign().characters.is_empty(), || {
                    notice(t!("There is nobody in the party yet."))
                })
        })
    })
}
