//! Making a character: a step at a time, or all the steps at once.

use super::{gear, outfitting};
use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::campaign::log::event::{Event, Figure, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::content::class::Class;
use crate::content::race::Race;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::{Example, Recipe};
use crate::rules::bonuses::EXCEPTIONAL_SCORE;
use crate::rules::creation::{self, AVERAGE_SCORE, LOWEST_ROLLED_PRIME};
use crate::rules::hit_dice::Method;
use crate::rules::hit_points::Ledger;
use crate::units::{AMOUNT, Ability, Id};
use std::sync::Arc;
use strum::VariantArray;

/// Adds a character to the party, under a new id.
pub fn enrol(campaign: &mut Campaign, mut character: Character, cx: &mut Context) -> Outcome {
    character.id = cx.dice.id();
    if character.uid == Id::default() || campaign.same_person(&character).is_some() {
        character.uid = cx.dice.id();
        // A fight must tell a copy's companions from the original's.
        character
            .companions
            .iter_mut()
            .for_each(|companion| companion.id = cx.dice.id());
    }
    for gear in character
        .gear
        .iter_mut()
        .filter(|gear| gear.id == Id::default())
    {
        gear.id = cx.dice.id();
    }
    cx.turn_to(&character);
    cx.tell(Event::Joined);
    campaign.characters.push(Arc::new(character));
    Ok(())
}

pub fn add_examples(campaign: &mut Campaign, examples: &[Example], cx: &mut Context) -> Outcome {
    for example in examples {
        let mut character = Character {
            class: cx.library.class(&example.class)?,
            ..example.character.clone()
        };
        for id in &example.gear {
            gear::stow(&mut character, cx.library.item(id)?, cx)?;
        }
        for id in &example.spells {
            character.spellbook.learn(cx.library.spell(id)?);
        }
        character.fill_slots(&cx.rules);
        character.spread_points(&cx.rules);
        enrol(campaign, character, cx)?;
    }
    Ok(())
}

/// With its game, its rolled scores and whatever the recipe names.
pub fn begin(recipe: &Recipe, cx: &mut Context) -> Outcome<Character> {
    let classes = classes_named(&recipe.classes, cx)?;
    let game = match classes.first() {
        _ if !recipe.game.is_empty() => &recipe.game,
        Some(class) => &class.game,
        None => &cx.rules.game,
    };
    let mut character = Character {
        level: recipe.level,
        race: race_named(&recipe.race, cx)?,
        ..Character::default()
    };
    character.play(&*cx.library.game(game)?);
    take_up(&mut character, classes)?;
    cx.object(character.unsuited_race().map(Refusal::Unsuited))?;
    roll_abilities(&mut character, cx)?;
    Ok(character)
}

pub fn roll(recipe: &Recipe, cx: &mut Context) -> Outcome<Character> {
    cx.dice.stop_asking();
    let mut character = begin(recipe, cx)?;
    if recipe.classes.is_empty() {
        let class = suitable_class(&character, cx)?;
        take_up(&mut character, vec![class])?;
    }
    if character.race.is_none() {
        let race = suitable_race(&character, cx);
        character.change_race(race);
    }
    for step in [
        fit_scores,
        roll_hit_points,
        outfitting::roll_gold,
        outfitting::take_kit,
        outfitting::learn_the_trade,
        roll_name,
    ] {
        step(&mut character, cx)?;
    }
    // The rolls of a character made in one tap are of no interest.
    cx.lines.clear();
    for Career { class, level, .. } in character.careers() {
        let passed = character.level_limit(&class).filter(|limit| level > *limit);
        cx.object(passed.map(|level| Refusal::LevelLimit {
            class: class.name.clone(),
            level,
        }))?;
    }
    Ok(character)
}

fn classes_named(ids: &[String], cx: &Context) -> Outcome<Vec<Arc<Class>>> {
    Ok(ids
        .iter()
        .map(|id| cx.library.class(id))
        .collect::<Result<_, _>>()?)
}

fn race_named(id: &str, cx: &Context) -> Outcome<Option<Arc<Race>>> {
    Ok((!id.is_empty()).then(|| cx.library.race(id)).transpose()?)
}

/// In place of any classes that it had, all at its level.
fn take_up(character: &mut Character, classes: Vec<Arc<Class>>) -> Outcome {
    let mut careers: Vec<Career> = Vec::new();
    for class in classes {
        if careers.iter().any(|career| career.class.id == class.id) {
            return Err(Refusal::AlreadyOfClass {
                class: class.name.clone(),
            }
            .into());
        }
        let level = class
            .highest_level
            .map_or(character.level, |highest| highest.min(character.level));
        let career = Career::new(class, level);
        careers.push(Career {
            xp: career.xp_for(level),
            ..career
        });
    }
    character.set_careers(careers);
    Ok(())
}

/// Of the classes that admit its scores and its race, one whose prime requisites
/// are best. Plain ones come first.
fn suitable_class(character: &Character, cx: &mut Context) -> Outcome<Arc<Class>> {
    let (mut classes, scores) = (cx.library.classes_of(&character.game), &character.scores);
    let fitness = |class: &Arc<Class>| {
        let is_allowed = character
            .race
            .as_ref()
            .is_none_or(|race| race.allows(std::slice::from_ref(class)));
        let plain = class.focus.is_empty() && !class.casting.uses_points();
        let prime = class
            .lowest_prime(scores)
            .filter(|_| !character.game.arranges_scores);
        (
            is_allowed,
            class.admits(scores),
            plain,
            prime.unwrap_or(AVERAGE_SCORE),
        )
    };
    let best = classes.iter().map(fitness).max();
    classes.retain(|class| Some(fitness(class)) == best);
    Ok(cx.dice.pick(&classes).cloned().ok_or(Refusal::NoClasses)?)
}

/// One that allows its classes, and if it can be, its level and its scores.
fn suitable_race(character: &Character, cx: &mut Context) -> Option<Arc<Race>> {
    let mut races = cx.library.races_of(&character.game);
    let fitness = |race: &Arc<Race>| {
        let trial = character.trying_race(race.clone());
        let is_within = |career: &Career| {
            trial
                .level_limit(&career.class)
                .is_none_or(|limit| career.level <= limit)
        };
        (
            trial.unsuited_race().is_none(),
            trial.careers().iter().all(is_within),
            trial.unsuited_scores().is_empty(),
        )
    };
    let best = races.iter().map(fitness).max();
    races.retain(|race| Some(fitness(race)) == best);
    cx.dice.pick(&races).cloned()
}

/// Scores that do not suit are for the referee to allow.
pub fn choose(
    character: &mut Character,
    race: &str,
    classes: &[String],
    cx: &mut Context,
) -> Outcome {
    let race = race_named(race, cx)?;
    let old_classes = Vec::from_iter(character.classes().map(|class| class.id.clone()));
    if race.as_ref().map(|race| &race.id) != character.race.as_ref().map(|race| &race.id) {
        cx.tell(race.as_ref().map_or(Event::Edited, |race| Event::TookRace {
            race: race.name.clone(),
        }));
        character.change_race(race);
    }
    if !classes.is_empty() && classes != old_classes {
        outfitting::return_kit(character, cx);
        take_up(character, classes_named(classes, cx)?)?;
        outfitting::forget_the_trade(character);
        for class in character.classes() {
            cx.tell(Event::TookClass {
                class: class.name.clone(),
            });
        }
        character.arrange_scores();
    }
    let unsuited = character
        .unsuited_race()
        .or(character.unsuited_scores().into_iter().next());
    cx.object(unsuited.map(Refusal::Unsuited))?;
    roll_exceptional_strength(character, cx)
}

/// They suit the race and the classes that are chosen already.
pub fn roll_abilities(character: &mut Character, cx: &mut Context) -> Outcome {
    let race = character.race.take();
    (character.scores, character.exceptional) = (cx.roll_scores(&character.game.score_roll)?, 0);
    character.change_race(race);
    fit_scores(character, cx)
}

fn fit_scores(character: &mut Character, cx: &mut Context) -> Outcome {
    character.arrange_scores();
    for &ability in Ability::VARIANTS {
        let needs = |class: &Arc<Class>| {
            let prime = if class.prime.contains(&ability) {
                LOWEST_ROLLED_PRIME
            } else {
                0
            };
            class.requirements[ability].max(prime)
        };
        let (from, race) = (character.scores[ability], character.race.as_ref());
        let most = race.and_then(|race| race.maximum(ability)).unwrap_or(from);
        let least = character
            .classes()
            .map(needs)
            .chain(race.map(|race| race.minimums[ability]));
        let to = least.fold(from.min(most), i64::max);
        if to != from {
            character.scores[ability] = to;
            cx.tell(Event::Changed {
                figure: Figure::Score(ability),
                from,
                to,
            });
        }
    }
    roll_exceptional_strength(character, cx)
}

fn roll_exceptional_strength(character: &mut Character, cx: &mut Context) -> Outcome {
    let has_it = character.game.has_exceptional_strength()
        && character.scores[Ability::Strength] == EXCEPTIONAL_SCORE
        && character.classes().any(|class| class.warrior);
    if !has_it {
        character.exceptional = 0;
    } else if character.exceptional == 0 {
        character.exceptional = cx.roll(Purpose::Strength, &creation::percentile_roll())?;
    }
    Ok(())
}

pub fn roll_hit_points(character: &mut Character, cx: &mut Context) -> Outcome {
    let roll = character
        .hit_dice()
        .rerolled(Method::Plain, cx.rules.first_die_at_top);
    let gain = cx.roll_hit_points(Purpose::HitPoints, &roll)?;
    let hit_points = gain.hit_points.clamp(1, *AMOUNT.end());
    character.hit_points = Ledger {
        carried: gain.carried,
        ..Ledger::new(hit_points)
    };
    cx.tell(Event::StartsWithHitPoints { hit_points });
    Ok(())
}

pub fn roll_name(character: &mut Character, cx: &mut Context) -> Outcome {
    if let Some(pack) = cx.library.packs().find(|pack| !pack.given_names.is_empty()) {
        let given = cx.dice.pick(&pack.given_names).map_or("", String::as_str);
        let epithet = cx
            .dice
            .pick(&pack.epithets)
            .map_or("", |epithet| epithet.get(cx.language));
        character.name = [given, epithet].join(" ").trim().into();
    }
    cx.tell(Event::Named {
        name: character.name.clone(),
    });
    Ok(())
}
