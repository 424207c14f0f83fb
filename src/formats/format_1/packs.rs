//! In format 1 everyone's own pack had the same id, and a copy that was kept
//! beside it had a `+` after that.

use super::tree::{list, put};
use crate::campaign::save::Save;
use crate::campaign::wilds::lair::Denizen;
use crate::content::homebrew::homebrew_id;
use crate::content::monster::Monster;
use crate::formats::fingerprint;
use crate::units::{Id, Words};
use serde_json::Value;
use std::sync::Arc;

pub const OWN_PACK: &str = "homebrew";
const SHIPPED: [&str; 2] = ["classic/", "srd/"];

/// Gives such a pack an id of its own. That comes from its entries' random ids,
/// so the pack in a link and the pack in its maker's save get the same one.
pub fn identify(pack: &mut Value) {
    let Some(copy) = pack["id"].as_str().and_then(|id| id.strip_prefix(OWN_PACK)) else {
        return;
    };
    if !copy.chars().all(|letter| letter == '+') {
        return;
    }
    let entries = ["classes", "monsters", "spells", "items", "notes", "tables"]
        .map(|key| list(&pack[key]))
        .concat();
    let numbers = entries.iter().filter_map(|entry| {
        entry["id"]
            .as_str()?
            .strip_prefix("homebrew/")?
            .parse()
            .ok()
    });
    // A pack that only overrides shipped entries has no such ids.
    let number = numbers
        .min()
        .unwrap_or_else(|| fingerprint(&pack.to_string()));
    let id = homebrew_id(Id(number)) + copy;
    put(pack, "id", id);
}

/// `old_ids` are those that the packs had in format 1.
pub fn separate(save: &mut Save, old_ids: &[String]) {
    for (pack, old_id) in std::mem::take(&mut save.homebrew.packs)
        .into_iter()
        .zip(old_ids)
    {
        let spare = Id(save.homebrew.packs.len() as u64);
        let id = save
            .homebrew
            .add(Arc::unwrap_or_clone(pack), spare)
            .id
            .clone();
        for campaign in save
            .campaigns_mut()
            .filter(|campaign| campaign.rules.packs_off.contains(old_id))
        {
            let switched_off = Arc::make_mut(&mut campaign.rules).packs_off.iter_mut();
            switched_off
                .filter(|off| *off == old_id)
                .for_each(|off| off.clone_from(&id));
        }
        if old_id == OWN_PACK {
            save.homebrew.own = id;
        }
    }
}

/// Format 1 kept only the name of a removed monster that stocked a hex. A plain
/// monster of that name stands in, so that the hex can be searched.
pub fn stand_in_for_the_removed(save: &mut Save) {
    let text = Words::new(
        "This monster was removed from the homebrew, and its own figures are lost. \
         These are a plain monster’s.",
        "Questo mostro è stato rimosso dai contenuti fatti in casa e i suoi valori sono \
         perduti. Questi sono di un mostro qualunque.",
    );
    let brewed = save
        .denizens()
        .filter(|denizen| SHIPPED.iter().all(|pack| !denizen.id.starts_with(pack)));
    let stand_in = |Denizen { id, name }: Denizen| {
        Arc::new(Monster {
            id,
            name,
            text: text.clone(),
            ..Monster::plain()
        })
    };
    let stand_ins: Vec<_> = brewed.cloned().map(stand_in).collect();
    save.retire(stand_ins);
}
