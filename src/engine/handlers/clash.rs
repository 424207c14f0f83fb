//! One attack in a fight, from the d20 to the last of its consequences.

use super::effects::{self, Casting};
use super::wounds::{self, Wound};
use super::{attack, checks, conditions};
use crate::campaign::combat::Arms;
use crate::campaign::combat::Bout;
use crate::campaign::creature::Creature;
use crate::campaign::fight::Fighter;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::state::Campaign;
use crate::content::monster::{MOST_BLOWS, MonsterAttack};
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::Clash;
use crate::rules::attack::{ATTACK_DIE, Blow, THRESHOLD_SAVE, THRESHOLD_STUN_ROUNDS};
use crate::rules::conditions::{ConditionKind, Confusion};
use crate::rules::damage::Share;

pub fn resolve(campaign: &mut Campaign, clash: &Clash, cx: &mut Context) -> Outcome {
    cx.turn_to_fighter(campaign, clash.attacker)?;
    let attacker = campaign.creature(clash.attacker)?;
    cx.object(campaign.creature(clash.defender)?.cannot_be_targeted())?;
    cx.object(
        campaign
            .cannot_attack(attacker)
            .or_else(|| attacker.cannot_use(&clash.arms))
            .or_else(|| campaign.cannot_act_again(attacker)),
    )?;
    let (is_extra, side) = (campaign.stance(attacker).extra_attack, attacker.side());
    let mut clash = clash.clone();
    match roll_confusion(campaign, clash.attacker, cx)? {
        Confusion::AttacksEnemies => {}
        Confusion::DoesNothing => return Ok(()),
        Confusion::AttacksFriends => {
            match campaign.next_target_on(side, campaign.creature(clash.attacker)?) {
                Some(friend) => clash.defender = friend.fighter(),
                None => return Ok(()),
            }
        }
    }
    if let Arms::Natural(attack) = &clash.arms {
        roll_counts(campaign, clash.attacker, attack.routine, cx)?;
    }
    if attack::take_up(campaign, clash.attacker, &clash.arms, cx)? {
        let purpose = if is_extra {
            Purpose::ExtraAttack
        } else {
            Purpose::Attack
        };
        let blow = exchange(campaign, &clash, &mut |cx| cx.die(purpose, ATTACK_DIE), cx)?;
        if !is_extra && earns_extra_attack(campaign, clash.attacker, &blow, cx)? {
            owe_extra_attack(campaign, clash.attacker);
        }
    }
    Ok(())
}

/// At the start of a monster's turn, rolls how many attacks it makes, where that varies.
pub fn roll_counts(
    campaign: &mut Campaign,
    attacker: Fighter,
    routine: i64,
    cx: &mut Context,
) -> Outcome {
    let creature @ Creature::Foe(band, place) = campaign.creature(attacker)? else {
        return Ok(());
    };
    let foe = &band.members[place];
    let varies =
        |attack: &MonsterAttack| attack.routine == routine && !attack.rolled_count.is_blank();
    let is_mid_turn = foe.stance.extra_attack || (!foe.stance.acted && foe.stance.blows > 0);
    if is_mid_turn || !band.monster.attacks.iter().any(varies) {
        return Ok(());
    }
    cx.who = creature.subject();
    let mut counts = Vec::new();
    for attack in &band.monster.attacks {
        let rolled = if varies(attack) {
            cx.roll_any(Purpose::Number, &attack.rolled_count)?
        } else {
            None
        };
        counts.push(rolled.unwrap_or(attack.count).clamp(1, MOST_BLOWS));
    }
    let id = foe.id;
    campaign.foe_mut(id)?.counts = counts;
    Ok(())
}

/// What the attacker does with its turn. One who is confused rolls before the first blow.
pub fn roll_confusion(
    campaign: &mut Campaign,
    attacker: Fighter,
    cx: &mut Context,
) -> Outcome<Confusion> {
    let creature = campaign.creature(attacker)?;
    let stance = campaign.stance(creature);
    let is_mid_turn = !stance.acted && stance.blows > 0;
    if is_mid_turn || !creature.conditions().has(ConditionKind::Confused) {
        return Ok(Confusion::AttacksEnemies);
    }
    cx.turn_to_fighter(campaign, attacker)?;
    let confusion = Confusion::of(cx.roll(Purpose::Confusion, &Confusion::roll())?);
    match confusion {
        Confusion::AttacksEnemies => return Ok(confusion),
        Confusion::DoesNothing => cx.tell(Event::Dithers),
        Confusion::AttacksFriends => cx.tell(Event::TurnsOnFriends),
    }
    campaign.mark_acted(attacker);
    Ok(confusion)
}

pub fn earns_extra_attack(
    campaign: &Campaign,
    attacker: Fighter,
    blow: &Blow,
    cx: &mut Context,
) -> Outcome<bool> {
    let earns = blow.hit && blow.threshold && cx.rules.threshold_extra_attack;
    if earns {
        cx.turn_to_fighter(campaign, attacker)?;
        cx.tell(Event::ExtraAttack);
    }
    Ok(earns)
}

/// It waits for the player, who may take a new target or another weapon.
pub fn owe_extra_attack(campaign: &mut Campaign, attacker: Fighter) {
    if let Some(stance) = campaign.stance_mut(attacker) {
        stance.extra_attack = true;
    }
}

/// `d20` gives the face, if one is needed.
pub fn exchange(
    campaign: &mut Campaign,
    clash: &Clash,
    d20: &mut dyn FnMut(&mut Context) -> Outcome<i64>,
    cx: &mut Context,
) -> Outcome<Blow> {
    let Clash {
        attacker, defender, ..
    } = *clash;
    let bout = campaign.bout(attacker, &clash.arms, defender, clash.situational)?;
    cx.turn_to_fighter(campaign, attacker)?;
    let blow = if bout.is_certain {
        cx.tell(Event::HitsHelpless {
            weapon: bout.attack.name.clone(),
        });
        Blow::CERTAIN
    } else {
        let face = d20(cx)?;
        let face = cx.with_edge(Purpose::Attack, campaign.creature(attacker)?.edge(), face)?;
        attack::swing(&bout.attack, &bout.target, face, cx)
    };
    attack::loose(campaign, attacker, &clash.arms, cx)?;
    if let Some(stance) = campaign.stance_mut(attacker) {
        stance.target = Some(defender);
    }
    if blow.hit && !is_foiled(campaign, clash, &bout, cx)? {
        land(campaign, clash, &bout, &blow, cx)?;
    }
    Ok(blow)
}

fn is_foiled(campaign: &Campaign, clash: &Clash, bout: &Bout, cx: &mut Context) -> Outcome<bool> {
    cx.turn_to_fighter(campaign, clash.defender)?;
    if bout.share == Share::Nothing && !clash.harms_anyway {
        cx.tell(Event::Unharmed);
        return Ok(true);
    }
    Ok(bout.can_be_caught
        && clash.catches
        && checks::catch(campaign.creature(clash.defender)?, cx)?)
}

fn land(
    campaign: &mut Campaign,
    clash: &Clash,
    bout: &Bout,
    blow: &Blow,
    cx: &mut Context,
) -> Outcome {
    let Clash {
        attacker, defender, ..
    } = *clash;
    cx.turn_to_fighter(campaign, attacker)?;
    let (mut damage, row) = attack::land(&bout.attack, blow, &bout.target, cx)?;
    if bout.share == Share::Half && damage > 0 {
        cx.turn_to_fighter(campaign, defender)?;
        cx.tell(Event::TakesHalf);
        damage = Share::Half.of(damage);
    }
    let cause = campaign.name_of(attacker)?;
    let wound = Wound {
        damage,
        kinds: bout.kinds.clone(),
        row,
        drain: bout.drain,
        cause,
    };
    wounds::inflict(campaign, defender, &wound, cx)?;
    for effect in &bout.effects {
        if !campaign.creature(defender)?.is_dead() {
            let casting = Casting::by(campaign.creature(attacker)?, effect, cx);
            effects::take_hold(campaign, &casting, defender, cx)?;
        }
    }
    if blow.threshold && campaign.is_standing(defender) {
        threshold_effects(campaign, defender, cx)?;
    }
    Ok(())
}

fn threshold_effects(campaign: &mut Campaign, defender: Fighter, cx: &mut Context) -> Outcome {
    cx.turn_to_fighter(campaign, defender)?;
    let can_be_disarmed = campaign.creature(defender)?.can_be_disarmed();
    if cx.rules.threshold_disarms && can_be_disarmed && !resists(campaign, defender, cx)? {
        conditions::disarm(campaign.conditions_mut(defender)?, cx);
    }
    if cx.rules.threshold_stuns && !resists(campaign, defender, cx)? {
        conditions::stun(
            campaign.conditions_mut(defender)?,
            THRESHOLD_STUN_ROUNDS,
            cx,
        );
    }
    Ok(())
}

fn resists(campaign: &Campaign, defender: Fighter, cx: &mut Context) -> Outcome<bool> {
    let purpose = match defender {
        Fighter::Character(_) => Purpose::SaveInAFight,
        Fighter::Foe(_) => Purpose::Save,
    };
    checks::roll_save(
        campaign.creature(defender)?,
        THRESHOLD_SAVE.into(),
        0,
        purpose,
        cx,
    )
}
