//! Casting a spell, or using an ability or an item: what it costs, and then its
//! effect.

use super::effects::{self, Casting};
use super::{conditions, magic, turning};
use crate::campaign::condition::Condition;
use crate::campaign::fight::Fighter;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::origin::{Offer, Origin};
use crate::campaign::refusal::Refusal;
use crate::campaign::spellbook::SpellForm;
use crate::campaign::state::Campaign;
use crate::campaign::uses::DailyUses;
use crate::content::effect::{Aim, Effect};
use crate::content::item::Usage;
use crate::engine::context::{Context, Outcome};
use crate::rules::conditions::ConditionKind;
use crate::units::{AMOUNT, Id, Words};

pub fn resolve(
    campaign: &mut Campaign,
    origin: &Origin,
    choice: usize,
    targets: &[Fighter],
    cx: &mut Context,
) -> Outcome {
    let offer = campaign.offer(origin, &cx.library)?;
    let effect = match offer.effects.get(choice) {
        None if !offer.effects.is_empty() => return Err(Refusal::Gone.into()),
        effect => effect,
    };
    let targets = aim(campaign, &offer, effect, targets, cx)?;
    if let Some(user) = offer.user {
        cx.turn_to_fighter(campaign, user)?;
        let user = campaign.creature(user)?;
        let hindrance = match effect {
            Some(effect) if effect.needs_a_hit => campaign.cannot_attack(user),
            _ => campaign.cannot_act(user),
        };
        let cannot_read = offer.usage == Some(Usage::Read) && user.is_silenced();
        cx.object(hindrance.or(cannot_read.then_some(Refusal::Silenced)))?;
    }
    pay(campaign, origin, &offer, effect, cx)?;
    if let Some(user) = offer.user {
        cx.object(campaign.cannot_act_again(campaign.creature(user)?))?;
        campaign.mark_acted(user);
        if matches!(origin, Origin::Spell { .. }) || effect.is_some_and(Effect::is_harmful) {
            conditions::lift_kind(campaign, user, ConditionKind::Invisible, cx)?;
        }
    }
    let Some(effect) = effect else {
        return leave_to_referee(campaign, &offer, cx);
    };
    let casting = match offer.user {
        Some(user) => Casting::by(campaign.creature(user)?, effect, cx),
        None => Casting::by_nobody(effect),
    };
    let casting = Casting {
        name: offer.name_of(effect),
        level: offer.level,
        level_bonus: offer.attack.unwrap_or(casting.level_bonus),
        is_magical: offer.is_magical,
        ..casting
    };
    if let Origin::Turning { who } = *origin {
        turning::turn(campaign, who, &casting, &targets, cx)
    } else {
        effects::resolve(campaign, &casting, &targets, cx)
    }
}

/// Each target once, and none that it cannot be aimed at.
fn aim(
    campaign: &Campaign,
    offer: &Offer,
    effect: Option<&Effect>,
    chosen: &[Fighter],
    cx: &mut Context,
) -> Outcome<Vec<Fighter>> {
    let Some(effect) = effect else {
        return Ok(Vec::new());
    };
    if effect.aim == Aim::User && offer.user.is_some() {
        return Ok(Vec::from_iter(offer.user));
    }
    let mut targets = Vec::new();
    for &target in chosen {
        let creature = campaign.creature(target)?;
        if !effect.raises || creature.monster().is_some() {
            cx.object(creature.cannot_be_targeted())?;
        }
        if !targets.contains(&target) {
            targets.push(target);
        }
    }
    Ok(targets)
}

fn pay(
    campaign: &mut Campaign,
    origin: &Origin,
    offer: &Offer,
    effect: Option<&Effect>,
    cx: &mut Context,
) -> Outcome {
    let name = effect.map_or(offer.name.clone(), |effect| offer.name_of(effect));
    match origin {
        Origin::Spell {
            who,
            form,
            through,
            slot,
        } => magic::cast(
            campaign.character_mut(*who)?,
            form,
            through.as_ref(),
            *slot,
            cx,
        ),
        Origin::Turning { .. } => Ok(()),
        Origin::Ability { foe } => {
            let effect = effect.ok_or(Refusal::Gone)?;
            cx.tell(Event::Uses { name: name.clone() });
            count_use(&mut campaign.foe_mut(*foe)?.used, effect, name, cx)
        }
        Origin::Item { who, gear, spell } => {
            use_item(campaign, *who, *gear, spell.as_ref(), cx)?;
            if spell.is_some() {
                cx.tell(Event::Cast {
                    spell: name.clone(),
                });
            }
            let used = &mut campaign.character_mut(*who)?.gear_mut(*gear)?.used;
            effect.map_or(Ok(()), |effect| count_use(used, effect, name, cx))
        }
        Origin::Improvised { effect, .. } if !effect.is_automated() => {
            Err(Refusal::EffectDoesNothing.into())
        }
        Origin::Improvised { .. } => {
            if !name.is_empty() {
                cx.tell(Event::Uses { name });
            }
            Ok(())
        }
    }
}

fn count_use(used: &mut DailyUses, effect: &Effect, name: Words, cx: &mut Context) -> Outcome {
    cx.object((used.left(effect, cx.now) == Some(0)).then_some(Refusal::NoUsesLeft { name }))?;
    used.count(effect, cx.now);
    if let Some(left) = used.left(effect, cx.now) {
        cx.tell(Event::UsesLeftToday { left });
    }
    Ok(())
}

/// Spends a charge, or the thing itself.
fn use_item(
    campaign: &mut Campaign,
    who: Id,
    gear: Id,
    spell: Option<&SpellForm>,
    cx: &mut Context,
) -> Outcome {
    let gear = campaign.character_mut(who)?.gear_mut(gear)?;
    let activation = cx
        .library
        .unabridged_item(&gear.item)
        .activation
        .ok_or(Refusal::Gone)?;
    let name = gear.item.name.clone();
    match (activation.holds_any_spell(), spell) {
        (true, None) => return Err(Refusal::NoSpellNamed.into()),
        (false, Some(_)) => return Err(Refusal::Gone.into()),
        _ if gear.count == 0 => return Err(Refusal::NoneLeft { name }.into()),
        _ => {}
    }
    cx.tell(Event::UsesItem {
        item: name.clone(),
        usage: activation.usage,
    });
    if gear.charges.is_none() {
        let rolled = cx.roll_any(Purpose::Charges, &activation.charges)?;
        gear.charges = rolled.map(|charges| charges.clamp(1, *AMOUNT.end()));
    }
    if let Some(charges) = gear.charges {
        cx.object((charges == 0).then_some(Refusal::NoUsesLeft { name }))?;
        let left = (charges - 1).max(0);
        gear.charges = Some(left);
        cx.tell(Event::ChargesLeft { left });
    }
    // A spent wand is still a stick, unless there is another to take up.
    let is_used_up = match activation.usage {
        Usage::Use => gear.charges == Some(0) && gear.count > 1,
        _ => gear.charges.is_none_or(|left| left == 0),
    };
    if is_used_up {
        (gear.count, gear.charges) = (gear.count - 1, None);
    }
    Ok(())
}

/// The clock still counts the spell's duration down, on its caster.
fn leave_to_referee(campaign: &mut Campaign, offer: &Offer, cx: &mut Context) -> Outcome {
    if let Some(user) = offer.user
        && let Some(span) = effects::roll_duration(&offer.lasts, offer.level, cx)?
    {
        let timer = Condition {
            name: offer.name.clone(),
            until: Some(cx.now + span),
            magical: true,
            ..Condition::default()
        };
        conditions::begin(campaign.conditions_mut(user)?, timer, cx);
        cx.tell(conditions::lasting(span, cx));
    }
    cx.tell(Event::NotAutomated);
    Ok(())
}
