//! Rolling treasure, finding it and correcting it.

use super::bin;
use crate::campaign::bin::Thing;
use crate::campaign::hoard::{Hoard, Loot};
use crate::campaign::log::event::Event;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::content::charts::{Charts, TreasureEntry, Valuable};
use crate::content::monster::Monster;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::HoardEdit;
use crate::rules::treasure::{MOST_PIECES, is_present, times_rolled};
use crate::units::{AMOUNT, Gold, Id};

/// What so many of a monster carry, and `in_lair` what they keep at home too.
pub fn roll(monster: &Monster, number: i64, in_lair: bool, cx: &mut Context) -> Outcome<Hoard> {
    let (charts, mut hoard) = (cx.library.charts()?.clone(), Hoard::default());
    for letter in &monster.treasure {
        let Some(treasure) = charts.treasure.iter().find(|each| each.letter == *letter) else {
            cx.tell(Event::UnknownTreasure {
                letter: letter.clone(),
            });
            continue;
        };
        for _ in 0..times_rolled(letter, number, in_lair) {
            let mut present = false;
            for entry in &treasure.entries {
                present = if entry.group {
                    present
                } else {
                    is_present(entry.chance, &mut cx.dice)
                };
                if present {
                    roll_entry(&mut hoard, entry, &charts, cx)?;
                }
            }
        }
    }
    if in_lair {
        hoard.purse.receive(monster.extra_gold.copper());
    }
    Ok(hoard)
}

fn roll_entry(
    hoard: &mut Hoard,
    entry: &TreasureEntry,
    charts: &Charts,
    cx: &mut Context,
) -> Outcome {
    let amount = cx.roll_aside(&entry.amount)?.max(0);
    if let Some(coin) = entry.kind.coin() {
        hoard.purse.coins[coin] += amount;
        return Ok(());
    }
    for _ in 0..amount.min(MOST_PIECES) {
        match entry.kind {
            Valuable::Gems => {
                hoard.gems += 1;
                hoard.valuables += cx.dice.pick(&charts.gems).copied().unwrap_or_default();
            }
            Valuable::Jewellery => {
                hoard.jewels += 1;
                hoard.valuables += Gold(cx.roll_aside(&charts.jewellery)?.max(0));
            }
            _ => hoard.items.extend(roll_magic_items(entry, charts, cx)),
        }
    }
    Ok(())
}

/// One row of the chart, which may hold several things.
fn roll_magic_items(entry: &TreasureEntry, charts: &Charts, cx: &mut Context) -> Vec<Loot> {
    let allowed = charts
        .magic
        .iter()
        .filter(|each| entry.categories.is_empty() || entry.categories.contains(&each.category));
    let weighted: Vec<_> = allowed
        .flat_map(|each| (0..each.weight).map(move |_| &each.items))
        .collect();
    let row = cx.dice.pick(&weighted).and_then(|rows| cx.dice.pick(rows));
    let loot = |id| {
        let mut item = cx.library.item(id).ok()?;
        cx.library.abridge_item(&mut item);
        let found = cx.roll_aside(&item.found).ok()?.min(*AMOUNT.end());
        Some(Loot {
            count: (found > 0).then_some(found),
            ..Loot::new(cx.dice.id(), item)
        })
    };
    row.into_iter()
        .flat_map(|ids| ids.split('+'))
        .filter_map(loot)
        .collect()
}

/// Adds it to the party's shared treasure.
pub fn find(campaign: &mut Campaign, found: Hoard, cx: &mut Context) {
    let worth = found.worth().whole_gold();
    if found == Hoard::default() {
        cx.tell(Event::NoTreasure);
    } else if worth > Gold::ZERO {
        cx.tell(Event::Treasure { worth });
    }
    for loot in &found.items {
        cx.tell(Event::TreasureItem {
            item: loot.item.name.clone(),
        });
    }
    campaign.hoard.add(found);
}

/// Corrects a lair's treasure, or else the party's.
pub fn edit(save: &mut Save, lair: Option<Id>, mut edit: HoardEdit, cx: &mut Context) -> Outcome {
    if let HoardEdit::Add { item, .. } = &mut edit {
        cx.library.abridge_item(item);
    }
    if let Some(loot) = edit.apply(save.campaign.hoard_mut(lair)?, cx.dice.id())? {
        bin::put(save, Thing::Treasure { lair, loot }, cx);
    }
    Ok(())
}
