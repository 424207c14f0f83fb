//! A whole turn of attacks at one tap, by one fighter or by many.

use super::{attack, clash, fight};
use crate::campaign::combat::Arms;
use crate::campaign::creature::Creature;
use crate::campaign::fight::Fighter;
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::campaign::turns::Attackers;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::{Clash, FullAttack};
use crate::rules::attack::ATTACK_DIE;
use crate::rules::conditions::Confusion;
use crate::rules::encounter::Side;
use std::collections::VecDeque;

/// More than these at one tap are refused.
const MOST_ATTACKS: usize = 10_000;

/// One attacker's part.
struct Turn {
    attacker: Fighter,
    arms: Vec<Arms>,
    /// Whom it looks for a target among.
    against: Side,
    /// The one that it was told to attack.
    target: Option<Fighter>,
    /// It is the extra attack of an earlier blow, and earns no other.
    is_extra: bool,
}

pub fn resolve(campaign: &mut Campaign, order: &FullAttack, cx: &mut Context) -> Outcome {
    if let Attackers::Band { band, .. } = order.attackers
        && campaign.band(band)?.is_morale_due()
    {
        fight::check_morale(campaign, band, cx)?;
        if campaign.band(band)?.fled {
            return Ok(());
        }
    }
    if order.wielding.is_some() && !matches!(order.attackers, Attackers::One(_)) {
        return Err(Refusal::Gone.into());
    }
    if let Some(target) = order.target {
        cx.object(campaign.creature(target)?.cannot_be_targeted())?;
    }
    let mut turns = Vec::new();
    for attacker in roll_call(campaign, order, cx)? {
        turns.extend(begin_turn(campaign, attacker, order, cx)?);
    }
    let handfuls = roll_together(campaign, order, &turns, cx)?;
    let (mut dice, mut misses) = (Dice::default(), 0);
    for (turn, faces) in turns.iter().zip(handfuls) {
        // A die that turns out not to be needed is nobody else's.
        dice.faces = faces;
        misses += play(campaign, turn, order, &mut dice, cx)?;
    }
    if misses > 0 {
        cx.who = subject(campaign, order.attackers)?;
        cx.tell(Event::Misses { count: misses });
    }
    Ok(())
}

fn subject(campaign: &Campaign, attackers: Attackers) -> Outcome<Subject> {
    Ok(match attackers {
        Attackers::One(fighter) => campaign.creature(fighter)?.subject(),
        Attackers::Band { band, .. } => campaign.band(band)?.monster.name.clone().into(),
        Attackers::Party => Subject::default(),
    })
}

/// Those who attack. A group leaves out whoever cannot, and is stopped only if
/// that is all of it.
fn roll_call(campaign: &Campaign, order: &FullAttack, cx: &mut Context) -> Outcome<Vec<Fighter>> {
    let (called, most) = match order.attackers {
        Attackers::One(fighter) => (vec![campaign.creature(fighter)?], None),
        Attackers::Band { most, .. } => (campaign.waiting(order.attackers), most),
        Attackers::Party => (campaign.waiting(order.attackers), None),
    };
    let Some(&first) = called.first() else {
        return Err(match order.attackers {
            Attackers::Band { band, .. } if campaign.band(band)?.standing() == 0 => {
                Refusal::OutOfTheFight {
                    name: campaign.band(band)?.monster.name.clone(),
                }
            }
            _ => Refusal::AllHaveActed,
        }
        .into());
    };
    if order.target.is_none() && campaign.next_target(first).is_none() {
        return Err(Refusal::NobodyToAttack.into());
    }
    let hindrance = |creature: Creature| {
        let unarmed = || match campaign.routine(creature, order.routine, order.wielding) {
            Ok(arms) => creature.cannot_use(&arms[0]),
            Err(refusal) => Some(refusal),
        };
        campaign
            .cannot_attack(creature)
            .or_else(unarmed)
            .or_else(|| campaign.cannot_act_again(creature))
    };
    let is_not_the_target = |each: &&Creature| Some(each.fighter()) != order.target;
    let able = |why: Option<Refusal>| {
        let alike = called.iter().filter(is_not_the_target).filter(|each| {
            hindrance(**each).as_ref().map(std::mem::discriminant)
                == why.as_ref().map(std::mem::discriminant)
        });
        Vec::from_iter(
            alike
                .take(most.unwrap_or(usize::MAX).max(1))
                .map(|each| each.fighter()),
        )
    };
    let ready = able(None);
    if !ready.is_empty() {
        return Ok(ready);
    }
    if !matches!(order.attackers, Attackers::One(_)) && campaign.has_begun(order.attackers) {
        return Err(Refusal::AllHaveActed.into());
    }
    campaign.routine(first, order.routine, order.wielding)?;
    let why = hindrance(first).ok_or(Refusal::NobodyToAttack)?;
    cx.object(Some(why.clone()))?;
    Ok(able(Some(why)))
}

/// None if the turn goes on something other than attacking.
fn begin_turn(
    campaign: &mut Campaign,
    attacker: Fighter,
    order: &FullAttack,
    cx: &mut Context,
) -> Outcome<Option<Turn>> {
    let creature = campaign.creature(attacker)?;
    if let Some(monster) = creature.monster() {
        let wanted = order.routine.unwrap_or(campaign.stance(creature).routine);
        let routine = monster.routine_or_first(wanted);
        clash::roll_counts(campaign, attacker, routine, cx)?;
    }
    let creature = campaign.creature(attacker)?;
    let stance = campaign.stance(creature);
    let mut turn = Turn {
        attacker,
        arms: campaign.routine(creature, order.routine, order.wielding)?,
        against: creature.side().other(),
        target: order.target,
        is_extra: stance.extra_attack,
    };
    if turn.is_extra {
        turn.arms.truncate(1);
    } else if !stance.acted {
        // One blow is left even if the routine has grown shorter meanwhile.
        turn.arms.drain(..stance.blows.min(turn.arms.len() - 1));
    }
    match clash::roll_confusion(campaign, attacker, cx)? {
        Confusion::AttacksEnemies => {}
        Confusion::DoesNothing => return Ok(None),
        Confusion::AttacksFriends => (turn.against, turn.target) = (turn.against.other(), None),
    }
    Ok(attack::take_up(campaign, attacker, &turn.arms[0], cx)?.then_some(turn))
}

/// Nobody goes on striking a target that has fallen to these attacks.
fn defender(campaign: &Campaign, turn: &Turn, is_first_blow: bool) -> Option<Fighter> {
    match turn.target {
        Some(target) => (is_first_blow || campaign.is_standing(target)).then_some(target),
        None => campaign
            .next_target_on(turn.against, campaign.creature(turn.attacker).ok()?)
            .map(Creature::fighter),
    }
}

/// The d20s of the attacker whose turn it is, and whether any attack has been made.
#[derive(Default)]
struct Dice {
    faces: VecDeque<i64>,
    has_begun: bool,
}

/// The d20s of each turn.
fn roll_together(
    campaign: &Campaign,
    order: &FullAttack,
    turns: &[Turn],
    cx: &mut Context,
) -> Outcome<Vec<VecDeque<i64>>> {
    let needs_a_roll = |turn: &Turn| {
        let target =
            defender(campaign, turn, true).and_then(|target| campaign.creature(target).ok());
        target.is_some_and(|target| !target.is_hit_without_a_roll())
    };
    if turns.iter().map(|turn| turn.arms.len()).sum::<usize>() > MOST_ATTACKS {
        return Err(Refusal::TooMuchAtOnce.into());
    }
    let counts = Vec::from_iter(turns.iter().map(|turn| {
        if needs_a_roll(turn) {
            turn.arms.len()
        } else {
            0
        }
    }));
    let purpose = match turns {
        [Turn { is_extra: true, .. }] => Purpose::ExtraAttack,
        _ => Purpose::Attack,
    };
    cx.who = subject(campaign, order.attackers)?;
    let mut faces = cx
        .handful(purpose, counts.iter().sum(), ATTACK_DIE)?
        .into_iter();
    Ok(counts
        .into_iter()
        .map(|count| faces.by_ref().take(count).collect())
        .collect())
}

/// Gives the number of misses that it leaves untold.
fn play(
    campaign: &mut Campaign,
    turn: &Turn,
    order: &FullAttack,
    dice: &mut Dice,
    cx: &mut Context,
) -> Outcome<i64> {
    let attacker = turn.attacker;
    let is_a_player = matches!(order.attackers, Attackers::One(Fighter::Character(_)));
    let mut blows = VecDeque::from_iter(turn.arms.iter().map(|arms| (arms, turn.is_extra)));
    let (mut misses, mut is_owed, mut struck) = (0, false, None);
    while let Some((arms, is_extra)) = blows.pop_front() {
        let creature = campaign.creature(attacker)?;
        let has_run_out = struck.is_some() && creature.cannot_use(arms).is_some();
        let can_go_on = !has_run_out && (creature.stands() || !dice.has_begun);
        let same = struck.filter(|struck| campaign.is_standing(*struck));
        let next = same.or_else(|| defender(campaign, turn, !dice.has_begun));
        let Some(defender) = next.filter(|_| can_go_on) else {
            break;
        };
        let clash = Clash {
            situational: order.situational,
            catches: campaign.is_a_catcher(defender),
            ..Clash::new(attacker, arms.clone(), defender)
        };
        let mut d20 = |cx: &mut Context| match is_extra && !turn.is_extra {
            true => cx.die(Purpose::ExtraAttack, ATTACK_DIE),
            false => dice
                .faces
                .pop_front()
                .map_or_else(|| cx.die(Purpose::Attack, ATTACK_DIE), Ok),
        };
        // The turn is spent even if it is cut short.
        if !turn.is_extra {
            campaign.mark_acted(attacker);
        }
        let told = cx.lines.len();
        let blow = clash::exchange(campaign, &clash, &mut d20, cx)?;
        (dice.has_begun, struck) = (true, Some(defender));
        if !blow.hit
            && matches!(order.attackers, Attackers::Band { .. })
            && cx.lines.len() == told + 1
        {
            cx.lines.pop();
            misses += 1;
        } else if !is_extra && clash::earns_extra_attack(campaign, attacker, &blow, cx)? {
            is_owed = is_a_player;
            blows.extend((!is_a_player).then_some((arms, true)));
        }
    }
    if is_owed {
        clash::owe_extra_attack(campaign, attacker);
    }
    Ok(misses)
}
