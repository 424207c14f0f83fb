//! A shipped pack is always at hand, so a saved copy of one of its entries
//! leaves out the description and the effects. What a player has changed stays.

use super::class::{Class, Feature};
use super::item::Item;
use super::library::Library;
use super::pack::Entry;
use super::race::Race;
use super::spell::Spell;
use crate::units::Words;
use crate::units::json::is_default;
use std::sync::Arc;

/// Whether a copy's field says just what the shipped one does.
fn is_needless<T: Default + PartialEq>(own: &T, shipped: &T) -> bool {
    !is_default(own) && own == shipped
}

fn fill<T: Clone + Default + PartialEq>(own: &mut T, full: &T) {
    if is_default(own) {
        own.clone_from(full);
    }
}

impl Library {
    fn shipped_features(&self, id: &str) -> Vec<Feature> {
        match self.shipped_entry(id) {
            Some(Entry::Class(shipped)) => shipped.features.clone(),
            Some(Entry::Race(shipped)) => shipped.features.clone(),
            _ => Vec::new(),
        }
    }

    /// None if there is nothing to leave out.
    fn abridged_features(&self, id: &str, own: &[Feature]) -> Option<Vec<Feature>> {
        if own.iter().all(|feature| feature.text.is_empty()) {
            return None;
        }
        let (shipped, mut features) = (self.shipped_features(id), own.to_vec());
        for feature in features
            .iter_mut()
            .filter(|feature| shipped.contains(feature))
        {
            feature.text = Words::default();
        }
        (features != own).then_some(features)
    }

    /// Those of the class or the race with this id, each with its description.
    pub fn unabridged_features(&self, id: &str, own: &[Feature]) -> Vec<Feature> {
        let (shipped, mut features) = (self.shipped_features(id), own.to_vec());
        for feature in &mut features {
            if let Some(original) = shipped
                .iter()
                .find(|original| original.name.english == feature.name.english)
            {
                fill(&mut feature.text, &original.text);
            }
        }
        features
    }

    pub fn abridge_item(&self, item: &mut Arc<Item>) {
        if item.text.is_empty() && item.activation.is_none() {
            return;
        }
        let Some(Entry::Item(shipped)) = self.shipped_entry(&item.id) else {
            return;
        };
        if is_needless(&item.text, &shipped.text) {
            Arc::make_mut(item).text = Words::default();
        }
        if !item.own_effects && is_needless(&item.activation, &shipped.activation) {
            Arc::make_mut(item).activation = None;
        }
    }

    pub fn abridge_spell(&self, spell: &mut Arc<Spell>) {
        if spell.text.is_empty() && spell.effects.is_empty() && spell.reversed_effects.is_empty() {
            return;
        }
        let Some(Entry::Spell(shipped)) = self.shipped_entry(&spell.id) else {
            return;
        };
        if is_needless(&spell.text, &shipped.text) {
            Arc::make_mut(spell).text = Words::default();
        }
        if !spell.own_effects && is_needless(&spell.effects, &shipped.effects) {
            Arc::make_mut(spell).effects.clear();
        }
        if !spell.own_effects && is_needless(&spell.reversed_effects, &shipped.reversed_effects) {
            Arc::make_mut(spell).reversed_effects.clear();
        }
    }

    pub fn abridge_class(&self, class: &mut Arc<Class>) {
        if let Some(features) = self.abridged_features(&class.id, &class.features) {
            Arc::make_mut(class).features = features;
        }
    }

    pub fn abridge_race(&self, race: &mut Arc<Race>) {
        if let Some(features) = self.abridged_features(&race.id, &race.features) {
            Arc::make_mut(race).features = features;
        }
    }

    /// The referee's version of an entry comes before the shipped one. It may
    /// borrow the shipped text, but never effects that it may have changed.
    fn versions(&self, id: &str) -> impl Iterator<Item = Entry> {
        self.packs().filter_map(move |pack| pack.find(id))
    }

    pub fn unabridged_item(&self, item: &Item) -> Item {
        let mut whole = item.clone();
        for (place, version) in self.versions(&item.id).enumerate() {
            if let Entry::Item(full) = version {
                fill(&mut whole.text, &full.text);
                if place == 0 && !item.own_effects {
                    fill(&mut whole.activation, &full.activation);
                }
            }
        }
        whole
    }

    pub fn unabridged_spell(&self, spell: &Spell) -> Spell {
        let mut whole = spell.clone();
        for (place, version) in self.versions(&spell.id).enumerate() {
            if let Entry::Spell(full) = version {
                fill(&mut whole.text, &full.text);
                if place == 0 && !spell.own_effects {
                    fill(&mut whole.effects, &full.effects);
                    fill(&mut whole.reversed_effects, &full.reversed_effects);
                }
            }
        }
        whole
    }

    pub fn unabridged_class(&self, class: &Class) -> Class {
        Class {
            features: self.unabridged_features(&class.id, &class.features),
            ..class.clone()
        }
    }
}
