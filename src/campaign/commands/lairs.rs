//! Making lairs, changing them, and clearing them.

use super::fight::{find_treasure, muster};
use super::{Order, remove};
use crate::campaign::fight::{Fight, Tie};
use crate::campaign::hoard::Hoard;
use crate::campaign::play::{Done, Play};
use crate::campaign::wilds::hex::{self, HexNumber};
use crate::campaign::wilds::lair::{Lair, LairPart, LairState, Setting};
use crate::campaign::wilds::region::{Denizen, Region};
use crate::campaign::{Campaign, Id, Save};
use crate::content::monster::Monster;
use crate::term::Term;
use std::rc::Rc;

/// So many lairs in a row share no site, sign or complication.
const RUN_WITHOUT_REPEATS: Id = 20;

pub enum Lairs {
    /// For the monster with this id. With no hex it is only prepared.
    Make(String, Option<HexNumber>),
    /// Rolls the details of a hex's unmade lair, by its place.
    LookInto(HexNumber, usize),
    Unstock(HexNumber, usize),
    Reroll(Id, LairPart),
    Rewrite(Box<Lair>),
    Move(Id, Option<HexNumber>),
    Remove(Id),
    Attack(Id),
    /// The young join the fight.
    RouseYoung(Id),
    /// Without a fight: the occupants were bought off, tricked or driven out.
    Clear(Id),
}

impl Order for Lairs {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let campaign = &mut save.campaign;
        let region = &mut campaign.region;
        match self {
            Self::Make(monster, hex) => {
                let lair = make(region, &*play.library.monster(monster)?, *hex, play)?;
                tell!(play, LairMade, lair.monster.name);
            }
            Self::LookInto(hex, place) => {
                let lair = look_into(region, *hex, *place, play)?;
                tell!(play, LairMade, lair.monster.name);
            }
            Self::Unstock(hex, place) => {
                let denizen = remove(&mut region.hex_mut(*hex)?.unmade, *place)?;
                tell!(play, LairRemoved, region.denizen(denizen).map(|each| each.name.clone()).unwrap_or_default());
            }
            Self::Reroll(id, part) => {
                let (hex, lair) = region.lair(*id)?;
                let monster = play.library.monster(&lair.monster.id)?;
                let setting = setting(region, &monster, hex);
                region.lair_mut(*id)?.roll(*part, &setting, play)?;
                tell!(play, LairRerolled, lair.monster.name, *part);
            }
            Self::Rewrite(lair) => {
                *region.lair_mut(lair.id)? = (**lair).clone();
                tell!(play, LairEdited, lair.monster.name);
            }
            Self::Move(id, hex) => relocate(region, *id, *hex, play)?,
            Self::Remove(id) => {
                let (hex, lair) = region.lair(*id)?;
                region.lairs_at(hex)?.retain(|each| each.id != *id);
                tell!(play, LairRemoved, lair.monster.name);
            }
            Self::Attack(id) => attack(campaign, *id, play)?,
            Self::RouseYoung(id) => {
                let lair = region.lair(*id)?.1;
                let young = Rc::new(play.library.monster(&lair.monster.id)?.young(play.library.charts()?)?);
                let tie = if campaign.fight_mut()?.lair == Some(*id) { Tie::Young } else { Tie::Stranger };
                muster(campaign, &young, lair.young, tie, play)?;
            }
            Self::Clear(id) => {
                let treasure = clear(region, *id, play)?;
                find_treasure(campaign, &treasure, play);
            }
        }
        Ok(())
    }
}

fn setting<'a>(region: &Region, monster: &'a Monster, hex: Option<HexNumber>) -> Setting<'a> {
    let recent = region.lairs().into_iter().filter(|(_, lair)| lair.id > region.lairs_made - RUN_WITHOUT_REPEATS);
    let terrain = hex.map(|hex| region.hex(hex).terrain);
    Setting { monster, terrain, recent: recent.map(|(_, lair)| lair.clone()).collect() }
}

pub fn make<'a>(
    region: &'a mut Region,
    monster: &Monster,
    hex: Option<HexNumber>,
    play: &mut Play,
) -> Done<&'a mut Lair> {
    region.lairs_made += 1;
    let (setting, id) = (setting(region, monster, hex), region.lairs_made);
    let mut lair = Lair { id, monster: Denizen::of(monster), ..Lair::default() };
    for part in LairPart::ALL {
        lair.roll(*part, &setting, play)?;
    }
    if lair.site.is_empty() {
        // A blank lair would be kept for good.
        return Err(refusal!(NotInLibrary, LairPart::Site).into());
    }
    region.lairs_at(hex)?.push(Rc::new(lair));
    Ok(region.lair_mut(id)?)
}

pub fn look_into<'a>(region: &'a mut Region, hex: HexNumber, place: usize, play: &mut Play) -> Done<&'a mut Lair> {
    let denizen = remove(&mut region.hex_mut(hex)?.unmade, place)?;
    let monster = play.library.monster(&region.denizen(denizen)?.id)?;
    make(region, &monster, Some(hex), play)
}

pub fn relocate(region: &mut Region, id: Id, to: Option<HexNumber>, play: &mut Play) -> Done {
    let (from, lair) = region.lair(id)?;
    region.lairs_at(from)?.retain(|each| each.id != id);
    match to {
        Some(hex) => tell!(play, LairPlaced, lair.monster.name, hex::label(hex)),
        None => tell!(play, LairShelved, lair.monster.name),
    }
    region.lairs_at(to)?.push(lair);
    Ok(())
}

fn attack(campaign: &mut Campaign, id: Id, play: &mut Play) -> Done {
    if campaign.fight.as_ref().is_some_and(|fight| fight.lair.is_some()) {
        return Err(refusal!(AlreadyInALair).into());
    }
    let hex = campaign.region.lair(id)?.0;
    campaign.begin_fight(&|_, group| Some(group.hex) == hex);
    let lair = campaign.region.lair_mut(id)?;
    lair.state = LairState::Found;
    let (monster, number, led) = (play.library.monster(&lair.monster.id)?, lair.number, lair.has_leader());
    if led {
        muster(campaign, &Rc::new(monster.leader(play.library.charts()?)), 1, Tie::Leader, play)?;
    }
    muster(campaign, &monster, number - i64::from(led), Tie::Occupant, play)?;
    campaign.fight_mut()?.lair = Some(id);
    Ok(())
}

/// The slain are not there when the party comes back.
pub fn count_losses(lair: &mut Lair, fight: &Fight) {
    for band in fight.bands.iter().filter(|band| band.tie != Tie::Stranger && band.slain() > 0) {
        let count = if band.tie == Tie::Young { &mut lair.young } else { &mut lair.number };
        *count = (*count - band.slain()).max(0);
        if band.tie == Tie::Leader {
            lair.leader = Default::default();
        }
    }
}

/// Gives up the lair's treasure. Its young stay, to be tamed.
pub fn clear(region: &mut Region, id: Id, play: &mut Play) -> Done<Hoard> {
    let lair = region.lair_mut(id)?;
    (lair.state, lair.number) = (LairState::Cleared, 0);
    let mut treasure = std::mem::take(&mut lair.treasure);
    tell!(play, LairCleared, lair.monster.name);
    for item in treasure.items.iter_mut().map(Rc::make_mut) {
        item.text = play.library.item(&item.id).map(|known| known.text.clone()).unwrap_or_default();
    }
    if let Some(hex) = region.lair(id)?.0.filter(|hex| region.hex(*hex).is_secured()) {
        tell!(play, Secured, hex::label(hex));
    }
    Ok(treasure)
}
