//! Running a fight: who is in it, its rounds, and its end.

use super::{clock, lairs, party, taming, treasure};
use crate::campaign::fight::{Band, Fight, Fighter, Foe, Tie, Turn};
use crate::campaign::hoard::Hoard;
use crate::campaign::life::{ConditionKind, is_stunned};
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::{Event, Figure, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::group::Group;
use crate::campaign::wilds::lair::LairState;
use crate::content::monster::Monster;
use crate::dice::Notation;
use crate::engine::context::{Context, Outcome};
use crate::rules::encounter::{self, LARGEST_BAND, Reaction, Side};
use crate::rules::morale;
use crate::units::{self, AMOUNT, Ability, Fault, Id, TimeUnit};
use std::sync::Arc;
use strum::VariantArray;

/// Begins a fight for the groups that are there. One that is under way is left
/// as it is.
pub fn begin(campaign: &mut Campaign, is_there: impl Fn(&Group) -> bool) {
    let groups = campaign
        .region
        .groups
        .iter()
        .filter(|group| is_there(group));
    let there: Vec<Id> = groups
        .flat_map(|group| campaign.travellers(group))
        .map(|each| each.id)
        .collect();
    let everyone = campaign.characters.iter().map(|each| each.id);
    let absent = everyone
        .filter(|id| !there.is_empty() && !there.contains(id))
        .collect();
    campaign.fight.get_or_insert(Fight {
        absent,
        ..Fight::default()
    });
}

pub fn add(
    campaign: &mut Campaign,
    monster: &Arc<Monster>,
    number: &Notation,
    cx: &mut Context,
) -> Outcome {
    let number = cx.roll_any(Purpose::Number, number)?.unwrap_or(1);
    muster(campaign, monster, number.max(1), Tie::Stranger, cx)
}

pub fn dungeon_encounter(campaign: &mut Campaign, depth: i64, cx: &mut Context) -> Outcome {
    let charts = cx.library.charts()?.clone();
    let table = charts
        .encounters
        .iter()
        .rfind(|table| table.level <= depth)
        .ok_or(Refusal::Gone)?;
    let face = cx.die(Purpose::Table, table.rows.len().max(1) as i64)?;
    let row = table.rows.get(face as usize - 1).ok_or(Refusal::Gone)?;
    let id = cx.dice.pick(&row.monsters).map_or("", String::as_str);
    add(campaign, &cx.library.monster(id)?, &row.number, cx)
}

pub fn muster(
    campaign: &mut Campaign,
    monster: &Arc<Monster>,
    number: i64,
    tie: Tie,
    cx: &mut Context,
) -> Outcome {
    if !(1..=LARGEST_BAND).contains(&number) {
        return Err(Fault::OutOfRange {
            number,
            least: 1,
            most: LARGEST_BAND,
        }
        .into());
    }
    let mut members = Vec::new();
    for _ in 0..number {
        let maximum = cx.roll_aside(&monster.hit_points)?.clamp(1, *AMOUNT.end());
        members.push(Foe {
            id: cx.dice.id(),
            hit_points: maximum,
            maximum,
            conditions: Vec::new(),
        });
    }
    let bands = &mut campaign.fight.get_or_insert_default().bands;
    let is_alike = |band: &&mut Band| {
        band.monster == *monster && band.tie == tie && !band.fled && band.companion.is_none()
    };
    match bands.iter_mut().find(is_alike) {
        Some(band) => band.members.extend(members),
        None => bands.push(Band {
            id: cx.dice.id(),
            monster: monster.clone(),
            members,
            tie,
            ..Band::default()
        }),
    }
    cx.tell(Event::JoinsTheFight {
        monster: monster.name.clone(),
        number,
    });
    Ok(())
}

pub fn attack_lair(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    if campaign
        .fight
        .as_ref()
        .is_some_and(|fight| fight.lair.is_some())
    {
        return Err(Refusal::AlreadyInALair.into());
    }
    let (hex, lair) = campaign.region.lair(id)?;
    begin(campaign, |group| Some(group.hex) == hex);
    campaign.region.lair_mut(id)?.state = LairState::Found;
    let monster = cx.library.monster(&lair.monster.id)?;
    if lair.has_leader() {
        muster(
            campaign,
            &Arc::new(monster.leader(cx.library.charts()?)),
            1,
            Tie::Leader,
            cx,
        )?;
    }
    muster(
        campaign,
        &monster,
        lair.number - i64::from(lair.has_leader()),
        Tie::Occupant,
        cx,
    )?;
    campaign.fight_mut()?.lair = Some(id);
    Ok(())
}

pub fn rouse_young(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let (_, lair) = campaign.region.lair(id)?;
    let young = cx
        .library
        .monster(&lair.monster.id)?
        .young(cx.library.charts()?)?;
    let tie = if campaign.fight_mut()?.lair == Some(id) {
        Tie::Young
    } else {
        Tie::Stranger
    };
    muster(campaign, &Arc::new(young), lair.young, tie, cx)
}

pub fn remove_band(campaign: &mut Campaign, band: Id, cx: &mut Context) -> Outcome {
    let band = units::remove(&mut campaign.fight_mut()?.bands, band).ok_or(Refusal::Gone)?;
    taming::withdraw(campaign, &band);
    cx.tell(Event::LeavesTheFight {
        monster: band.monster.name.clone(),
    });
    Ok(())
}

pub fn rally(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    campaign.fight_mut()?.absent.clear();
    cx.tell(Event::Rallied);
    Ok(())
}

pub fn roll_surprise(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let fight = campaign.fight_mut()?;
    fight.surprised.clear();
    for &side in Side::VARIANTS {
        if encounter::is_surprised(cx.roll(side.into(), &encounter::surprise_roll())?) {
            fight.surprised.push(side);
            cx.tell(Event::Surprised { side });
        } else {
            cx.tell(Event::NotSurprised { side });
        }
    }
    Ok(())
}

pub fn roll_reaction(campaign: &Campaign, cx: &mut Context) -> Outcome {
    let charisma = campaign
        .present()
        .filter(|each| !each.dead)
        .map(|each| each.modifier(Ability::Charisma));
    let total = cx.roll(Purpose::Reaction, &Reaction::roll(charisma))?;
    cx.tell(Event::Reacts {
        reaction: Reaction::of(total),
    });
    Ok(())
}

pub fn check_morale(campaign: &mut Campaign, band: Id, cx: &mut Context) -> Outcome {
    let band = campaign.band_mut(band)?;
    cx.who = band.monster.name.clone().into();
    band.shaken = false;
    band.fled = !morale::holds(
        cx.roll(Purpose::Morale, &morale::roll())?,
        band.monster.morale,
    );
    cx.tell(if band.fled {
        Event::Routed
    } else {
        Event::HoldsFirm
    });
    Ok(())
}

pub fn set_hit_points(campaign: &mut Campaign, foe: Id, to: i64, cx: &mut Context) -> Outcome {
    cx.turn_to_fighter(campaign, Fighter::Foe(foe))?;
    let foe = campaign.foe_mut(foe)?;
    cx.tell(Event::Changed {
        figure: Figure::HitPoints,
        from: foe.hit_points,
        to,
    });
    foe.hit_points = to;
    foe.maximum = foe.maximum.max(to);
    Ok(())
}

pub fn next_round(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let fight = campaign.fight_mut()?;
    fight.round += 1;
    cx.tell(Event::Round { round: fight.round });
    if fight.round > 1 {
        fight.surprised.clear();
        clock::advance(campaign, cx.rules.span_of(TimeUnit::Round), false, cx)?;
    }
    let mut order: Vec<Turn> = Vec::new();
    for (who, side, bonus) in movers(campaign) {
        let purpose = if cx.rules.individual_initiative {
            Purpose::Initiative
        } else {
            side.into()
        };
        cx.who = who;
        let roll = cx.roll(purpose, &encounter::initiative_roll(bonus))?;
        let turn = Turn {
            name: cx.who.name.clone(),
            side,
            roll,
        };
        order.insert(order.partition_point(|earlier| earlier.roll >= roll), turn);
    }
    campaign.fight_mut()?.initiative = order;
    Ok(())
}

/// Whoever rolls initiative, with their side and their bonus.
fn movers(campaign: &Campaign) -> Vec<(Subject, Side, i64)> {
    if !campaign.rules.individual_initiative {
        return Side::VARIANTS
            .iter()
            .map(|side| (Subject::default(), *side, 0))
            .collect();
    }
    let characters = campaign
        .present()
        .filter(|each| each.hit_points.current > 0);
    let characters = characters.map(|each| {
        (
            each.subject(),
            Side::Party,
            each.stat(Stat::Initiative, &campaign.rules),
        )
    });
    let bands = campaign
        .fight
        .iter()
        .flat_map(|fight| &fight.bands)
        .filter(|band| band.standing() > 0);
    characters
        .chain(bands.map(|band| (band.monster.name.clone().into(), band.side(), 0)))
        .collect()
}

pub fn end(campaign: &mut Campaign, takes_lair: bool, cx: &mut Context) -> Outcome {
    let anyone_lives = campaign.present().any(|each| !each.dead);
    let fight = campaign.fight.take().ok_or(Refusal::Gone)?;
    cx.tell(Event::FightEnds { xp: fight.xp() });
    let mut found = Hoard::default();
    let attacked = fight.lair.filter(|id| campaign.region.lair(*id).is_ok());
    for band in &fight.bands {
        taming::withdraw(campaign, band);
        // What a lair's occupants carry is part of its treasure.
        if band.side() == Side::Monsters && (attacked.is_none() || band.tie == Tie::Stranger) {
            found.add(treasure::roll(
                &band.monster,
                band.slain(),
                takes_lair && attacked.is_none(),
                cx,
            )?);
        }
    }
    if let Some(id) = attacked {
        lairs::count_losses(campaign.region.lair_mut(id)?, &fight);
        if takes_lair {
            found.add(lairs::clear(&mut campaign.region, id, cx)?);
        }
    }
    treasure::find(campaign, found, cx);
    if fight.xp() > 0 && anyone_lives {
        party::share_xp(campaign, fight.xp(), &fight.absent, cx)?;
    }
    // A stun lasts seconds, and nobody would think to move the clock for it.
    for character in campaign
        .characters
        .iter_mut()
        .filter(|each| is_stunned(&each.life.conditions))
    {
        Arc::make_mut(character)
            .life
            .conditions
            .retain(|condition| condition.kind != ConditionKind::Stun);
    }
    Ok(())
}
