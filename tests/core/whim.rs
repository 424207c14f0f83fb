//! Choices made at random: mostly of what is in the save, and now and then of
//! the absurd.

use crate::support::packs;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use six_twenties::campaign::character::Character;
use six_twenties::campaign::fight::{Band, Fighter};
use six_twenties::campaign::save::Save;
use six_twenties::campaign::spellbook::{KnownSpell, SpellForm};
use six_twenties::content::class::Class;
use six_twenties::content::item::Item;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::Pack;
use six_twenties::content::race::Race;
use six_twenties::dice::{Asking, DiceSource};
use six_twenties::rules::attack::Target;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::{ArmourClass, HasId, Id, Span};
use std::sync::Arc;
use strum::VariantArray;

const EXTREMES: [i64; 12] = [
    -99,
    -1,
    0,
    1,
    50,
    99,
    100,
    9_999,
    999_999_999,
    -999_999_999,
    i64::MAX,
    i64::MIN,
];
const ODD_TEXTS: [&str; 8] = [
    "",
    "\"<b>\\",
    "Niccolò 🐉",
    "a/b c\n",
    "0",
    "-1d6",
    "999999999",
    "1d6x99999999",
];
const DICE: [&str; 6] = ["1", "1d4", "2d6", "4d6kh3", "1d6!", "1d3-2"];

pub struct Whim {
    dice: DiceSource,
    pub save: Arc<Save>,
    /// An earlier state, to be imported as if from another device.
    pub backup: Arc<Save>,
}

impl Whim {
    pub fn new(seed: u64, save: &Arc<Save>) -> Self {
        Whim {
            dice: DiceSource::new(seed, Asking::Never),
            save: save.clone(),
            backup: save.clone(),
        }
    }

    pub fn see(&mut self, save: &Arc<Save>) {
        self.save = save.clone();
        if self.one_in(20) {
            self.backup = save.clone();
        }
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.dice.below(count) == 0
    }

    pub fn flip(&mut self) -> bool {
        self.one_in(2)
    }

    pub fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        make(self).filter(|_| self.flip())
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        self.dice.pick(choices).cloned()
    }

    pub fn variant<T: VariantArray + Copy>(&mut self) -> T {
        T::VARIANTS[self.dice.below(T::VARIANTS.len())]
    }

    pub fn up_to(&mut self, most: usize) -> i64 {
        1 + self.dice.below(most) as i64
    }

    pub fn number(&mut self) -> i64 {
        if self.one_in(8) {
            self.extreme()
        } else {
            self.up_to(12) - 1
        }
    }

    fn extreme(&mut self) -> i64 {
        EXTREMES[self.dice.below(EXTREMES.len())]
    }

    pub fn text<T: From<&'static str>>(&mut self) -> T {
        if self.flip() {
            ODD_TEXTS[self.dice.below(ODD_TEXTS.len())]
        } else {
            "Bog"
        }
        .into()
    }

    pub fn notation<T: From<&'static str>>(&mut self) -> T {
        DICE[self.dice.below(DICE.len())].into()
    }

    /// Seconds, hours or weeks.
    pub fn span(&mut self) -> Span {
        let unit = [Span(10), Span::HOUR, Span::days(3)][self.dice.below(3)];
        unit * self.up_to(12)
    }

    pub fn lasts(&mut self) -> Option<Span> {
        self.maybe(|whim| Some(whim.span()))
    }

    /// The value with one number, flag or text changed, anywhere inside it.
    pub fn meddle<T: Serialize + DeserializeOwned>(&mut self, value: T) -> T {
        let mut json = serde_json::to_value(&value).unwrap();
        let mut leaves = leaves(&mut json);
        let chosen = self.dice.below(leaves.len());
        if let Some(leaf) = leaves.get_mut(chosen) {
            **leaf = match leaf {
                Value::Bool(flag) => (!*flag).into(),
                Value::String(_) => self.text(),
                _ => self.extreme().into(),
            };
        }
        serde_json::from_value(json).unwrap_or(value)
    }

    /// One of the things that `list` finds in the save.
    pub fn of<T: Clone>(&mut self, list: impl FnOnce(&Save) -> Vec<T>) -> Option<T> {
        self.pick(&list(&self.save))
    }

    pub fn someone(&mut self, wanted: impl Fn(&Character) -> bool) -> Option<Id> {
        let (who, ()) = self.owned(|each| Vec::from_iter(wanted(each).then_some(())))?;
        Some(who)
    }

    pub fn who(&mut self) -> Option<Id> {
        self.someone(|_| true)
    }

    /// Something of any character's, with whose it is.
    pub fn owned<T: Clone>(&mut self, list: impl Fn(&Character) -> Vec<T>) -> Option<(Id, T)> {
        self.of(|save| {
            let characters = save.campaign.characters.iter();
            characters
                .flat_map(|each| list(each).into_iter().map(|thing| (each.id, thing)))
                .collect()
        })
    }

    pub fn gear(&mut self) -> Option<(Id, Id)> {
        self.owned(|each| ids(&each.gear))
    }

    pub fn companion(&mut self) -> Option<(Id, Id)> {
        self.owned(|each| ids(&each.companions))
    }

    pub fn form(&mut self) -> Option<(Id, SpellForm)> {
        self.owned(|each| {
            each.spellbook
                .known
                .iter()
                .flat_map(KnownSpell::forms)
                .collect()
        })
    }

    fn any_band(&mut self) -> Option<Band> {
        self.pick(&self.save.campaign.fight.clone()?.bands)
    }

    pub fn band(&mut self) -> Option<Id> {
        Some(self.any_band()?.id)
    }

    pub fn foe(&mut self) -> Option<Id> {
        let band = self.any_band()?;
        self.pick(&ids(&band.members))
    }

    pub fn fighter(&mut self) -> Option<Fighter> {
        let foe = self.maybe(Self::foe).map(Fighter::Foe);
        foe.or_else(|| self.who().map(Fighter::Character))
    }

    pub fn hex(&mut self) -> Option<HexNumber> {
        self.of(|save| save.campaign.region.numbers().collect())
    }

    pub fn unmade_lair(&mut self) -> Option<(HexNumber, String)> {
        let hex = self.hex()?;
        self.of(|save| {
            save.campaign
                .region
                .unmade(hex)
                .map(|monster| (hex, monster.id.clone()))
                .collect()
        })
    }

    pub fn lair(&mut self) -> Option<Id> {
        self.of(|save| {
            save.campaign
                .region
                .lairs()
                .map(|(_, lair)| lair.id)
                .collect()
        })
    }

    pub fn group(&mut self) -> Option<Id> {
        self.of(|save| ids(&save.campaign.region.groups))
    }

    /// From the shipped packs or from homebrew.
    pub fn entry<T>(&mut self, list: fn(&Pack) -> &Vec<Arc<T>>) -> Option<Arc<T>> {
        let mut packs = [packs(), self.save.homebrew.packs.clone()].concat();
        packs.retain(|pack| !list(pack).is_empty());
        let pack = self.pick(&packs)?;
        self.pick(list(&pack))
    }

    pub fn monster(&mut self) -> Option<Arc<Monster>> {
        self.entry(|pack| &pack.monsters)
    }

    pub fn item(&mut self) -> Option<Arc<Item>> {
        self.entry(|pack| &pack.items)
    }

    pub fn class(&mut self) -> Option<Arc<Class>> {
        self.entry(|pack| &pack.classes)
    }

    pub fn pack(&mut self) -> Option<Arc<Pack>> {
        self.of(|save| save.homebrew.packs.clone())
    }

    /// Of a class or a pool of slots, which may not be there.
    pub fn place(&mut self) -> usize {
        if self.flip() { 0 } else { self.dice.below(4) }
    }

    pub fn race(&mut self) -> Option<Arc<Race>> {
        self.entry(|pack| &pack.races)
    }

    pub fn target(&mut self) -> Target {
        let ac = self.maybe(|whim| Some(ArmourClass(whim.number())));
        Target::wearing(ac, self.variant(), self.flip(), &self.save.campaign.rules)
    }

    /// Half of the settings that are off by default are on. The others are left
    /// to [`Self::meddle`].
    pub fn rules(&mut self) -> Arc<HouseRules> {
        let rules = HouseRules {
            cost_by_current_level: self.flip(),
            wounds_cap_own: self.flip(),
            rest_returns_wasting: self.flip(),
            individual_initiative: self.flip(),
            naturals_are_automatic: self.flip(),
            threshold_damage: self.flip(),
            threshold_disarms: self.flip(),
            threshold_stuns: self.flip(),
            threshold_extra_attack: self.flip(),
            criticals: self.variant(),
            critical_effect: self.variant(),
            meditation: self.flip(),
            hourly_recovery: self.flip(),
            ..HouseRules::clone(&self.save.campaign.rules)
        };
        Arc::new(self.meddle(rules))
    }
}

pub fn ids<T: HasId>(things: &[T]) -> Vec<Id> {
    things.iter().map(T::id).collect()
}

fn leaves(json: &mut Value) -> Vec<&mut Value> {
    match json {
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}
