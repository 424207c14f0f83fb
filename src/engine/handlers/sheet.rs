//! Writing on the sheet.

use super::upkeep;
use super::{careers, gear};
use crate::campaign::character::Character;
use crate::campaign::life::Change;
use crate::campaign::log::event::{Event, Figure};
use crate::campaign::practice::Practice;
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::{Stat, Typed};
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::Edit;
use crate::rules::house_rules::HouseRules;
use crate::rules::skills::Skill;
use crate::units::{Ability, ArmourClass, Fault, Level};
use std::iter::zip;
use std::mem::replace;
use strum::VariantArray;

pub fn edit(character: &mut Character, edit: Edit, cx: &mut Context) -> Outcome {
    let written = |character: &Character| {
        Vec::from_iter(
            Ability::VARIANTS
                .iter()
                .map(|ability| character.written_score(*ability)),
        )
    };
    let before = written(character);
    if let Some(event) = write(character, edit, cx)? {
        cx.tell(event);
    }
    let changed =
        zip(Ability::VARIANTS, zip(before, written(character))).find(|(_, (from, to))| from != to);
    if changed.is_some_and(|(ability, _)| character.doubt_what_goes_by(*ability)) {
        cx.tell(Event::TypedMayBeStale);
    }
    Ok(())
}

fn changed(figure: Figure, field: &mut i64, to: i64) -> Event {
    Event::Changed {
        figure,
        from: replace(field, to),
        to,
    }
}

fn set<T>(field: &mut T, value: T) -> Event {
    *field = value;
    Event::Edited
}

/// Gives the event, unless it has been told already.
fn write(character: &mut Character, edit: Edit, cx: &mut Context) -> Outcome<Option<Event>> {
    let told = |outcome: Outcome| outcome.map(|()| None);
    Ok(Some(match edit {
        Edit::Name(to) => Event::Renamed {
            from: replace(&mut character.name, to.clone()),
            to,
        },
        Edit::Game(id) => return told(careers::change_game(character, &id, cx)),
        Edit::Race(race) => {
            character.race = race;
            character
                .race
                .as_ref()
                .map_or(Event::Edited, |race| Event::TookRace {
                    race: race.name.clone(),
                })
        }
        Edit::Alignment(alignment) => set(&mut character.alignment, alignment),
        Edit::Class { place, class } => {
            return told(careers::edit_class(character, place, class, cx));
        }
        Edit::LeaveClass { place } => return told(careers::leave_class(character, place, cx)),
        Edit::Levels(levels) => {
            return told(careers::write_each(character, Figure::Level, &levels, cx));
        }
        Edit::Xp(xp) => return told(careers::write_each(character, Figure::Xp, &xp, cx)),
        Edit::Strength { score, percentile } => {
            if percentile > 0 && !character.game.has_exceptional_strength() {
                return Err(Refusal::NoExceptionalStrength {
                    game: character.game.name.clone(),
                }
                .into());
            }
            let from = (
                replace(&mut character.scores[Ability::Strength], score),
                replace(&mut character.exceptional, percentile),
            );
            match (from, percentile) {
                ((from, 0), 0) => Event::Changed {
                    figure: Figure::Score(Ability::Strength),
                    from,
                    to: score,
                },
                _ => Event::StrengthChanged {
                    from,
                    to: (score, percentile),
                },
            }
        }
        Edit::Confirm(typed) => {
            character.confirm(typed);
            Event::Edited
        }
        Edit::Edge(edge) => set(&mut character.edge, edge),
        Edit::Proficiency { check, proficiency } => {
            character.set_proficiency(&check, proficiency);
            Event::Edited
        }
        Edit::InHand(gear) => return told(gear::take_in_hand(character, gear, cx)),
        Edit::SlotsLeft { level, left } => {
            let all = character.slots_of(0, level).all;
            character.spellbook.set_expended(level, (all - left).max(0));
            Event::SlotsLeft {
                level,
                left: left.min(all),
            }
        }
        Edit::Score { ability, score } => changed(
            Figure::Score(ability),
            &mut character.scores[ability],
            score,
        ),
        Edit::FullHitPoints(to) => {
            let from = character.hit_points.full;
            character.hit_points.correct(to);
            Event::Changed {
                figure: Figure::FullHitPoints,
                from,
                to,
            }
        }
        Edit::CurrentHitPoints(typed) => {
            let from = replace(&mut character.hit_points.current, typed);
            cx.settle(character, Change::Written);
            character.hit_points.clipped = None;
            Event::Changed {
                figure: Figure::CurrentHitPoints,
                from,
                to: character.hit_points.current,
            }
        }
        Edit::Dead(dead) => set(&mut character.dead, dead),
        Edit::Armour(to) => {
            let from = character.armour_type();
            character.set_armour_type(to);
            Event::ArmourChanged { from, to }
        }
        Edit::Helmet(worn) => {
            character.set_helmet(worn)?;
            Event::Edited
        }
        Edit::Overrule { stat, number } => overrule(character, stat, number, &cx.rules),
        Edit::HouseProgression(used) => set(&mut character.house_progression, used),
        Edit::Coins { coin, count } => {
            changed(Figure::Coins(coin), &mut character.purse.coins[coin], count)
        }
        Edit::Banked(gold) => changed(Figure::Banked, &mut character.purse.banked.0, gold.0),
        Edit::Upkeep(gold) => {
            let event = changed(Figure::Upkeep, &mut character.life.upkeep.monthly.0, gold.0);
            upkeep::schedule(&mut character.life.upkeep, cx);
            event
        }
        Edit::UpkeepOwed(gold) => changed(
            Figure::UpkeepOwed,
            &mut character.life.upkeep.owed.0,
            gold.0,
        ),
        Edit::Notes(notes) => set(&mut character.notes, notes),
        Edit::Silenced(silenced) => set(&mut character.spellbook.silenced, silenced),
        Edit::Bound(bound) => set(&mut character.spellbook.bound, bound),
        Edit::Slots { pool, slots } => {
            let pools = character.pools().len();
            let typed = &mut character.spellbook.slots;
            typed.resize(typed.len().max(pools), Vec::new());
            *typed.get_mut(pool).ok_or(Refusal::Gone)? = slots;
            while typed.pop_if(|slots| slots.is_empty()).is_some() {}
            character.confirm(Typed::Slots);
            Event::Edited
        }
        Edit::PointsLeft(left) => {
            let (_, pool) = character.points(&cx.rules);
            character.spellbook.spent.points = (pool - left).max(0);
            Event::PointsLeft {
                left: left.min(pool),
                pool,
            }
        }
        Edit::SkillAdjustments {
            skill,
            race,
            dexterity,
            armour,
        } => {
            let adjusted = Practice {
                race,
                dexterity,
                armour,
                ..character.practice(skill)
            };
            set(character.practice_mut(skill), adjusted)
        }
        Edit::LegendRace(race) => set(
            &mut character.legend.as_mut().ok_or(Refusal::Gone)?.race,
            race,
        ),
        Edit::Talent { talent, bonus } => set(
            &mut character.legend.as_mut().ok_or(Refusal::Gone)?.talents[talent],
            bonus,
        ),
        Edit::Wage(wage) => set(
            &mut character.retainer.as_mut().ok_or(Refusal::Gone)?.wage,
            wage,
        ),
        Edit::Loyalty(loyalty) => set(
            &mut character.retainer.as_mut().ok_or(Refusal::Gone)?.loyalty,
            loyalty,
        ),
    }))
}

fn overrule(
    character: &mut Character,
    stat: Stat,
    number: Option<i64>,
    rules: &HouseRules,
) -> Event {
    let from = character.stat(stat, rules);
    character.overrule(stat, number);
    let to = character.stat(stat, rules);
    match stat {
        Stat::ArmourClass => Event::ArmourClassChanged {
            from: ArmourClass(from),
            to: ArmourClass(to),
        },
        _ => Event::Changed {
            figure: Figure::Stat(stat),
            from,
            to,
        },
    }
}

pub fn allot(
    character: &mut Character,
    skill: Skill,
    level: Level,
    points: i64,
    cx: &mut Context,
) -> Outcome {
    if !(Level::FIRST..=character.skilled().level).contains(&level) {
        return Err(Fault::OutOfRange {
            number: level.0,
            least: 1,
            most: character.skilled().level.0,
        }
        .into());
    }
    cx.object(character.cannot_allot(skill, level, points, &cx.rules))?;
    character.practice_mut(skill).allot(level, points);
    cx.tell(Event::Allotted {
        skill,
        points,
        level,
    });
    Ok(())
}

pub fn spread_points(character: &mut Character, cx: &mut Context) -> Outcome {
    character.spread_points(&cx.rules);
    cx.tell(Event::Spread);
    Ok(())
}
