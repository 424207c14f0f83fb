//! The referee's own content.

use super::bin;
use crate::campaign::bin::Thing;
use crate::campaign::hoard::check_treasure;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::content::homebrew::{Homebrew, homebrew_id};
use crate::content::lore::Topic;
use crate::content::monster::Monster;
use crate::content::pack::Entry;
use crate::engine::context::{Context, Outcome};
use crate::rules::monsters;
use crate::units::Words;
use std::sync::Arc;

pub fn put(homebrew: &mut Homebrew, entry: Entry, cx: &mut Context) -> Outcome {
    if let Entry::Monster(monster) = &entry
        && !monster.treasure.is_empty()
    {
        check_treasure(&monster.treasure, cx.library.charts()?)?;
    }
    cx.tell(Event::Brewed {
        kind: entry.kind(),
        name: entry.name().clone(),
    });
    let holder = homebrew.holder(entry.id()).map(|pack| pack.id.clone());
    homebrew.put(entry, holder.as_deref(), cx.dice.id());
    Ok(())
}

pub fn add(homebrew: &mut Homebrew, entries: Vec<Entry>, cx: &mut Context) -> Outcome {
    entries.into_iter().try_for_each(|entry| {
        let entry = entry.with_id(homebrew_id(cx.dice.id()));
        put(homebrew, entry, cx)
    })
}

pub fn make_variant(
    homebrew: &mut Homebrew,
    of: &Monster,
    young: bool,
    cx: &mut Context,
) -> Outcome {
    let variant = if young {
        of.young(cx.library.charts()?)?
    } else {
        individual(of, cx)?
    };
    // With no terrains, it is never used to stock a hex.
    let variant = Monster {
        id: homebrew_id(cx.dice.id()),
        terrains: Vec::new(),
        ..variant
    };
    put(homebrew, Entry::Monster(Arc::new(variant)), cx)
}

fn individual(monster: &Monster, cx: &mut Context) -> Outcome<Monster> {
    let mut one = Monster {
        appearing: "1".into(),
        in_lair: "1".into(),
        ..monster.with_scores(cx.roll_scores(&Default::default())?)?
    };
    let mut knacks = cx.library.lore(Topic::Proficiency, monster.kind, None);
    one.proficiencies.clear();
    while one.proficiencies.len() < monsters::proficiencies(monster.hit_dice) && !knacks.is_empty()
    {
        one.proficiencies
            .push(knacks.swap_remove(cx.dice.below(knacks.len())).clone());
    }
    Ok(one)
}

pub fn remove_entry(save: &mut Save, id: &str, cx: &mut Context) -> Outcome {
    let (pack, entry) = save.homebrew.remove_entry(id).ok_or(Refusal::Gone)?;
    bin::put(save, Thing::Entry { pack, entry }, cx);
    Ok(())
}

pub fn name_pack(homebrew: &mut Homebrew, id: &str, name: Words, cx: &mut Context) -> Outcome {
    homebrew.pack_mut(id).ok_or(Refusal::Gone)?.name = name.clone();
    cx.tell(Event::PackNamed { name });
    Ok(())
}

pub fn remove_pack(save: &mut Save, id: &str, cx: &mut Context) -> Outcome {
    let pack = save.homebrew.remove_pack(id).ok_or(Refusal::Gone)?;
    bin::put(save, Thing::Pack(pack), cx);
    Ok(())
}
