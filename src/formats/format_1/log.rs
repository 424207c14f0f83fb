//! Format 1 had one log for all campaigns, and it knew characters by name.

use super::events;
use super::tree::{Numbering, list};
use crate::campaign::bin::{Binned, Thing};
use crate::campaign::log::Log;
use crate::campaign::log::entry::{LogEntry, LogLine};
use crate::campaign::log::event::Event;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::units::{FORTUNE, GameTime, Id, Span, Words};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Gives each campaign its entries. Those of a campaign that was deleted go to
/// the bin, as all that is left of it.
pub fn share_out(log: &Value, save: &mut Save, ids: &mut Numbering) {
    let mut logs: BTreeMap<u64, Vec<LogEntry>> = BTreeMap::new();
    let mut step = 0;
    for entry in list(&log["pages"]).iter().flat_map(list) {
        // Pages are known by their steps, so these must rise.
        step = entry["step"]
            .as_u64()
            .unwrap_or(0)
            .clamp(step + 1, step + Id::LIMIT / 1_000_000);
        let lines = list(&entry["events"]).iter().map(line).collect();
        let upgraded = LogEntry {
            step,
            undone: entry["undone"] == true,
            lines,
        };
        logs.entry(entry["campaign"].as_u64().unwrap_or(0))
            .or_default()
            .push(upgraded);
    }
    for (number, mut entries) in logs {
        let id = Id(number);
        name_by_id(&mut entries, save, id);
        let mut log = Log::default();
        entries
            .into_iter()
            .for_each(|entry| log.record(Arc::new(entry)));
        if let Some(campaign) = save.campaigns_mut().find(|campaign| campaign.id == id) {
            campaign.log = log;
            continue;
        }
        let mut campaign = Campaign {
            id,
            number: number.min(*FORTUNE.end() as u64) as i64,
            log,
            ..Campaign::default()
        };
        campaign.infer_date_and_map();
        let (time, thing) = (campaign.time, Thing::Campaign(Arc::new(campaign)));
        save.bin.push(Arc::new(Binned {
            id: Id(ids.next()),
            campaign: id,
            time,
            thing,
        }));
    }
}

fn line(old: &Value) -> LogLine {
    LogLine {
        time: GameTime::default().shifted(Span(old["time"].as_i64().unwrap_or(0))),
        who: Words::deserialize(&old["who"]).unwrap_or_default().into(),
        event: events::upgrade(
            old["what"].as_str().unwrap_or("overruled"),
            list(&old["values"]),
        ),
    }
}

/// Goes back from today's names, following each renaming.
fn name_by_id(entries: &mut [LogEntry], save: &Save, campaign: Id) {
    let binned = save
        .bin
        .iter()
        .filter(|binned| binned.campaign == campaign)
        .filter_map(|binned| match &binned.thing {
            Thing::Character(character) => Some(character),
            _ => None,
        });
    let party = save
        .campaign_with(campaign)
        .into_iter()
        .flat_map(|campaign| &campaign.characters);
    let mut known: BTreeMap<String, Id> = binned
        .chain(party)
        .map(|each| (each.name.clone(), each.id))
        .collect();
    for entry in entries.iter_mut().rev() {
        for line in entry.lines.iter_mut().rev() {
            let name = &line.who.name.english;
            let renamed = match &line.event {
                Event::Renamed { to, .. } | Event::Named { name: to } if !entry.undone => {
                    known.remove(to)
                }
                _ => None,
            };
            known.extend(renamed.map(|id| (name.clone(), id)));
            line.who.characters = match known.get(name) {
                _ if name.is_empty() => Vec::from_iter(renamed),
                Some(id) => vec![*id],
                // A group on the map went by its members' names.
                None => name
                    .split(", ")
                    .filter_map(|member| known.get(member))
                    .copied()
                    .collect(),
            };
        }
    }
}
