//! Joins what two tabs saved at the same moment, before either had heard of the
//! other. The result depends only on the heads, so both tabs come to the same.

use super::head::{Head, PartName};
use super::part::{Part, assemble};
use crate::campaign::bin::{Binned, Thing};
use crate::campaign::log::Log;
use crate::campaign::log::entry::LogEntry;
use crate::campaign::log::page::Page;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::formats::damage::{Damage, Harm};
use crate::formats::fingerprint;
use crate::units::Id;
use std::sync::Arc;

/// One head with the changes of both, in the winner's order, and the earlier
/// versions of the parts that both changed. The later version stands whichever
/// head has it, or tabs that merge at different moments could each keep the one
/// that the other deletes.
pub fn heads(winner: &Head, loser: &Head) -> (Head, Vec<PartName>) {
    let in_role =
        |head: &'_ Head, role: &str| head.parts.iter().find(|name| name.role == role).cloned();
    let (mut parts, mut beaten) = (Vec::new(), Vec::new());
    for ours in &winner.parts {
        let Some(theirs) = in_role(loser, &ours.role) else {
            // If the loser has seen it, it has removed it.
            parts.extend((!loser.lineage.has_seen(ours.commit)).then(|| ours.clone()));
            continue;
        };
        let (later, its_head, earlier) = if ours.commit < theirs.commit {
            (theirs, loser, ours.clone())
        } else {
            (ours.clone(), winner, theirs)
        };
        if earlier != later && !its_head.lineage.has_seen(earlier.commit) {
            beaten.push(earlier);
        }
        parts.push(later);
    }
    let is_new = |theirs: &&PartName| {
        in_role(winner, &theirs.role).is_none() && !winner.lineage.has_seen(theirs.commit)
    };
    parts.extend(loser.parts.iter().filter(is_new).cloned());
    let mut head = Head {
        lineage: winner.lineage.with(&loser.lineage),
        parts,
        ..winner.clone()
    };
    head.damage.add(loser.damage.clone());
    (head, beaten)
}

/// The save of these parts. Pages of the log take in the entries of their
/// `beaten` versions, and anything else that was beaten goes to the bin whole.
pub fn parts(mut parts: Vec<Part>, beaten: Vec<(PartName, Part)>, damage: &mut Damage) -> Save {
    let mut rivals = Vec::new();
    for (name, theirs) in beaten {
        match parts.iter().find(|ours| ours.role() == name.role) {
            None | Some(Part::LogPage { .. }) => parts.push(theirs),
            Some(ours) if *ours == theirs => {}
            Some(_) => rivals.push((name, theirs)),
        }
    }
    let mut save = assemble(parts.iter());
    for campaign in save.campaigns_mut() {
        join_overlapping(&mut campaign.log);
    }
    if rivals.is_empty() {
        return save;
    }
    let as_theirs = |ours| {
        rivals
            .iter()
            .map(|(_, theirs)| theirs)
            .find(|theirs| theirs.role() == Part::role(ours))
            .unwrap_or(ours)
    };
    let other = assemble(parts.iter().map(as_theirs));
    let mut binned: Vec<Thing> = Vec::new();
    for (name, part) in &rivals {
        let origin = part
            .campaign()
            .and_then(|id| other.campaign_with(id))
            .unwrap_or(&other.campaign);
        if let Some(thing) = whole_of(part, &other).filter(|thing| !binned.contains(thing)) {
            let id = Id(fingerprint(&name.to_string()));
            binned.push(thing.clone());
            save.bin.push(Arc::new(Binned {
                id,
                campaign: origin.id,
                time: origin.time,
                thing,
            }));
            damage.harms.insert(Harm::Collision);
        }
    }
    save
}

/// Two tabs that start from one page may turn or close it at different lines.
fn join_overlapping(log: &mut Log) {
    log.pages.dedup_by(|later, earlier| {
        let overlaps = later.steps().0 <= earlier.steps().1;
        if overlaps {
            *earlier = Arc::new(joined(earlier, later));
        }
        overlaps
    });
}

fn joined(ours: &Page, theirs: &Page) -> Page {
    let mut entries = ours.entries().to_vec();
    let is_known = |entry: &LogEntry| {
        ours.entries()
            .iter()
            .any(|known| (known.step, &known.lines) == (entry.step, &entry.lines))
    };
    entries.extend(
        theirs
            .entries()
            .iter()
            .filter(|entry| !is_known(entry))
            .cloned(),
    );
    entries.sort_by_key(|entry| entry.step);
    if ours.is_open() { theirs } else { ours }.with_entries(entries)
}

/// The smallest thing that holds the part and can go to the bin.
fn whole_of(part: &Part, save: &Save) -> Option<Thing> {
    match part {
        Part::Character { character, .. } => return Some(Thing::Character(character.clone())),
        Part::Encounter { encounter, .. } => return Some(Thing::Encounter(encounter.clone())),
        Part::Note { note, .. } => return Some(Thing::Note(note.clone())),
        Part::Binned(binned) => return Some(binned.thing.clone()),
        _ => {}
    }
    let campaign = part.campaign().and_then(|id| save.campaign_with(id));
    // The log is whole in the campaign that stays.
    let campaign = campaign.map(|campaign| {
        Arc::new(Campaign {
            log: Log::default(),
            ..campaign.clone()
        })
    });
    let pack = part.pack().and_then(|id| save.homebrew.pack(id)).cloned();
    campaign.map(Thing::Campaign).or(pack.map(Thing::Pack))
}
