//! What a monster counts as wearing, which sets its critical range. AC never tells.

use super::labels::Key;
use super::layout::Printed;
use super::text::pattern;
use crate::rules::critical::Armour;
use crate::rules::monsters::MonsterKind;

/// Beside the AC a word is enough. Elsewhere a chain or a plate may be anything.
pub fn named(printed: &Printed) -> Option<Armour> {
    let word = pattern!(
        r"\b(?:(leather|padded|studded|cuoio)|(chain|ring ?mail|scale\b|maglia)",
        r"|(plate(?:mail)?\b|splint|banded|piastre)|(unarmou?red|no armou?r|senza armatura))"
    );
    let suit = pattern!(
        r"\b(?:(?:leather|padded|studded|chain|ring|scale|plate|splint|banded) ?(?:mail|armou?r)",
        r"|(?:in|wears?|wearing|armou?r:) (?:leather|studded|chain|plate)\b",
        r"|(?:armatura|corazza|cotta) (?:di|a) (?:cuoio|maglia|piastre))"
    );
    let fields = || printed.fields.iter();
    let beside_ac = fields().filter(|field| [Key::Ac, Key::AscendingAc].contains(&field.key));
    let elsewhere = fields()
        .filter(|field| field.key != Key::Treasure)
        .map(|field| &field.printed)
        .chain([&printed.heading])
        .filter_map(|text| Some(suit.find(text)?.as_str()));
    let mut texts = beside_ac.map(|field| field.value.as_str()).chain(elsewhere);
    let found = texts.find_map(|text| word.captures(text))?;
    let kinds = [Armour::Leather, Armour::Chain, Armour::Plate, Armour::None];
    let mut groups = kinds.into_iter().zip(found.iter().skip(1));
    groups.find_map(|(armour, group)| group.map(|_| armour))
}

/// Without a namesake, all that is known is whether it has a class. Whatever
/// has none is taken for a fantastic monster.
pub fn of_kind(kind: MonsterKind) -> Armour {
    match kind {
        MonsterKind::Human => Armour::None,
        _ => Armour::Chain,
    }
}
