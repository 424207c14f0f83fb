//! Taking in a character, a pack or a backup.

use super::{bin, campaigns, creation, journal};
use crate::campaign::bin::{Binned, Thing};
use crate::campaign::character::Character;
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::saved_roll::SavedRoll;
use crate::campaign::state::Campaign;
use crate::content::homebrew::{Homebrew, displaced_id};
use crate::content::pack::Pack;
use crate::engine::context::{Context, Outcome};
use crate::rules::house_rules::HouseRules;
use crate::units::{GameTime, Id, Span};
use std::sync::Arc;

pub fn character(
    save: &mut Save,
    arrival: &Character,
    left: GameTime,
    replacing: Option<Id>,
    cx: &mut Context,
) -> Outcome {
    let mut arrival = arrival.arriving(cx.now - left);
    let Some(id) = replacing else {
        return creation::enrol(&mut save.campaign, arrival, cx);
    };
    let here = cx.sheet(&mut save.campaign, id)?;
    // Its place in this campaign stays as it was.
    arrival.id = id;
    arrival.retainer = here.retainer.clone();
    arrival.life.afield = here.life.afield.clone();
    arrival.lineage.branch = Some(cx.dice.id());
    let old = std::mem::replace(here, arrival);
    cx.turn_to(here);
    cx.tell(Event::Imported);
    bin_old_version(save, old, cx);
    Ok(())
}

fn bin_old_version(save: &mut Save, mut old: Character, cx: &mut Context) {
    old.lineage.start_afresh(cx.dice.id());
    bin::put(save, Thing::Character(Arc::new(old)), cx);
}

pub fn merge(
    save: &mut Save,
    characters: &[Arc<Character>],
    time: GameTime,
    rules: Option<Arc<HouseRules>>,
    cx: &mut Context,
) -> Outcome {
    for merged in characters.iter().map(|each| Character::clone(each)) {
        let Some(old) = save.campaign.same_person(&merged).cloned() else {
            creation::enrol(&mut save.campaign, merged, cx)?;
            continue;
        };
        let here = cx.sheet(&mut save.campaign, old.id)?;
        *here = Character {
            id: old.id,
            ..merged
        };
        cx.turn_to(here);
        cx.tell(Event::Imported);
        if *here != *old {
            bin_old_version(save, Arc::unwrap_or_clone(old), cx);
        }
    }
    let ahead = time - save.campaign.time;
    if ahead != Span::ZERO {
        for character in &mut save.campaign.characters {
            let character = Arc::make_mut(character);
            character.lineage.catch_up(ahead);
            character.redate(ahead);
        }
        let since = std::mem::replace(&mut save.campaign.time, time);
        journal::announce(&mut save.campaign, since, cx);
    }
    cx.who = Subject::default();
    match rules.filter(|rules| *rules != save.campaign.rules) {
        Some(rules) => campaigns::replace_rules(save, rules, cx),
        None => Ok(()),
    }
}

pub fn pack(save: &mut Save, pack: &Pack, replace: bool, cx: &mut Context) -> Outcome {
    let entries = pack.entries().len() as i64;
    if replace {
        let version = save.homebrew.with_own_entries(pack.clone());
        let old = save.homebrew.replace(version).ok_or(Refusal::Gone)?;
        cx.tell(Event::PackAdded {
            name: old.name.clone(),
            entries,
        });
        bin::put(save, Thing::Pack(old), cx);
    } else {
        let added = save.homebrew.add(pack.clone(), cx.dice.id());
        cx.tell(Event::PackAdded {
            name: added.name.clone(),
            entries,
        });
    }
    Ok(())
}

fn abridged(save: &Save, cx: &Context) -> Save {
    let mut save = save.clone();
    for character in save
        .campaigns_mut()
        .flat_map(|campaign| &mut campaign.characters)
    {
        Arc::make_mut(character).abridge(&cx.library);
    }
    save
}

pub fn add_backup(save: &mut Save, backup: &Save, cx: &mut Context) -> Outcome {
    let mut backup = abridged(backup, cx);
    for id in Vec::from_iter(backup.campaigns().map(|campaign| campaign.id)) {
        backup.change_campaign_id(id, cx.dice.id());
    }
    for pack in &backup.homebrew.packs {
        if !save.homebrew.packs.contains(pack) {
            let id = save
                .homebrew
                .add(Pack::clone(pack), cx.dice.id())
                .id
                .clone();
            follow_pack(
                &mut backup.campaign,
                &mut backup.others,
                pack,
                &id,
                &save.homebrew,
            );
        }
    }
    for mut campaign in backup.others.into_iter().chain([backup.campaign]) {
        campaign.number = save.next_campaign_number();
        campaigns::enter(save, campaign, cx);
    }
    for roll in backup.saved_rolls {
        if !save.saved_rolls.iter().any(|known| known.is_like(&roll)) {
            save.saved_rolls.push(SavedRoll {
                id: cx.dice.id(),
                ..roll
            });
        }
    }
    add_to_bin(save, &backup.bin, cx);
    save.retire(backup.homebrew.retired);
    cx.tell(Event::Imported);
    Ok(())
}

/// An arriving campaign goes on using its own pack, which is now called `id`,
/// and its own monsters where they had to take other ids.
fn follow_pack(
    open: &mut Campaign,
    others: &mut [Campaign],
    pack: &Pack,
    id: &str,
    homebrew: &Homebrew,
) {
    let renamed = pack
        .monsters
        .iter()
        .map(|monster| (&monster.id, displaced_id(id, &monster.id)));
    let renamed: Vec<_> = renamed
        .filter(|(_, new)| homebrew.holder(new).is_some())
        .collect();
    for campaign in others.iter_mut().chain([open]) {
        for (old, new) in &renamed {
            campaign.region.change_monster_id(old, new);
        }
        if id != pack.id && campaign.rules.packs_off.contains(&pack.id) {
            Arc::make_mut(&mut campaign.rules).packs_off.push(id.into());
        }
    }
}

fn add_to_bin(save: &mut Save, arrivals: &[Arc<Binned>], cx: &mut Context) {
    for arrival in arrivals {
        if !save.bin.iter().any(|binned| binned.thing == arrival.thing) {
            save.bin.push(Arc::new(Binned {
                id: cx.dice.id(),
                ..Binned::clone(arrival)
            }));
        }
    }
}

/// Later versions of the backup's characters may have been sent from here.
fn mark_what_goes_back(backup: &mut Save, old: &Save, cx: &mut Context) {
    let is_binned = |character: &Character| {
        old.bin.iter().any(|binned| {
            matches!(&binned.thing, Thing::Campaign(it) if it.same_person(character).is_some())
        })
    };
    for campaign in backup.campaigns_mut() {
        let here = old
            .campaign_with(campaign.id)
            .filter(|here| !here.is_blank());
        for character in &mut campaign.characters {
            let goes_back = match here {
                Some(here) => !here.characters.contains(character),
                None => is_binned(character),
            };
            if goes_back {
                Arc::make_mut(character).lineage.start_afresh(cx.dice.id());
            }
        }
    }
}

/// Whatever is here and is not in the backup just as it is goes to the bin.
pub fn replace_everything(save: &mut Save, backup: &Save, cx: &mut Context) -> Outcome {
    let mut old = abridged(save, cx);
    *save = abridged(backup, cx);
    mark_what_goes_back(save, &old, cx);
    cx.now = save.campaign.time;
    cx.tell(Event::Imported);
    let is_lost = |campaign: &&Campaign| {
        !campaign.is_blank() && save.campaign_with(campaign.id) != Some(campaign)
    };
    let mut things = Vec::new();
    for id in Vec::from_iter(old.campaigns().filter(is_lost).map(|campaign| campaign.id)) {
        // The backup may have a campaign with the same id.
        let fresh = cx.dice.id();
        old.change_campaign_id(id, fresh);
        things.extend(
            old.campaign_with(fresh)
                .cloned()
                .map(Arc::new)
                .map(Thing::Campaign),
        );
    }
    let packs = old
        .homebrew
        .packs
        .into_iter()
        .filter(|pack| !save.homebrew.packs.contains(pack));
    let rolls = old
        .saved_rolls
        .into_iter()
        .filter(|roll| !save.saved_rolls.iter().any(|kept| kept.is_like(roll)));
    things.extend(packs.map(Thing::Pack).chain(rolls.map(Thing::SavedRoll)));
    add_to_bin(save, &old.bin, cx);
    things
        .into_iter()
        .for_each(|thing| bin::put(save, thing, cx));
    save.retire(old.homebrew.retired);
    Ok(())
}
