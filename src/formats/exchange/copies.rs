//! The copies of its characters that a device has sent and received. They are
//! kept apart from the save, so sending is neither logged nor undone.

use crate::campaign::character::Character;
use crate::campaign::evening::Evening;
use crate::campaign::lineage::{Lineage, Sender, Version};
use crate::campaign::state::Campaign;
use crate::formats::export::Export;
use crate::formats::fingerprint;
use crate::formats::storage::{ROOM, WARNING_PERCENT};
use crate::formats::store::{COPIES, KeyValueStore, smallest, unpacked};
use crate::units::{GameTime, Id, json};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Of one character. They are packed together, so each after the first is small.
const MOST_SENT: usize = 8;
const MOST_RECEIVED: usize = 3;
/// Characters of storage for all copies: when it is short, and when it is not.
const LEAST_ROOM: usize = 60_000;
const MOST_ROOM: usize = 250_000;

/// A character as it travelled.
#[derive(Clone, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub(super) struct Copy {
    #[garde(dive)]
    pub character: Arc<Character>,
    #[garde(dive)]
    pub left: GameTime,
    /// A fingerprint of the house rules, if it was sent from here.
    pub rules: u64,
}

/// What is kept for one character, oldest first.
#[derive(Default, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub(super) struct Record {
    /// What this device goes by, and the number of the last copy that it sent.
    own: Option<(Sender, u32)>,
    /// Of the sheet that it was sent from.
    branch: Option<Id>,
    #[garde(dive)]
    sent: Vec<Copy>,
    #[garde(dive)]
    received: Vec<Copy>,
}

impl Record {
    /// Everything that the character here comes from. What it has received is on
    /// its sheet, so that undoing a merge forgets it.
    pub fn version_of(&self, here: &Character) -> Version {
        let (sender, number) = self.own_for(here).unwrap_or_default();
        here.lineage.version.with(sender, number)
    }

    /// A restored sheet does not come from what was sent before it came back.
    fn own_for(&self, here: &Character) -> Option<(Sender, u32)> {
        self.own.filter(|_| self.branch == here.lineage.branch)
    }

    pub fn copies(&self) -> impl Iterator<Item = &Copy> {
        self.sent.iter().chain(&self.received)
    }
}

/// With no store, nothing is kept, and every merge asks about each difference.
#[derive(Clone, Copy)]
pub struct Copies<'a>(pub Option<&'a dyn KeyValueStore>);

fn key(campaign: &Campaign, who: Id) -> String {
    format!("{COPIES}{}/{who}", campaign.id)
}

/// A record's text begins with its turn, which can be read without unpacking.
fn turn_and_rest(text: &str) -> Option<(u32, &str)> {
    let (turn, rest) = text.split_once(' ')?;
    Some((turn.parse().ok()?, rest))
}

fn push_within(copies: &mut Vec<Copy>, copy: Copy, most: usize) {
    copies.push(copy);
    copies.drain(..copies.len().saturating_sub(most));
}

impl Copies<'_> {
    /// The export as it should travel: each of its characters is marked with what
    /// it comes from, and a copy is kept. `seed` is random.
    pub fn send(self, export: Export, campaign: &Campaign, seed: u64) -> Export {
        let mark = |character: &Arc<Character>, left| self.mark(character, left, campaign, seed);
        match export {
            Export::Character { character, left } => Export::Character {
                character: mark(&character, left),
                left,
            },
            Export::Evening(evening) => {
                let characters = evening.characters.iter();
                Export::Evening(Arc::new(Evening {
                    characters: characters.map(|each| mark(each, evening.time)).collect(),
                    ..Evening::clone(&evening)
                }))
            }
            other => other,
        }
    }

    /// Keeps an arrival that has been accepted into the campaign.
    pub fn receive(self, arrival: &Arc<Character>, left: GameTime, campaign: &Campaign) {
        let Some(here) = campaign.same_person(arrival) else {
            return;
        };
        let mut record = self.read(campaign, here.id);
        let version = &arrival.lineage.version;
        let is_kept = |copy: &Copy| copy.character.lineage.version == *version;
        if !version.is_empty() && !record.copies().any(is_kept) {
            let copy = Copy {
                character: arrival.clone(),
                left,
                rules: 0,
            };
            push_within(&mut record.received, copy, MOST_RECEIVED);
            self.write(campaign, here.id, &record);
        }
    }

    fn mark(
        self,
        here: &Character,
        left: GameTime,
        campaign: &Campaign,
        seed: u64,
    ) -> Arc<Character> {
        let mut record = self.read(campaign, here.id);
        let rules = fingerprint(&json::write(&campaign.rules));
        let copy = |version| {
            let mut character = here.clone();
            character.lineage = Lineage {
                version,
                offset: here.lineage.offset,
                ..Lineage::default()
            };
            Copy {
                character: Arc::new(character),
                left,
                rules,
            }
        };
        let again = copy(record.version_of(here));
        if record.sent.last() == Some(&again) {
            return again.character;
        }
        let known = &here.lineage.version;
        let is_used = |sender| {
            let kept = record.copies().map(|copy| &copy.character.lineage.version);
            kept.chain([known]).any(|each| each.number(sender) > 0)
        };
        let mut unused = (0..=Sender::MAX)
            .map(|step| (seed as Sender).wrapping_add(step))
            .filter(|sender| !is_used(*sender));
        let (sender, last) = record
            .own_for(here)
            .unwrap_or_else(|| (unused.next().unwrap_or(0), 0));
        let number = last.max(known.number(sender)).saturating_add(1);
        let copy = copy(known.with(sender, number));
        let marked = copy.character.clone();
        record.own = Some((sender, number));
        record.branch = here.lineage.branch;
        push_within(&mut record.sent, copy, MOST_SENT);
        self.write(campaign, here.id, &record);
        marked
    }

    /// What cannot be read counts as never kept.
    pub(super) fn read(self, campaign: &Campaign, who: Id) -> Record {
        let read = || {
            let text = self.0?.get(&key(campaign, who))?;
            let record: Record = json::read(&unpacked(turn_and_rest(&text)?.1)?).ok()?;
            record.validate().is_ok().then_some(record)
        };
        read().unwrap_or_default()
    }

    /// Those who were exchanged longest ago make room.
    fn write(self, campaign: &Campaign, who: Id, record: &Record) {
        let Some(store) = self.0 else { return };
        let own_key = key(campaign, who);
        // Left in place after a failed write, it would give one number out twice.
        store.remove(&own_key);
        let describe = |key: String| {
            let text = store.get(&key)?;
            let turn = turn_and_rest(&text).map_or(0, |(turn, _)| turn);
            Some((turn, key.len() + text.len(), key))
        };
        let keys = store.keys().into_iter().filter(|it| it.starts_with(COPIES));
        let mut others = Vec::from_iter(keys.filter_map(describe));
        others.sort();
        let turn = others.last().map_or(0, |(turn, ..)| turn.saturating_add(1));
        let text = format!("{turn} {}", smallest(&json::write(record)));
        let mut taken: usize = others.iter().map(|(_, size, _)| size).sum();
        let free = (ROOM / 100 * WARNING_PERCENT + taken).saturating_sub(store.used());
        let room = free.clamp(LEAST_ROOM, MOST_ROOM);
        for (_, size, key) in others {
            if taken + own_key.len() + text.len() > room {
                store.remove(&key);
                taken -= size;
            }
        }
        // Without it, the next merge asks about each difference.
        _ = store.set(&own_key, &text);
    }
}
