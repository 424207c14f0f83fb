//! Changing the classes, levels and XP on a sheet.

use crate::campaign::career::{Career, MOST_CLASSES};
use crate::campaign::character::Character;
use crate::campaign::log::event::{ClassPart, Event, Figure};
use crate::campaign::paper::for_each_class;
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::content::class::Class;
use crate::content::spell::SpellList;
use crate::engine::context::{Context, Outcome};
use crate::units::{Fault, Level};
use std::mem::replace;
use std::sync::Arc;

/// Says which class the next events are about, if there are several.
pub fn turn_to(character: &Character, place: usize, cx: &mut Context) {
    if let Some(class) = character
        .classes()
        .nth(place)
        .filter(|_| !character.other_classes.is_empty())
    {
        cx.tell(Event::AsClass {
            class: class.name.clone(),
        });
    }
}

pub fn take_class(
    character: &mut Character,
    place: usize,
    mut class: Arc<Class>,
    cx: &mut Context,
) -> Outcome {
    let mut careers = character.careers();
    let is_taken = |(other, career): (usize, &Career)| {
        other != place && !class.is_unwritten() && career.class.id == class.id
    };
    if careers.iter().enumerate().any(is_taken) {
        return Err(Refusal::AlreadyOfClass {
            class: class.name.clone(),
        }
        .into());
    } else if place >= MOST_CLASSES {
        return Err(Fault::TooMany {
            most: MOST_CLASSES as i64,
        }
        .into());
    }
    cx.tell(Event::TookClass {
        class: class.name.clone(),
    });
    if place == careers.len() {
        careers.push(Career::new(class, Level::FIRST));
        character.set_careers(careers);
        return Ok(());
    }
    let old = character.career(place)?;
    if place == 0 && !class.is_unwritten() && !character.game.offers(&class.game) {
        change_game(character, &class.game, cx)?;
    }
    keep_typed(
        &old.class,
        Arc::make_mut(&mut class),
        character.game.legend,
        cx,
    );
    let from = character.stat(Stat::LevelBonus, &cx.rules);
    put_class(character, place, class, cx)?;
    let to = character.stat(Stat::LevelBonus, &cx.rules);
    if to != from {
        cx.tell(Event::Changed {
            figure: Figure::Stat(Stat::LevelBonus),
            from,
            to,
        });
    }
    let career = character.career(place)?;
    let xp = career.xp_for(career.level);
    if career.xp == 0 && xp > 0 {
        character.change_career(place, |career| career.xp = xp)?;
        cx.tell(Event::Changed {
            figure: Figure::Xp,
            from: 0,
            to: xp,
        });
    }
    Ok(())
}

/// Carries over what differs from the class as it came. `has_no_numbers` is for a
/// class that brings no hit die of its own.
fn keep_typed(old: &Class, new: &mut Class, has_no_numbers: bool, cx: &mut Context) {
    let untouched = cx
        .library
        .class(&old.id)
        .unwrap_or_else(|_| Arc::new(Class::unwritten()));
    let mut kept = Vec::new();
    if has_no_numbers {
        (new.hit_die, new.last_hit_die, new.flat_hp) = (old.hit_die, old.last_hit_die, old.flat_hp);
    } else if old.own_die || old.hit_die != untouched.hit_die {
        kept.extend((old.hit_die != new.hit_die).then_some(ClassPart::HitDie));
        (new.hit_die, new.own_die) = (old.hit_die, true);
    }
    if old.casting != untouched.casting && old.casting != new.casting {
        (new.casting, new.rest_only) = (old.casting, old.rest_only);
        kept.push(ClassPart::Casting);
    }
    if old.focus != untouched.focus && old.focus != new.focus {
        new.refocus(old.focus.clone());
        kept.push(ClassPart::FocusSkills);
    }
    if old.is_unwritten() && !old.levels.is_empty() && old.levels != new.levels {
        new.levels.clone_from(&old.levels);
        kept.push(ClassPart::Levels);
    }
    for part in kept {
        cx.tell(Event::KeptTyped { part });
    }
}

/// Gives the class that was there.
fn put_class(
    character: &mut Character,
    place: usize,
    class: Arc<Class>,
    cx: &mut Context,
) -> Outcome<Arc<Class>> {
    let (focus, casting) = (character.skilled().class.focus.clone(), character.casting());
    let old = character.change_career(place, |career| replace(&mut career.class, class.clone()))?;
    if old.hit_die != class.hit_die {
        cx.tell(Event::HitDieChanged {
            from: old.hit_die,
            to: class.hit_die,
        });
    }
    if character.skilled().class.focus != focus {
        let points = character.trim_points(&cx.rules);
        if points > 0 {
            cx.tell(Event::PointsTakenBack { points });
        }
    }
    if character.casting() != casting {
        character.spellbook.expended.clear();
    }
    Ok(old)
}

pub fn edit_class(
    character: &mut Character,
    place: usize,
    mut class: Arc<Class>,
    cx: &mut Context,
) -> Outcome {
    let old = character.career(place)?.class;
    let suggested =
        |class: &Class| SpellList::suggested_by(&class.name.english).unwrap_or_default();
    if class.is_unwritten() && old.name != class.name && class.spell_list == suggested(&old) {
        Arc::make_mut(&mut class).spell_list = suggested(&class);
    }
    if old.hit_die != class.hit_die {
        Arc::make_mut(&mut class).own_die = true;
    }
    if old.name != class.name {
        cx.tell(Event::ClassRenamed {
            from: old.name.clone(),
            to: class.name.clone(),
        });
    } else if old.hit_die == class.hit_die {
        cx.tell(Event::Edited);
    }
    put_class(character, place, class, cx).map(drop)
}

pub fn leave_class(character: &mut Character, place: usize, cx: &mut Context) -> Outcome {
    let mut careers = character.careers();
    if careers.len() == 1 || place >= careers.len() {
        return Err(Refusal::Gone.into());
    } else if character.life.course.is_some() {
        return Err(Refusal::AlreadyTraining.into());
    }
    for later in place..careers.len() {
        character.overrule(
            Stat::next_xp(later),
            character.overruling(Stat::next_xp(later + 1)),
        );
    }
    cx.tell(Event::LeftClass {
        class: careers.remove(place).class.name.clone(),
    });
    character.set_careers(careers);
    if character.doubt_typed(place) {
        cx.tell(Event::TypedMayBeStale);
    }
    Ok(())
}

pub fn change_game(character: &mut Character, id: &str, cx: &mut Context) -> Outcome {
    let game = cx.library.game(id)?;
    // A sheet of Antiche Leggende stays only if something was typed on it.
    character
        .legend
        .take_if(|legend| *legend == Default::default());
    character.play(&game);
    cx.tell(Event::TookGame {
        game: game.name.clone(),
    });
    Ok(())
}

/// Sets the level or the XP of each class.
pub fn write_each(
    character: &mut Character,
    figure: Figure,
    numbers: &[i64],
    cx: &mut Context,
) -> Outcome {
    let mut is_stale = false;
    for (place, to) in for_each_class(numbers, character.careers().len())?
        .into_iter()
        .enumerate()
    {
        let from = character.change_career(place, |career| {
            replace(
                if figure == Figure::Level {
                    &mut career.level.0
                } else {
                    &mut career.xp
                },
                to,
            )
        })?;
        if from != to || character.other_classes.is_empty() {
            turn_to(character, place, cx);
            cx.tell(Event::Changed { figure, from, to });
        }
        is_stale |= figure == Figure::Level && from != to && character.doubt_typed(place);
    }
    if is_stale {
        cx.tell(Event::TypedMayBeStale);
    }
    Ok(())
}
