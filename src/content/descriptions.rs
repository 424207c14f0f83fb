//! A shipped pack is always at hand, so a saved copy of one of its entries
//! leaves out the long description. Text that a player has changed stays.

use super::class::{Class, Feature};
use super::item::Item;
use super::library::Library;
use super::pack::Entry;
use super::spell::Spell;
use crate::units::Words;
use std::sync::Arc;

fn text_of(entry: Entry) -> Option<Words> {
    match entry {
        Entry::Item(item) => Some(item.text.clone()),
        Entry::Spell(spell) => Some(spell.text.clone()),
        _ => None,
    }
}

impl Library {
    fn shipped_text(&self, id: &str) -> Option<Words> {
        text_of(self.shipped_entry(id)?)
    }

    fn is_shipped_text(&self, id: &str, text: &Words) -> bool {
        !text.is_empty() && self.shipped_text(id).as_ref() == Some(text)
    }

    fn shipped_features(&self, class: &Class) -> Vec<Feature> {
        match self.shipped_entry(&class.id) {
            Some(Entry::Class(shipped)) => shipped.features.clone(),
            _ => Vec::new(),
        }
    }

    pub fn abridge_item(&self, item: &mut Arc<Item>) {
        if self.is_shipped_text(&item.id, &item.text) {
            Arc::make_mut(item).text = Words::default();
        }
    }

    pub fn abridge_spell(&self, spell: &mut Arc<Spell>) {
        if self.is_shipped_text(&spell.id, &spell.text) {
            Arc::make_mut(spell).text = Words::default();
        }
    }

    pub fn abridge_class(&self, class: &mut Arc<Class>) {
        if class.features.iter().all(|feature| feature.text.is_empty()) {
            return;
        }
        let shipped = self.shipped_features(class);
        for place in 0..class.features.len() {
            if shipped.contains(&class.features[place]) {
                Arc::make_mut(class).features[place].text = Words::default();
            }
        }
    }

    /// The referee's version of an entry comes before the shipped one.
    fn full_text(&self, id: &str, own: &Words) -> Words {
        if own.is_empty() {
            let current = self.find(id).ok().and_then(|found| text_of(found.entry));
            current
                .or_else(|| self.shipped_text(id))
                .unwrap_or_default()
        } else {
            own.clone()
        }
    }

    pub fn unabridged_item(&self, item: &Item) -> Item {
        Item {
            text: self.full_text(&item.id, &item.text),
            ..item.clone()
        }
    }

    pub fn unabridged_spell(&self, spell: &Spell) -> Spell {
        Spell {
            text: self.full_text(&spell.id, &spell.text),
            ..spell.clone()
        }
    }

    pub fn unabridged_class(&self, class: &Class) -> Class {
        let (shipped, mut class) = (self.shipped_features(class), class.clone());
        for feature in class
            .features
            .iter_mut()
            .filter(|feature| feature.text.is_empty())
        {
            if let Some(original) = shipped
                .iter()
                .find(|original| original.name == feature.name)
            {
                feature.text = original.text.clone();
            }
        }
        class
    }
}
