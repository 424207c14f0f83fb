//! Running a fight: who is in it, its rounds, and its end.

use super::clock::advance;
use super::party::share_xp;
use super::{Order, at, days, lairs, remove, taming};
use crate::campaign::fight::{Band, Fighter, Foe, LARGEST_BAND, Reaction, Side, Tie, Turn};
use crate::campaign::hoard::Hoard;
use crate::campaign::life::{Effect, EffectKind};
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::stats::Stat;
use crate::campaign::{Campaign, Save};
use crate::content::monster::Monster;
use crate::dice::{Expression, Notation};
use crate::refusal::{AMOUNT, within};
use crate::rules::abilities::{Ability, slight};
use crate::stored::Stored;
use crate::term::Term;
use std::rc::Rc;

const SURPRISED_ON: i64 = 2;

/// Bands are named by their place.
pub enum Fighting {
    Add(Rc<Monster>, Notation),
    /// From the classic encounter table for this dungeon level.
    Stock(i64),
    Remove(usize),
    /// Those who were elsewhere arrive.
    Rally,
    Surprise,
    React,
    NextRound,
    Morale(usize),
    SetHitPoints(usize, usize, i64),
    AddEffect(Fighter, Effect),
    EndEffect(Fighter, usize),
    /// With `lair`, the monsters' hoard is found too, and a lair on the map is cleared.
    End {
        lair: bool,
    },
}

impl Order for Fighting {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let campaign = &mut save.campaign;
        match self {
            Self::Add(monster, number) => add(campaign, monster, number, play)?,
            Self::Stock(level) => {
                let charts = play.library.charts()?.clone();
                let table =
                    charts.encounters.iter().rfind(|table| table.level <= *level).ok_or_else(|| refusal!(Gone))?;
                let face = play.die(Purpose::Table, table.rows.len().max(1) as i64)?;
                let row = table.rows.get(face as usize - 1).ok_or_else(|| refusal!(Gone))?;
                let id = play.cup.pick(&row.monsters).map_or("", String::as_str);
                add(campaign, &play.library.monster(id)?, &row.number, play)?;
            }
            Self::Remove(band) => {
                let band = remove(&mut campaign.fight_mut()?.bands, *band)?;
                taming::withdraw(campaign, &band);
                tell!(play, LeavesTheFight, band.monster.name);
            }
            Self::Rally => {
                campaign.fight_mut()?.absent.clear();
                tell!(play, Rallied);
            }
            Self::Surprise => {
                let fight = campaign.fight_mut()?;
                fight.surprised.clear();
                for side in Side::ALL {
                    if play.die(Purpose::of_side(*side), 6)? <= SURPRISED_ON {
                        fight.surprised.push(*side);
                        tell!(play, Surprised, *side);
                    } else {
                        tell!(play, NotSurprised, *side);
                    }
                }
            }
            Self::React => {
                let speaker =
                    campaign.present().filter(|each| !each.dead).map(|each| each.modifier(Ability::Charisma)).max();
                let total = play.roll(Purpose::Reaction, &Expression::dice(2, 6).plus(slight(speaker.unwrap_or(0))))?;
                tell!(play, Reacts, Reaction::of(total));
            }
            Self::NextRound => next_round(campaign, play)?,
            Self::Morale(band) => {
                let band = at(&mut campaign.fight_mut()?.bands, *band)?;
                play.who = band.monster.name.clone();
                band.shaken = false;
                band.fled = play.roll(Purpose::Morale, &Expression::dice(2, 6))? > band.monster.morale;
                if band.fled { tell!(play, Routed) } else { tell!(play, HoldsFirm) }
            }
            Self::SetHitPoints(band, place, hit_points) => {
                within(&Purpose::HitPoints, *hit_points, AMOUNT)?;
                play.who = campaign.name_of(Fighter::Foe(*band, *place))?;
                let foe = campaign.foe_mut(*band, *place)?;
                tell!(play, Changed, Purpose::HitPoints, foe.hit_points, *hit_points);
                (foe.hit_points, foe.maximum) = (*hit_points, foe.maximum.max(*hit_points));
            }
            Self::AddEffect(fighter, effect) => {
                play.who = campaign.name_of(*fighter)?;
                campaign.effects_of(*fighter)?.push(effect.clone());
                tell!(play, EffectBegins, effect.name);
            }
            Self::EndEffect(fighter, place) => {
                play.who = campaign.name_of(*fighter)?;
                days::end_effect(&remove(campaign.effects_of(*fighter)?, *place)?, play);
            }
            Self::End { lair } => end(campaign, *lair, play)?,
        }
        Ok(())
    }
}

fn add(campaign: &mut Campaign, monster: &Rc<Monster>, number: &Notation, play: &mut Play) -> Done {
    let number = play.roll(Purpose::Number, &number.expression()?.unwrap_or(Expression::Number(1)))?;
    muster(campaign, monster, number.max(1), Tie::Stranger, play)
}

pub fn muster(campaign: &mut Campaign, monster: &Rc<Monster>, number: i64, tie: Tie, play: &mut Play) -> Done {
    monster.check()?;
    within(&Purpose::Number, number, 1..=LARGEST_BAND)?;
    let mut members = Vec::new();
    for _ in 0..number {
        let maximum = play.roll_aside(&monster.hit_points)?.clamp(1, *AMOUNT.end());
        members.push(Foe { hit_points: maximum, maximum, effects: Vec::new() });
    }
    let bands = &mut campaign.fight.get_or_insert_default().bands;
    match bands
        .iter_mut()
        .find(|band| band.monster == *monster && band.tie == tie && !band.fled && band.companion.is_none())
    {
        Some(band) => band.members.extend(members),
        None => bands.push(Band { monster: monster.clone(), members, tie, ..Band::default() }),
    }
    tell!(play, JoinsTheFight, monster.name, number);
    Ok(())
}

fn next_round(campaign: &mut Campaign, play: &mut Play) -> Done {
    let fight = campaign.fight_mut()?;
    fight.round += 1;
    tell!(play, Round, fight.round);
    if fight.round > 1 {
        fight.surprised.clear();
        advance(campaign, play.rules.round_seconds, false, play)?;
    }
    let mut movers: Vec<Turn> = Side::ALL.iter().map(|side| Turn { side: *side, ..Turn::default() }).collect();
    if play.rules.individual_initiative {
        let up = campaign.present().filter(|each| each.hit_points.current > 0);
        movers = up
            .map(|each| Turn {
                name: each.name.as_str().into(),
                side: Side::Party,
                roll: each.stat(Stat::Initiative, &play.rules),
            })
            .collect();
        let bands = campaign.fight_mut()?.bands.iter().filter(|band| band.standing() > 0);
        movers.extend(bands.map(|band| Turn { name: band.monster.name.clone(), side: band.side(), roll: 0 }));
    }
    let order = &mut campaign.fight_mut()?.initiative;
    order.clear();
    for mut turn in movers {
        play.who = turn.name.clone();
        let purpose = if turn.name.is_empty() { Purpose::of_side(turn.side) } else { Purpose::Initiative };
        turn.roll = play.roll(purpose, &Expression::dice(1, 6).plus(turn.roll))?;
        order.insert(order.partition_point(|earlier| earlier.roll >= turn.roll), turn);
    }
    Ok(())
}

fn end(campaign: &mut Campaign, lair: bool, play: &mut Play) -> Done {
    let fight = campaign.fight.take().ok_or_else(|| refusal!(Gone))?;
    tell!(play, FightEnds, fight.xp());
    let mut found = Hoard::default();
    let attacked = fight.lair.filter(|id| campaign.region.lair(*id).is_ok());
    for band in &fight.bands {
        taming::withdraw(campaign, band);
        // What a lair's occupants carry is part of its treasure.
        if band.side() == Side::Monsters && (attacked.is_none() || band.tie == Tie::Stranger) {
            found.add(&Hoard::roll(&band.monster, band.slain(), lair && attacked.is_none(), play)?);
        }
    }
    if let Some(id) = attacked {
        lairs::count_losses(campaign.region.lair_mut(id)?, &fight);
        if lair {
            found.add(&lairs::clear(&mut campaign.region, id, play)?);
        }
    }
    find_treasure(campaign, &found, play);
    if fight.xp() > 0 && campaign.characters.iter().any(|each| !each.dead && !fight.absent.contains(&each.id)) {
        share_xp(campaign, fight.xp(), &fight.absent, play)?;
    }
    // A stun lasts seconds, and nobody would think to move the clock for it.
    for character in campaign.characters.iter_mut().filter(|each| each.is_stunned()) {
        Rc::make_mut(character).life.effects.retain(|effect| effect.kind != EffectKind::Stun);
    }
    Ok(())
}

pub fn find_treasure(campaign: &mut Campaign, found: &Hoard, play: &mut Play) {
    match found.worth() {
        _ if *found == Hoard::default() => tell!(play, NoTreasure),
        0 => {}
        gold => tell!(play, Treasure, gold),
    }
    for item in &found.items {
        tell!(play, TreasureItem, item.name);
    }
    campaign.hoard.add(found);
}
