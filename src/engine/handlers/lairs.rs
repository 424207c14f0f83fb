//! Making lairs, changing them, and clearing them.

use super::{bin, treasure};
use crate::campaign::bin::Thing;
use crate::campaign::fight::{Fight, Tie};
use crate::campaign::hoard::Hoard;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::lair::Garrison;
use crate::campaign::wilds::lair::{Denizen, Lair, LairPart, LairState};
use crate::campaign::wilds::region::Region;
use crate::content::library::NotInLibrary;
use crate::content::lore::Topic;
use crate::content::monster::Monster;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::LairEdit;
use crate::rules::encounter::LARGEST_BAND;
use crate::rules::hex::HexNumber;
use crate::rules::lairs::{RUN_WITHOUT_REPEATS, roll_young};
use crate::rules::wilderness::Terrain;
use crate::units::{Id, Words};
use std::mem::take;
use std::sync::Arc;
use strum::VariantArray;

/// What a lair's parts are rolled for.
struct Surroundings {
    monster: Arc<Monster>,
    terrain: Option<Terrain>,
    /// Lairs whose lines are not to be used again.
    recent: Vec<Arc<Lair>>,
}

impl Surroundings {
    fn of(region: &Region, monster: &str, hex: Option<HexNumber>, cx: &Context) -> Outcome<Self> {
        let lairs = region.lairs().map(|(_, lair)| lair);
        Ok(Surroundings {
            monster: cx.library.monster(monster)?,
            terrain: hex.map(|hex| region.hex(hex).terrain),
            recent: lairs
                .filter(|lair| lair.serial > region.lairs_made - RUN_WITHOUT_REPEATS)
                .cloned()
                .collect(),
        })
    }

    fn roll(&self, lair: &mut Lair, part: LairPart, cx: &mut Context) -> Outcome {
        match part {
            LairPart::Site => lair.site = self.line(lair, Topic::Site, cx),
            LairPart::Sign => lair.sign = self.line(lair, Topic::Sign, cx),
            LairPart::Complication => lair.complication = self.line(lair, Topic::Complication, cx),
            LairPart::Leader => lair.leader = self.line(lair, Topic::Leader, cx),
            LairPart::Number => lair.number = roll_number(&self.monster, cx)?,
            LairPart::Young => {
                lair.brood = self.line(lair, Topic::Young, cx);
                // Kinds that do not breed have no such lines.
                lair.young = if lair.brood.is_empty() {
                    0
                } else {
                    roll_young(lair.number, &mut cx.dice)
                };
            }
            LairPart::Treasure => {
                lair.treasure = treasure::roll(&self.monster, lair.number, true, cx)?
            }
        }
        Ok(())
    }

    /// The line that has gone unused the longest, or any of those not used
    /// lately.
    fn line(&self, lair: &Lair, topic: Topic, cx: &mut Context) -> Words {
        let last_use = |line: &Words| {
            let users = self.recent.iter().filter(|other| other.uses(line));
            if lair.uses(line) {
                i64::MAX
            } else {
                users.map(|other| other.serial).max().unwrap_or(0)
            }
        };
        let mut lines = cx.library.lore(topic, self.monster.kind, self.terrain);
        let oldest = lines.iter().map(|line| last_use(line)).min();
        lines.retain(|line| Some(last_use(line)) == oldest);
        cx.dice
            .pick(&lines)
            .map(|line| (*line).clone())
            .unwrap_or_default()
    }
}

/// How many are at home, or are met in the wilderness.
pub fn roll_number(monster: &Monster, cx: &mut Context) -> Outcome<i64> {
    let dice = if monster.in_lair.is_blank() {
        &monster.appearing
    } else {
        &monster.in_lair
    };
    Ok(cx.roll_aside(dice)?.clamp(1, LARGEST_BAND))
}

pub fn make<'a>(
    region: &'a mut Region,
    monster: &str,
    hex: Option<HexNumber>,
    cx: &mut Context,
) -> Outcome<&'a mut Lair> {
    region.lairs_made += 1;
    let surroundings = Surroundings::of(region, monster, hex, cx)?;
    let monster = Denizen::of(&surroundings.monster);
    let mut lair = Lair {
        id: cx.dice.id(),
        serial: region.lairs_made,
        monster,
        ..Lair::default()
    };
    for &part in LairPart::VARIANTS {
        surroundings.roll(&mut lair, part, cx)?;
    }
    if lair.site.is_empty() {
        // The lines have not loaded, and a blank lair would be kept for good.
        return Err(NotInLibrary::from("lairs").into());
    }
    Ok(Arc::make_mut(
        region.lairs_at(hex)?.push_mut(Arc::new(lair)),
    ))
}

pub fn add(
    region: &mut Region,
    monster: &str,
    hex: Option<HexNumber>,
    cx: &mut Context,
) -> Outcome {
    let monster = make(region, monster, hex, cx)?.monster.name.clone();
    cx.tell(Event::LairMade { monster });
    Ok(())
}

/// The party comes upon it.
pub fn discover(lair: &mut Lair, cx: &mut Context) {
    lair.state = LairState::Found;
    cx.tell(Event::FindsLair {
        monster: lair.monster.name.clone(),
        sign: lair.sign.clone(),
    });
}

pub fn unstock(region: &mut Region, hex: HexNumber, monster: &str, cx: &mut Context) -> Outcome {
    cx.tell(Event::LairRemoved {
        monster: region.take_unmade(hex, monster)?.name,
    });
    Ok(())
}

pub fn reroll(region: &mut Region, id: Id, part: LairPart, cx: &mut Context) -> Outcome {
    let (hex, lair) = region.lair(id)?;
    Surroundings::of(region, &lair.monster.id, hex, cx)?.roll(region.lair_mut(id)?, part, cx)?;
    if part == LairPart::Number {
        reopen_if_manned(region.lair_mut(id)?);
    }
    cx.tell(Event::LairRerolled {
        monster: lair.monster.name.clone(),
        part,
    });
    Ok(())
}

pub fn edit(save: &mut Save, id: Id, edit: LairEdit, cx: &mut Context) -> Outcome {
    let lair = save.campaign.region.lair_mut(id)?;
    cx.tell(Event::LairEdited {
        monster: lair.monster.name.clone(),
    });
    match edit {
        LairEdit::Line { part, words } => *lair.line_mut(part).ok_or(Refusal::Gone)? = words,
        LairEdit::Number(number) => {
            lair.number = number;
            reopen_if_manned(lair);
        }
        LairEdit::Young(young) => lair.young = young,
        LairEdit::State(LairState::Cleared) => empty(&mut save.campaign.region, id, cx)?,
        LairEdit::State(state) => {
            let was_emptied = lair.state == LairState::Cleared && lair.number == 0;
            lair.state = state;
            match lair.former.take() {
                Some(former) if was_emptied => {
                    (lair.number, lair.leader) = (former.number, former.leader)
                }
                None if was_emptied => {
                    reroll(&mut save.campaign.region, id, LairPart::Number, cx)?;
                    reroll(&mut save.campaign.region, id, LairPart::Leader, cx)?;
                }
                _ => {}
            }
        }
        LairEdit::Treasure(edit) => treasure::edit(save, Some(id), edit, cx)?,
    }
    Ok(())
}

pub fn relocate(region: &mut Region, id: Id, to: Option<HexNumber>, cx: &mut Context) -> Outcome {
    let lair = region.remove_lair(id)?;
    let monster = lair.monster.name.clone();
    cx.tell(match to {
        Some(hex) => Event::LairPlaced { monster, hex },
        None => Event::LairShelved { monster },
    });
    region.lairs_at(to)?.push(lair);
    Ok(())
}

pub fn remove(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let lair = save.campaign.region.remove_lair(id)?;
    bin::put(save, Thing::Lair(lair), cx);
    Ok(())
}

/// The slain are not there when the party comes back.
pub fn count_losses(lair: &mut Lair, fight: &Fight) {
    for band in fight
        .bands
        .iter()
        .filter(|band| !matches!(band.tie, Tie::Stranger | Tie::Prepared) && band.slain() > 0)
    {
        let count = if band.tie == Tie::Young {
            &mut lair.young
        } else {
            &mut lair.number
        };
        *count = (*count - band.slain()).max(0);
        if band.tie == Tie::Leader {
            lair.leader = Words::default();
        }
    }
}

fn reopen_if_manned(lair: &mut Lair) {
    if lair.state == LairState::Cleared && lair.number > 0 {
        (lair.state, lair.former) = (LairState::Found, None);
    }
}

/// Its monsters are gone. Its young stay, to be tamed.
fn empty(region: &mut Region, id: Id, cx: &mut Context) -> Outcome {
    let lair = region.lair_mut(id)?;
    let (number, leader) = (take(&mut lair.number), take(&mut lair.leader));
    if number > 0 {
        lair.former = Some(Garrison { number, leader });
    }
    if lair.state == LairState::Cleared {
        return Ok(());
    }
    (lair.state, lair.cleared, lair.succeeded) = (LairState::Cleared, Some(cx.now), false);
    cx.tell(Event::LairCleared {
        monster: lair.monster.name.clone(),
    });
    if let Some(hex) = region
        .lair(id)?
        .0
        .filter(|hex| region.hex(*hex).is_secured())
    {
        cx.tell(Event::Secured { hex });
        if let Some(domain) = region
            .domain_of(hex)
            .filter(|domain| region.has_secured(domain))
        {
            cx.tell(Event::DomainSecured {
                domain: domain.name.clone(),
            });
        }
    }
    Ok(())
}

/// Gives up the lair's treasure.
pub fn clear(region: &mut Region, id: Id, cx: &mut Context) -> Outcome<Hoard> {
    empty(region, id, cx)?;
    Ok(take(&mut region.lair_mut(id)?.treasure))
}

pub fn clear_peacefully(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let found = clear(&mut campaign.region, id, cx)?;
    treasure::find(campaign, found, cx);
    Ok(())
}
