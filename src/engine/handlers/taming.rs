//! Taming a monster, teaching it, keeping it, and taking it into a fight.

use super::bin;
use super::{conditions, gear};
use crate::campaign::bin::Thing;
use crate::campaign::character::Character;
use crate::campaign::companion::{Companion, Lesson};
use crate::campaign::condition::Condition;
use crate::campaign::fight::{Band, Foe};
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::content::lore::Topic;
use crate::content::monster::Monster;
use crate::content::pack::Entry;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::{CompanionEdit, Taming};
use crate::rules::coins::Purse;
use crate::rules::conditions::ConditionKind;
use crate::rules::days::comes_round;
use crate::rules::taming::HEALED_IN_A_WEEK;
use crate::units::{self, AMOUNT, Ability, Id, Span, Words};
use std::sync::Arc;

pub fn tame(campaign: &mut Campaign, owner: Id, taming: &Taming, cx: &mut Context) -> Outcome {
    let adult = cx.library.monster(&taming.monster)?;
    let monster = adult.name.clone();
    let Some(husbandry) = adult.husbandry(&cx.rules.wilderness) else {
        return Err(Refusal::Untameable { monster }.into());
    };
    if let Some(id) = taming.lair {
        let lair = campaign.region.lair_mut(id)?;
        if lair.young == 0 {
            return Err(Refusal::NoneLeft { name: monster }.into());
        }
        lair.young -= 1;
    }
    let owner = cx.sheet(campaign, owner)?;
    let (roll, target) = (
        husbandry.taming_roll(taming.young, owner.modifier(Ability::Charisma)),
        cx.rules.wilderness.taming_target,
    );
    if !taming.already_tame && cx.roll(Purpose::Taming, &roll)? < target {
        cx.tell(Event::StaysWild { monster, target });
        return Ok(());
    }
    if taming.already_tame && taming.paid_for {
        let paid = gear::pay(owner, husbandry.untrained_value.copper(), cx)?;
        cx.tell(Event::Bought {
            item: monster,
            count: 1,
            paid,
        });
    }
    let roles = cx.library.lore(Topic::Role, adult.kind, None);
    let mut companion = Companion {
        id: cx.dice.id(),
        role: cx
            .dice
            .pick(&roles)
            .map(|role| (*role).clone())
            .unwrap_or_default(),
        young: if taming.young {
            Some(Arc::new(adult.young(cx.library.charts()?)?))
        } else {
            None
        },
        age: if taming.young {
            Span::ZERO
        } else {
            Span::YEAR * husbandry.maturity()
        },
        adult_maximum: cx.roll_aside(&adult.hit_points)?.clamp(1, *AMOUNT.end()),
        adult,
        husbandry,
        ..Companion::default()
    };
    companion.hit_points = companion.maximum();
    cx.tell(Event::Tames {
        companion: companion.called(),
    });
    owner.companions.push(companion);
    Ok(())
}

/// A trick that is asked for during another's lessons waits its turn.
pub fn teach(companion: &mut Companion, trick: Words, cx: &mut Context) -> Outcome {
    let (name, most) = (companion.called(), companion.husbandry.most_tricks);
    if companion.all_tricks().any(|each| *each == trick) {
        return Err(Refusal::AlreadyTaught {
            companion: name,
            trick,
        }
        .into());
    }
    let knows_enough = companion.all_tricks().count() as i64 >= most;
    cx.object(knows_enough.then(|| Refusal::KnowsEnough {
        companion: name.clone(),
        most,
    }))?;
    companion.next_tricks.push(trick.clone());
    if companion.lesson.is_some() {
        cx.tell(Event::WillTeach {
            companion: name,
            trick,
        });
    }
    begin_next_lesson(companion, cx);
    Ok(())
}

fn begin_next_lesson(companion: &mut Companion, cx: &mut Context) {
    if companion.lesson.is_some() || companion.next_tricks.is_empty() {
        return;
    }
    let (trick, length) = (
        companion.next_tricks.remove(0),
        Span::days(companion.husbandry.days_a_trick),
    );
    companion.lesson = Some(Lesson {
        trick: trick.clone(),
        left: length,
    });
    cx.tell(Event::Teaches {
        companion: companion.called(),
        trick,
        length,
    });
}

/// Pays for the week that begins now.
pub fn feed_now(owner: &mut Character, id: Id, cx: &mut Context) -> Outcome {
    let companion = owner.companion_mut(id)?;
    if !companion.unfed || companion.dead {
        return Err(Refusal::Gone.into());
    }
    (companion.unfed, companion.kept) = (false, Span::ZERO);
    let (name, cost) = (companion.called(), companion.husbandry.supplies);
    gear::pay(owner, cost.copper(), cx)?;
    cx.tell(Event::Feeds {
        cost,
        companion: name,
    });
    Ok(())
}

pub fn edit(companion: &mut Companion, edit: CompanionEdit, cx: &mut Context) -> Outcome {
    match edit {
        CompanionEdit::Name(name) => companion.name = name,
        CompanionEdit::Role(role) => companion.role = role,
        CompanionEdit::HitPoints(hit_points) => {
            companion.hit_points = hit_points.min(companion.maximum())
        }
        CompanionEdit::EndCondition(id) => companion.conditions.retain(|each| each.id != id),
        CompanionEdit::Dead(dead) => companion.dead = dead,
        CompanionEdit::ForgetTrick(trick) => {
            companion.tricks.retain(|each| *each != trick);
            companion.next_tricks.retain(|each| *each != trick);
            companion.lesson.take_if(|lesson| lesson.trick == trick);
            begin_next_lesson(companion, cx);
        }
    }
    cx.tell(Event::Edited);
    Ok(())
}

pub fn release(save: &mut Save, owner: Id, companion: Id, cx: &mut Context) -> Outcome {
    let owner = cx.sheet(&mut save.campaign, owner)?;
    let companion = units::remove(&mut owner.companions, companion).ok_or(Refusal::Gone)?;
    cx.tell(Event::Releases {
        companion: companion.called(),
    });
    let thing = Thing::Companion {
        owner: owner.uid,
        companion: Arc::new(companion),
    };
    bin::put_quietly(save, thing, cx);
    Ok(())
}

pub fn unleash(campaign: &mut Campaign, owner: Id, companion: Id, cx: &mut Context) -> Outcome {
    let companion = campaign.character(owner)?.companion(companion)?.clone();
    let (fight, name) = (campaign.fight_mut()?, companion.called());
    if companion.dead {
        return Err(Refusal::Dead { name }.into());
    } else if !fight.lacks(&companion) {
        return Err(Refusal::AlreadyFighting { name }.into());
    }
    cx.tell(Event::JoinsTheFight {
        monster: name.clone(),
        number: 1,
    });
    let foe = Foe {
        hit_points: companion.hit_points,
        conditions: companion.conditions.clone(),
        ..Foe::new(cx.dice.id(), companion.maximum())
    };
    let monster = match cx.library.shipped_entry(&companion.monster().id) {
        Some(Entry::Monster(current)) => companion.monster().brought_up_to_date(&current),
        _ => Monster::clone(companion.monster()),
    };
    fight.bands.push(Band {
        id: cx.dice.id(),
        monster: Arc::new(Monster { name, ..monster }),
        members: vec![foe],
        companion: Some(companion.id),
        ..Band::default()
    });
    campaign
        .character_mut(owner)?
        .companion_mut(companion.id)?
        .conditions
        .clear();
    Ok(())
}

/// A companion comes out of a fight with its wounds and conditions.
pub fn withdraw(campaign: &mut Campaign, band: &Band) {
    if let Some((id, foe)) = band.companion.zip(band.members.first())
        && let Some(owner) = campaign
            .characters
            .iter_mut()
            .find(|each| each.companion(id).is_ok())
        && let Ok(companion) = Arc::make_mut(owner).companion_mut(id)
    {
        companion.hit_points = foe.hit_points.min(companion.maximum());
        companion.dead = foe.hit_points == 0;
        let outlasts_the_fight = |each: &&Condition| {
            !matches!(
                each.kind,
                ConditionKind::Stun
                    | ConditionKind::Disarmed
                    | ConditionKind::Turned
                    | ConditionKind::Rising
            )
        };
        companion.conditions = foe
            .conditions
            .iter()
            .filter(outlasts_the_fight)
            .cloned()
            .collect();
    }
}

/// Ends its conditions that are over, and says whether one has killed it.
fn has_succumbed(companion: &mut Companion, cx: &mut Context) -> bool {
    if companion.conditions.is_empty() {
        return false;
    }
    let owner = std::mem::replace(&mut cx.who, companion.called().into());
    if conditions::end_what_is_over(&mut companion.conditions, cx) {
        (companion.dead, companion.hit_points) = (true, 0);
        companion.conditions.clear();
        cx.tell(Event::Died);
    }
    cx.who = owner;
    companion.dead
}

/// Lives the span up to now, in which nothing falls due for any companion
/// before its end.
pub fn keep(character: &mut Character, span: Span, cx: &mut Context) {
    for companion in character.companions.iter_mut().filter(|each| !each.dead) {
        if has_succumbed(companion, cx) {
            continue;
        }
        companion.age += span;
        if let Some(lesson) = companion.lesson.as_mut().filter(|_| !companion.unfed) {
            lesson.left -= span;
        }
        if let Some(Lesson { trick, .. }) =
            companion.lesson.take_if(|lesson| lesson.left <= Span::ZERO)
        {
            cx.tell(Event::LearnsTrick {
                companion: companion.called(),
                trick: trick.clone(),
            });
            companion.tricks.push(trick);
            begin_next_lesson(companion, cx);
        }
        if comes_round(&mut companion.kept, span, Span::WEEK) {
            feed(companion, &mut character.purse, cx);
        }
        if companion.age >= companion.next_age() {
            grow_older(companion, cx);
        }
    }
}

fn feed(companion: &mut Companion, purse: &mut Purse, cx: &mut Context) {
    let (name, cost) = (companion.called(), companion.husbandry.supplies);
    let was_unfed = std::mem::replace(&mut companion.unfed, purse.worth() < cost.copper());
    if !companion.unfed {
        purse.pay(cost.copper());
        companion.hit_points = (companion.hit_points + HEALED_IN_A_WEEK).min(companion.maximum());
        let earlier = cx.retract(|event| match event {
            Event::Feeds { cost, companion } if *companion == name => Some(*cost),
            _ => None,
        });
        cx.tell(Event::Feeds {
            cost: cost + earlier.unwrap_or_default(),
            companion: name,
        });
    } else if !was_unfed {
        cx.tell(Event::CannotFeed { companion: name });
    }
}

fn grow_older(companion: &mut Companion, cx: &mut Context) {
    let (name, wounds) = (
        companion.called(),
        companion.maximum() - companion.hit_points,
    );
    if companion.young.take().is_some() {
        companion.hit_points = (companion.maximum() - wounds.max(0)).max(0);
        cx.tell(Event::GrowsUp { companion: name });
    } else {
        (companion.dead, companion.hit_points) = (true, 0);
        cx.tell(Event::DiesOfAge { companion: name });
    }
}
