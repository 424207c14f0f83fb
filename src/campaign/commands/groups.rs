//! Where the party is, how it is split, and what it does about an encounter.

use super::fight::muster;
use super::{Order, at, lairs};
use crate::campaign::fight::Tie;
use crate::campaign::play::{Done, Play};
use crate::campaign::wilds::group::{Encounter, Group};
use crate::campaign::wilds::hex::{self, HexNumber};
use crate::campaign::wilds::{lair::LairState, region::Region};
use crate::campaign::{Id, Save};

/// Groups are named by their place.
pub enum Groups {
    /// Brings every group to the hex as one, in no time. At first that is everyone who can travel.
    Gather(HexNumber),
    /// One group, or all of them.
    Head(Option<usize>, HexNumber),
    Rewrite(usize, Group),
    /// Half of its members form a new group.
    Split(usize),
    /// Takes in the other groups in its hex.
    Rejoin(usize),
    /// To no group means staying behind.
    Assign(Id, Option<usize>),
    Engage(usize),
    /// The encounter turns out to be a lair: a prepared one, or else the monsters' own.
    Stumble(usize, Option<Id>),
}

impl Order for Groups {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let campaign = &mut save.campaign;
        let region = &mut campaign.region;
        match self {
            Self::Gather(hex) => {
                region.check_on_map(*hex)?;
                let mut members: Vec<Id> = region.groups.drain(..).flat_map(|group| group.members).collect();
                if members.is_empty() {
                    members = campaign.characters.iter().filter(|each| each.can_travel()).map(|each| each.id).collect();
                }
                region.groups.push(Group { hex: *hex, members, ..Group::default() });
                tell!(play, Arrives, hex::label(*hex), region.hex(*hex).terrain);
            }
            Self::Head(which, hex) => {
                region.check_on_map(*hex)?;
                for (_, group) in
                    region.groups.iter_mut().enumerate().filter(|(place, _)| which.is_none_or(|which| which == *place))
                {
                    (group.destination, group.progress) = (Some(*hex).filter(|hex| *hex != group.hex), 0);
                }
                tell!(play, SetsOut, hex::label(*hex));
            }
            Self::Rewrite(place, group) => {
                *at(&mut region.groups, *place)? = group.clone();
                tell!(play, Regrouped, region.groups.len());
            }
            Self::Split(place) => {
                let group = at(&mut region.groups, *place)?;
                let members = group.members.split_off(group.members.len().div_ceil(2));
                let half = Group { members, encounter: None, ..group.clone() };
                region.groups.insert(place + 1, half);
                tell!(play, Regrouped, region.groups.len());
            }
            Self::Rejoin(place) => {
                let mut whole = super::remove(&mut region.groups, *place)?;
                for other in region.groups.iter().filter(|other| other.hex == whole.hex) {
                    whole.members.extend(&other.members);
                    whole.encounter = whole.encounter.or(other.encounter.clone());
                }
                region.groups.retain(|other| other.hex != whole.hex);
                region.groups.insert(region.groups.len().min(*place), whole);
                tell!(play, Regrouped, region.groups.len());
            }
            Self::Assign(id, place) => {
                region.groups.iter_mut().for_each(|group| group.members.retain(|member| member != id));
                match place {
                    Some(place) => at(&mut region.groups, *place)?.members.push(*id),
                    None => super::provisions::come_home(campaign.character_mut(*id)?, play),
                }
                tell!(play, Regrouped, campaign.region.groups.len());
            }
            Self::Engage(place) => {
                let (_, encounter) = take_encounter(region, *place)?;
                campaign.begin_fight(&|each, _| each == *place);
                muster(campaign, &play.library.monster(&encounter.monster.id)?, encounter.number, Tie::Stranger, play)?;
            }
            Self::Stumble(place, prepared) => {
                let (hex, encounter) = take_encounter(region, *place)?;
                let lair = match prepared {
                    Some(id) => {
                        lairs::relocate(region, *id, Some(hex), play)?;
                        region.lair_mut(*id)?
                    }
                    None => lairs::make(region, &*play.library.monster(&encounter.monster.id)?, Some(hex), play)?,
                };
                lair.state = LairState::Found;
                tell!(play, FindsLair, lair.monster.name, lair.sign);
            }
        }
        Ok(())
    }
}

fn take_encounter(region: &mut Region, place: usize) -> Done<(HexNumber, Encounter)> {
    let group = at(&mut region.groups, place)?;
    Ok((group.hex, group.encounter.take().ok_or_else(|| refusal!(Gone))?))
}
