//! One effect, from the choice of whom it reaches to what it leaves on them.

use super::wounds::{self, Wound};
use super::{checks, conditions, hit_points};
use crate::campaign::condition::Condition;
use crate::campaign::creature::Creature;
use crate::campaign::fight::Fighter;
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::content::effect::{Aim, Duration, Effect, Scale};
use crate::content::knacks::Opponent;
use crate::dice::Notation;
use crate::engine::context::{Context, Outcome};
use crate::rules::attack::damage_dealt;
use crate::rules::conditions::ConditionKind;
use crate::rules::damage::{self, Share};
use crate::rules::proficiency::Edge;
use crate::rules::recovery::Raising;
use crate::rules::{effects, magic, saving_throws};
use crate::units::{ArmourClass, Span, TimeUnit, Words};

/// One roll of more dice than these is refused.
const MOST_DICE: i64 = 10_000;

/// An effect, with all that it takes from its user.
pub struct Casting<'a> {
    pub effect: &'a Effect,
    /// What the conditions that it leaves are called.
    pub name: Words,
    pub user: Subject,
    pub level: i64,
    pub level_bonus: i64,
    /// What its conditions add to an attack roll.
    pub situational: i64,
    pub edge: Edge,
    pub hit_points: i64,
    pub is_magical: bool,
}

impl<'a> Casting<'a> {
    pub fn by_nobody(effect: &'a Effect) -> Self {
        Casting {
            effect,
            name: effect.name.clone(),
            user: Subject::default(),
            level: 1,
            level_bonus: 0,
            situational: 0,
            edge: Edge::Normal,
            hit_points: 0,
            is_magical: false,
        }
    }

    pub fn by(user: Creature, effect: &'a Effect, cx: &Context) -> Self {
        Casting {
            user: user.subject(),
            level: user.strength().cost(),
            level_bonus: user.level_bonus(&cx.rules),
            situational: user.conditions().total(|each| each.attack),
            edge: user.edge(),
            hit_points: user.hit_points(),
            ..Self::by_nobody(effect)
        }
    }

    fn missiles(&self) -> i64 {
        self.effect.missiles_at(self.level)
    }
}

/// Damage as it was rolled.
#[derive(Clone, Copy, Default)]
struct Amount {
    total: i64,
    dice: i64,
}

pub fn resolve(
    campaign: &mut Campaign,
    casting: &Casting,
    targets: &[Fighter],
    cx: &mut Context,
) -> Outcome {
    let effect = casting.effect;
    let most = effect.most_targets(casting.level).unwrap_or(i64::MAX);
    if targets.len() as i64 > most {
        return Err(Refusal::TooManyTargets { most }.into());
    } else if targets.is_empty() {
        return report(casting, cx);
    }
    let mut reached = open_to(campaign, casting, targets, cx)?;
    cx.who = casting.user.clone();
    if !reached.is_empty()
        && let Some(number) = roll_number(effect, cx)?
    {
        // None of a limited number is wasted on those who are asleep already.
        reached.retain(|each| {
            !campaign
                .creature(*each)
                .is_ok_and(|each| each.is_already_under(effect))
        });
        if effect.aim == Aim::HitDice {
            let strength = |target: &Fighter| Ok((campaign.creature(*target)?.strength(), *target));
            reached = effects::within_budget(
                reached.iter().map(strength).collect::<Outcome<_>>()?,
                number,
            );
        } else {
            reached.truncate(number.max(0) as usize);
        }
    }
    let mut struck = Vec::new();
    for (target, missiles) in deal_out(casting, &reached) {
        let missiles = count_landing(campaign, casting, target, missiles, cx)?;
        if missiles > 0 {
            struck.push((target, missiles));
        }
    }
    apply(campaign, casting, &struck, cx)
}

/// For an effect that comes with a hit, and needs no aiming of its own.
pub fn take_hold(
    campaign: &mut Campaign,
    casting: &Casting,
    target: Fighter,
    cx: &mut Context,
) -> Outcome {
    // A ghoul's second claw calls for no second save.
    if campaign.creature(target)?.is_already_under(casting.effect) {
        return Ok(());
    }
    let struck = open_to(campaign, casting, &[target], cx)?;
    apply(campaign, casting, &deal_out(casting, &struck), cx)
}

/// Each target with its share of the missiles. An effect that has none counts as
/// one for each.
fn deal_out(casting: &Casting, targets: &[Fighter]) -> Vec<(Fighter, i64)> {
    let share = |place| match casting.effect.missiles {
        0 => 1,
        _ => effects::dealt_to(place, targets.len(), casting.missiles()),
    };
    targets.iter().copied().zip((0..).map(share)).collect()
}

/// Rolls it for targets that the app does not keep.
fn report(casting: &Casting, cx: &mut Context) -> Outcome {
    let effect = casting.effect;
    roll_number(effect, cx)?;
    if effect.does_damage() {
        let damage = roll_damage(casting, casting.missiles().max(1), cx)?.total;
        cx.tell(Event::Dealt { damage });
    }
    if let Some(Amount { total, .. }) =
        roll_amount(&effect.healing, casting, 1, Purpose::Healing, cx)?
    {
        cx.tell(Event::WouldHeal { amount: total });
    }
    if effect.leaves().is_some()
        && let Some(span) = roll_duration(&effect.lasts, casting.level, cx)?
    {
        cx.tell(conditions::lasting(span, cx));
    }
    leave_to_referee(casting, cx);
    if effect.is_automated() {
        cx.tell(Event::NoTargets);
    }
    Ok(())
}

fn open_to(
    campaign: &Campaign,
    casting: &Casting,
    targets: &[Fighter],
    cx: &mut Context,
) -> Outcome<Vec<Fighter>> {
    let mut open = Vec::new();
    for &target in targets {
        let creature = campaign.creature(target)?;
        if creature.is_open_to(casting.effect, casting.is_magical) {
            open.push(target);
        } else {
            cx.who = creature.subject();
            cx.tell(Event::Unaffected);
        }
    }
    Ok(open)
}

fn roll_number(effect: &Effect, cx: &mut Context) -> Outcome<Option<i64>> {
    if !matches!(effect.aim, Aim::Several | Aim::HitDice) {
        return Ok(None);
    }
    let number = cx.roll_any(Purpose::Number, &effect.number)?;
    match (number, effect.aim) {
        (Some(hit_dice), Aim::HitDice) => cx.tell(Event::ReachesHitDice { hit_dice }),
        (Some(creatures), _) => cx.tell(Event::ReachesCreatures { creatures }),
        (None, _) => {}
    }
    Ok(number)
}

/// Missiles that need a hit are rolled for one by one. Others land together.
fn count_landing(
    campaign: &Campaign,
    casting: &Casting,
    target: Fighter,
    missiles: i64,
    cx: &mut Context,
) -> Outcome<i64> {
    if !casting.effect.needs_a_hit {
        return Ok(missiles * i64::from(lands_on(campaign, casting, target, cx)?));
    }
    (0..missiles)
        .map(|_| lands_on(campaign, casting, target, cx).map(i64::from))
        .sum()
}

/// Whether it hits, and is not caught.
fn lands_on(
    campaign: &Campaign,
    casting: &Casting,
    target: Fighter,
    cx: &mut Context,
) -> Outcome<bool> {
    let (effect, creature) = (casting.effect, campaign.creature(target)?);
    if effect.needs_a_hit && !creature.is_hit_without_a_roll() {
        cx.who = casting.user.clone();
        let reaches = ArmourClass(
            cx.d20(Purpose::Attack, casting.edge)? + casting.level_bonus + casting.situational,
        );
        let weapon = casting.name.clone();
        if Some(reaches)
            < creature
                .target(Opponent::default(), effect.thrown, &cx.rules)
                .ac
        {
            cx.tell(Event::Missed { weapon, reaches });
            return Ok(false);
        }
        cx.tell(Event::Hit { weapon, reaches });
    }
    if effect.thrown && campaign.is_a_catcher(target) {
        cx.who = creature.subject();
        return Ok(!checks::catch(creature, cx)?);
    }
    Ok(true)
}

fn roll_amount(
    dice: &Notation,
    casting: &Casting,
    times: i64,
    purpose: Purpose,
    cx: &mut Context,
) -> Outcome<Option<Amount>> {
    let Some(dice) = dice.expression()? else {
        return Ok(None);
    };
    let dice = casting.effect.scaled(&dice, casting.level).repeated(times);
    if dice.dice_count() > MOST_DICE {
        return Err(Refusal::TooMuchAtOnce.into());
    }
    Ok(Some(Amount {
        total: damage_dealt(cx.roll(purpose, &dice)?),
        dice: dice.dice_count(),
    }))
}

fn roll_damage(casting: &Casting, missiles: i64, cx: &mut Context) -> Outcome<Amount> {
    cx.who = casting.user.clone();
    if casting.effect.scale == Scale::HitPoints {
        return Ok(Amount {
            total: casting.hit_points,
            dice: casting.level,
        });
    }
    Ok(roll_amount(
        &casting.effect.damage,
        casting,
        missiles,
        Purpose::Damage,
        cx,
    )?
    .unwrap_or_default())
}

/// None if it has no time of its own.
pub fn roll_duration(lasts: &Duration, level: i64, cx: &mut Context) -> Outcome<Option<Span>> {
    if !lasts.is_set() {
        return Ok(None);
    }
    let rolled = cx.roll_any(Purpose::Duration, &lasts.dice)?.unwrap_or(0);
    let unit = cx.rules.span_of(lasts.unit);
    Ok(Some(
        magic::duration(rolled, lasts.per_level, level, unit).max(unit),
    ))
}

/// An area's damage is rolled once, and each target saves.
fn apply(
    campaign: &mut Campaign,
    casting: &Casting,
    struck: &[(Fighter, i64)],
    cx: &mut Context,
) -> Outcome {
    let effect = casting.effect;
    let targets = Vec::from_iter(struck.iter().map(|(target, _)| *target));
    if targets.is_empty() {
        return Ok(());
    }
    let shared = if effect.missiles == 0 {
        roll_damage(casting, 1, cx)?
    } else {
        Amount::default()
    };
    cx.who = casting.user.clone();
    let healing = roll_amount(&effect.healing, casting, 1, Purpose::Healing, cx)?;
    let mut faces = roll_saves(campaign, casting, &targets, cx)?.into_iter();
    let (mut lasts, mut took_hold) = (None, false);
    for &(target, missiles) in struck {
        let amount = match effect.missiles {
            0 => shared,
            _ => roll_damage(casting, missiles, cx)?,
        };
        let creature = campaign.creature(target)?;
        cx.who = creature.subject();
        let saved = saves(creature, casting, &mut faces, cx)?;
        let wound = wound_of(creature, casting, amount, saved, cx);
        if wound.damage > 0 || wound.drain > 0 {
            wounds::inflict(campaign, target, &wound, cx)?;
        }
        took_hold |= !saved || wound.damage > 0;
        if saved || (campaign.creature(target)?.is_dead() && wound.damage > 0) {
            continue;
        }
        let changed = mend(campaign, target, effect, healing, cx)?;
        if effect.leaves().is_some() && lasts.is_none() {
            lasts = Some(roll_duration(&effect.lasts, casting.level, cx)?);
        }
        afflict(campaign, target, casting, lasts.flatten(), cx)?;
        if !changed && !effect.is_harmful() && effect.leaves().is_none() && effect.is_automated() {
            cx.tell(Event::Unaffected);
        }
    }
    if took_hold {
        leave_to_referee(casting, cx);
    }
    Ok(())
}

fn always_saves(creature: Creature, effect: &Effect) -> bool {
    let against = creature
        .monster()
        .map_or(&[][..], |monster| &monster.defences.always_saves_against);
    effect
        .element
        .is_some_and(|element| against.contains(&element))
}

/// A face for each target that has to roll.
fn roll_saves(
    campaign: &Campaign,
    casting: &Casting,
    targets: &[Fighter],
    cx: &mut Context,
) -> Outcome<Vec<i64>> {
    let creatures = targets
        .iter()
        .filter_map(|target| campaign.creature(*target).ok());
    let rolling = Vec::from_iter(
        creatures
            .filter(|each| casting.effect.save.is_some() && !always_saves(*each, casting.effect)),
    );
    cx.who = match rolling[..] {
        [only] => only.subject(),
        _ => Subject::default(),
    };
    cx.handful(Purpose::Save, rolling.len(), saving_throws::DIE)
}

fn saves(
    creature: Creature,
    casting: &Casting,
    faces: &mut dyn Iterator<Item = i64>,
    cx: &mut Context,
) -> Outcome<bool> {
    let Some((save, threat)) = casting.effect.save.zip(casting.effect.threat()) else {
        return Ok(false);
    };
    if always_saves(creature, casting.effect) {
        cx.tell(Event::AlwaysSaves);
        return Ok(true);
    }
    let face = cx.with_edge(
        Purpose::Save,
        creature.edge(),
        faces.next().ok_or(Refusal::Gone)?,
    )?;
    Ok(checks::read_save(
        creature,
        threat,
        face + save.modifier,
        cx,
    ))
}

fn wound_of(
    creature: Creature,
    casting: &Casting,
    amount: Amount,
    saved: bool,
    cx: &mut Context,
) -> Wound {
    let effect = casting.effect;
    let kinds = effect.damage_kinds(casting.is_magical);
    let after_save = match effect.save {
        Some(save) if saved && save.halves => Share::Half,
        _ if saved => Share::Nothing,
        _ => Share::Whole,
    };
    let rolled = if creature.resists(effect.element) {
        damage::resisted(amount.total, amount.dice)
    } else {
        amount.total
    };
    let share = creature.takes(&kinds);
    let damage = share.of(after_save.of(rolled));
    if share == Share::Half && damage > 0 {
        cx.tell(Event::TakesHalf);
    }
    Wound {
        damage,
        kinds,
        drain: if saved { 0 } else { effect.drain },
        cause: casting.name.clone(),
        ..Wound::default()
    }
}

/// Raises, cures and heals. Says whether any of it could be done.
fn mend(
    campaign: &mut Campaign,
    target: Fighter,
    effect: &Effect,
    healing: Option<Amount>,
    cx: &mut Context,
) -> Outcome<bool> {
    let mut changed = false;
    if let (true, Fighter::Character(id)) = (effect.raises, target) {
        hit_points::raise(campaign.character_mut(id)?, Raising::FifthLevel, cx)?;
        changed = true;
    }
    if effect.dispels || !effect.cures.is_empty() {
        let ends = |each: &Condition| {
            effect.cures.contains(&each.kind) || (effect.dispels && each.magical)
        };
        changed |= conditions::lift(campaign.conditions_mut(target)?, ends, cx);
    }
    if let (true, Fighter::Character(id)) =
        (effect.cures.contains(&ConditionKind::Diseased), target)
    {
        changed |= conditions::cure_diseases(campaign.character_mut(id)?, cx)?;
    }
    if let Some(healing) = healing
        && !campaign
            .creature(target)?
            .conditions()
            .has(ConditionKind::Diseased)
    {
        wounds::heal(campaign, target, healing.total, cx)?;
        changed = true;
    }
    Ok(changed)
}

/// Leaves the condition, or kills.
fn afflict(
    campaign: &mut Campaign,
    target: Fighter,
    casting: &Casting,
    lasts: Option<Span>,
    cx: &mut Context,
) -> Outcome {
    let (effect, creature) = (casting.effect, campaign.creature(target)?);
    if effect.kills && lasts.is_none() {
        return wounds::kill(campaign, target, cx);
    }
    let Some(kind) = effect
        .leaves()
        .filter(|kind| !creature.is_never(*kind) && !creature.is_dead())
    else {
        return Ok(());
    };
    // A round that its bearer has had already does not count. Stuns are seen to
    // when the round closes.
    let is_late = campaign.stance(creature).has_begun()
        && effect.is_harmful()
        && !effect.kills
        && kind != ConditionKind::Stun
        && effect.lasts.unit == TimeUnit::Round;
    let grace = cx.rules.span_of(TimeUnit::Round) * i64::from(is_late);
    let condition = Condition {
        name: casting.name.clone(),
        until: cx.after(lasts.map(|span| span + grace)),
        fatal: effect.kills,
        magical: casting.is_magical,
        modifiers: effect.modifiers.clone(),
        ..Condition::of(kind)
    };
    conditions::impose(campaign.conditions_mut(target)?, condition, cx);
    Ok(())
}

fn leave_to_referee(casting: &Casting, cx: &mut Context) {
    let effect = casting.effect;
    cx.who = casting.user.clone();
    if !effect.note.is_empty() {
        cx.tell(Event::LeftToReferee {
            note: effect.note.clone(),
        });
    } else if !effect.is_automated() {
        cx.tell(Event::NotAutomated);
    }
}
