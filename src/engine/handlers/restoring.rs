//! Bringing things back from the bin, to the campaign that they left if it is
//! still here. Whatever they displace takes their place in the bin.

use super::{bin, campaigns, creation, domains, homebrew, mapping};
use crate::campaign::bin::{Binned, Thing};
use crate::campaign::character::Character;
use crate::campaign::companion::Companion;
use crate::campaign::encounter::Encounter;
use crate::campaign::gear::Gear;
use crate::campaign::hoard::Loot;
use crate::campaign::journal::{Appointment, Note};
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::saved_roll::SavedRoll;
use crate::campaign::spellbook::KnownSpell;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::lair::Lair;
use crate::campaign::wilds::region::Region;
use crate::content::pack::Pack;
use crate::engine::context::{Context, Outcome};
use crate::units::{self, Id};
use std::sync::Arc;

pub fn restore(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let binned = units::remove(&mut save.bin, id).ok_or(Refusal::Gone)?;
    let is_elsewhere = units::find(&save.others, binned.campaign).is_some();
    if is_elsewhere && binned.thing.is_part_of_a_campaign() {
        campaigns::open(save, binned.campaign, cx)?;
    }
    match binned.thing.clone() {
        Thing::Character(character) => return restore_character(save, &binned, &character, cx),
        Thing::Companion { owner, companion } => {
            owner_of(&binned, owner, save)?.companions.push(Companion {
                id: cx.dice.id(),
                ..Companion::clone(&companion)
            });
        }
        Thing::Gear { owner, gear } => owner_of(&binned, owner, save)?.gear.push(Gear {
            id: cx.dice.id(),
            equipped: false,
            ..gear
        }),
        Thing::Spell { owner, known } => restore_spell(save, &binned, owner, known, cx)?,
        Thing::Treasure { lair, loot } => {
            let lair = lair.filter(|lair| save.campaign.region.lair(*lair).is_ok());
            let id = cx.dice.id();
            save.campaign
                .hoard_mut(lair)?
                .items
                .push(Loot { id, ..loot });
        }
        Thing::Campaign(campaign) => {
            let mut campaign = Campaign::clone(&campaign);
            if save.campaign_with(campaign.id).is_some() {
                campaign.id = cx.dice.id();
            }
            if save
                .campaigns()
                .any(|other| other.number == campaign.number)
            {
                campaign.number = save.next_campaign_number();
            }
            campaigns::enter(save, campaign, cx);
        }
        Thing::Pack(pack) => match save.homebrew.replace(Pack::clone(&pack)) {
            Some(newer) => bin::put(save, Thing::Pack(newer), cx),
            None => _ = save.homebrew.add(Pack::clone(&pack), cx.dice.id()),
        },
        Thing::Entry { pack, entry } => {
            if save.homebrew.holder(entry.id()).is_some() {
                homebrew::remove_entry(save, entry.id(), cx)?;
            }
            save.homebrew.put(entry, Some(&pack), cx.dice.id());
        }
        Thing::Map(region) => restore_map(save, Region::clone(&region), cx)?,
        Thing::Lair(lair) => save
            .campaign
            .region
            .prepared
            .push(Arc::new(renewed(&lair, cx))),
        Thing::Encounter(encounter) => save.campaign.encounters.push(Arc::new(Encounter {
            id: cx.dice.id(),
            ..Encounter::clone(&encounter)
        })),
        Thing::Note(note) => save.campaign.journal.notes.push(Arc::new(Note {
            id: cx.dice.id(),
            ..Note::clone(&note)
        })),
        Thing::Appointment(appointment) => save.campaign.journal.appointments.push(Appointment {
            id: cx.dice.id(),
            ..appointment
        }),
        Thing::Domain(domain) => domains::restore(&mut save.campaign.region, domain, cx),
        Thing::Rules(rules) => campaigns::adopt_rules(save, rules, cx)?,
        Thing::SavedRoll(roll) => save.saved_rolls.push(SavedRoll {
            id: cx.dice.id(),
            ..roll
        }),
    }
    cx.who = Subject::default();
    cx.tell(Event::TakenFromBin {
        kind: binned.thing.kind(),
        name: binned.thing.name(),
    });
    Ok(())
}

fn owner_of<'a>(
    binned: &Binned,
    uid: Id,
    save: &'a mut Save,
) -> Result<&'a mut Character, Refusal> {
    let mut party = save.campaign.characters.iter_mut();
    let owner = party.find(|each| each.uid == uid).map(Arc::make_mut);
    owner.ok_or_else(|| Refusal::OwnerAbsent {
        thing: binned.thing.name(),
    })
}

fn restore_spell(
    save: &mut Save,
    binned: &Binned,
    owner: Id,
    known: KnownSpell,
    cx: &mut Context,
) -> Outcome {
    let book = &mut owner_of(binned, owner, save)?.spellbook;
    match book.find_mut(&known.spell.id) {
        Ok(newer) => {
            let known = std::mem::replace(newer, known);
            bin::put(save, Thing::Spell { owner, known }, cx);
        }
        Err(_) => book.known.push(known),
    }
    Ok(())
}

/// Whatever was running has as long left as when the character went.
fn restore_character(
    save: &mut Save,
    binned: &Binned,
    character: &Character,
    cx: &mut Context,
) -> Outcome {
    let is_dismissed = character
        .retainer
        .as_ref()
        .is_some_and(|terms| bin::has_left_for_good(save, binned.campaign, terms.employer));
    let campaign = &mut save.campaign;
    let ahead = campaign.time - binned.time;
    if binned.campaign != campaign.id || campaign.character(character.id).is_ok() {
        creation::enrol(campaign, character.arriving(ahead), cx)?;
    } else {
        let mut character = character.clone();
        character.postpone(ahead);
        character.leave_the_wilds();
        character.retainer.take_if(|_| is_dismissed);
        if campaign.same_person(&character).is_some() {
            character.uid = cx.dice.id();
        }
        cx.turn_to(&character);
        campaign.characters.push(Arc::new(character));
    }
    cx.lines.retain(|line| line.event == Event::CampaignOpened);
    cx.tell(Event::Restored);
    Ok(())
}

fn restore_map(save: &mut Save, mut region: Region, cx: &mut Context) -> Outcome {
    // It may come from another campaign, whose ids mean nothing here.
    for hex in region.rows.iter_mut().flat_map(Arc::make_mut) {
        for lair in &mut hex.lairs {
            *lair = Arc::new(renewed(lair, cx));
        }
    }
    mapping::replace(save, region, cx)
}

/// The lair under new ids.
fn renewed(lair: &Lair, cx: &mut Context) -> Lair {
    let mut lair = Lair {
        id: cx.dice.id(),
        ..lair.clone()
    };
    lair.treasure
        .items
        .iter_mut()
        .for_each(|loot| loot.id = cx.dice.id());
    lair
}
