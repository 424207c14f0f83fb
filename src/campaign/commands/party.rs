//! What the party does as one, and the campaigns that parties belong to.

use super::exploring::Explore;
use super::routine::take_up;
use super::{Order, carry_out, remove};
use crate::campaign::character::Character;
use crate::campaign::hoard::Hoard;
use crate::campaign::life::Activity;
use crate::campaign::play::{Done, Play};
use crate::campaign::{Campaign, Id, Save};
use crate::refusal::{FORTUNE, within};
use crate::rules::coins::GOLD;
use crate::value::Value;
use std::rc::Rc;

pub enum Party {
    /// One place towards the front of the marching order.
    StepForward(Id),
    /// Going adventuring leaves behind whoever is training. Coming home leaves the map, and resumes what is paid for.
    TakeUp(Activity),
    ShareXp(i64),
    /// Sells the gems and jewellery, and shares out the lot.
    ShareTreasure {
        with_xp: bool,
    },
    /// An item of the hoard, by its place.
    Hand(usize, Id),
    SetHoard(Hoard),
}

/// Shelved campaigns are named by their place.
pub enum Campaigns {
    Begin,
    Open(usize),
    Rename(String),
    /// Its characters go to the open campaign's bin.
    Delete(usize),
}

/// Half shares: one for a retainer, and two for anyone else who is alive.
fn halves(character: &Character) -> i64 {
    if character.dead { 0 } else { 2 - i64::from(character.retainer.is_some()) }
}

fn all_halves(campaign: &Campaign, absent: &[Id]) -> Done<i64> {
    Ok(Some(campaign.characters.iter().filter(|each| !absent.contains(&each.id)).map(|each| halves(each)).sum())
        .filter(|all| *all > 0)
        .ok_or_else(|| refusal!(NobodyToShare))?)
}

pub fn share_xp(campaign: &mut Campaign, xp: i64, absent: &[Id], play: &mut Play) -> Done {
    within(&"XP", xp, FORTUNE)?;
    let all = all_halves(campaign, absent)?;
    for character in
        campaign.characters.iter_mut().filter(|each| !each.dead && !absent.contains(&each.id)).map(Rc::make_mut)
    {
        carry_out(&Explore::Earn(xp * halves(character) / all), character, play)?;
    }
    Ok(())
}

fn share_treasure(campaign: &mut Campaign, with_xp: bool, play: &mut Play) -> Done {
    let all = all_halves(campaign, &[])?;
    let hoard = &mut campaign.hoard;
    let whole = hoard.purse.worth() + hoard.valuables * GOLD;
    *hoard = Hoard { items: std::mem::take(&mut hoard.items), ..Hoard::default() };
    hoard.purse.receive(whole % all);
    for character in campaign.characters.iter_mut().filter(|each| !each.dead).map(Rc::make_mut) {
        let share = whole / all * halves(character);
        // A dragon's hoard in the backpack would stop anyone dead, so the gold stays at home.
        character.purse.banked += share / GOLD;
        character.purse.receive(share % GOLD);
        play.turn_to(character);
        tell!(play, TakesShare, Value::Coins(share));
    }
    if with_xp { share_xp(campaign, whole / GOLD, &[], play) } else { Ok(()) }
}

impl Order for Party {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let campaign = &mut save.campaign;
        match self {
            Self::StepForward(id) => {
                let place = campaign.place_of(*id)?;
                play.turn_to(&campaign.characters[place]);
                campaign.characters.swap(place, place.saturating_sub(1));
                tell!(play, Marches, place.max(1));
            }
            Self::TakeUp(activity) => {
                if *activity == Activity::Idle {
                    campaign.region.groups.clear();
                }
                for character in
                    campaign.characters.iter_mut().filter(|each| !each.dead && each.life.activity != Activity::Training)
                {
                    let resumes = *activity == Activity::Idle && character.life.course.is_some();
                    take_up(Rc::make_mut(character), if resumes { Activity::Training } else { *activity }, play);
                }
            }
            Self::ShareXp(xp) => share_xp(campaign, *xp, &[], play)?,
            Self::ShareTreasure { with_xp } => share_treasure(campaign, *with_xp, play)?,
            Self::Hand(place, id) => {
                let item = remove(&mut campaign.hoard.items, *place)?;
                carry_out(&super::gear::Outfit::Take(item), campaign.character_mut(*id)?, play)?;
            }
            Self::SetHoard(hoard) => {
                campaign.hoard = hoard.clone();
                tell!(play, HoardEdited);
            }
        }
        Ok(())
    }
}

impl Order for Campaigns {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let opened = match self {
            Self::Begin => Campaign { id: save.next_campaign_id(), ..Campaign::default() },
            Self::Open(place) => remove(&mut save.shelved, *place)?,
            Self::Rename(name) => {
                save.campaign.name = name.clone();
                tell!(play, CampaignNamed, *name);
                return Ok(());
            }
            Self::Delete(place) => {
                let deleted = remove(&mut save.shelved, *place)?;
                for character in deleted.characters.iter().chain(&deleted.bin) {
                    let id = save.campaign.next_id();
                    save.campaign.bin.push(Rc::new(Character { id, retainer: None, ..(**character).clone() }));
                }
                tell!(play, CampaignDeleted, deleted.characters.len() + deleted.bin.len());
                return Ok(());
            }
        };
        save.shelved.push(std::mem::replace(&mut save.campaign, opened));
        play.now = save.campaign.time;
        tell!(play, CampaignOpened);
        Ok(())
    }
}
