//! An actor or an item, read leniently: old exports have `data` for `system`, and numbers as text.

use super::html;
use super::remark::{Field, Remark};
use crate::dice::Notation;
use crate::units::{MODIFIER, SavingThrow};
use serde_json::Value;
use std::cell::RefCell;
use std::ops::RangeInclusive;

pub type Remarks = RefCell<Vec<Remark>>;

const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Copy)]
pub struct Document<'a> {
    whole: &'a Value,
    system: &'a Value,
    is_item: bool,
    remarks: &'a Remarks,
}

fn written(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// With thousands parted in either language, as in "1,250" and "1.250".
fn decimal(text: &str) -> Option<f64> {
    let text = text.replace(['−', '–'], "-");
    let mut groups = text.split([',', '.']);
    let has_thousands = groups.next() != Some("0") && groups.all(|group| group.len() == 3);
    let plain = if has_thousands {
        text.replace([',', '.'], "")
    } else {
        text.replace(',', ".")
    };
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

impl<'a> Document<'a> {
    pub fn new(whole: &'a Value, remarks: &'a Remarks) -> Self {
        Document {
            whole,
            system: whole.get("system").unwrap_or(&whole["data"]),
            is_item: false,
            remarks,
        }
    }

    fn listed(self, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
        self.whole[key].as_array().into_iter().flatten()
    }

    pub fn items(self) -> Vec<Document<'a>> {
        let item = |whole| Document {
            is_item: true,
            ..Document::new(whole, self.remarks)
        };
        self.listed("items").map(item).collect()
    }

    pub fn effects(self) -> Vec<String> {
        let name = |effect: &Value| written(effect.get("name").unwrap_or(&effect["label"]));
        self.listed("effects").map(name).collect()
    }

    /// One that is not among the icons of Foundry or of the system.
    pub fn has_portrait(self) -> bool {
        let image = self.whole["img"].as_str().unwrap_or_default();
        let is_stock = |folder: &&str| image.trim_start_matches('/').starts_with(folder);
        !image.is_empty() && !["icons/", "systems/"].iter().any(is_stock)
    }

    pub fn name(self) -> String {
        written(&self.whole["name"])
    }

    pub fn kind(self) -> &'a str {
        self.whole["type"].as_str().unwrap_or_default()
    }

    pub fn is_old(self) -> bool {
        self.whole.get("system").is_none()
    }

    /// Some figures have been both bare and wrapped as `{ "value": … }`.
    fn at(self, pointer: &str) -> &'a Value {
        match self.system.pointer(pointer) {
            Some(value) => value.get("value").unwrap_or(value),
            None => &Value::Null,
        }
    }

    pub fn has(self, pointer: &str) -> bool {
        self.system.pointer(pointer).is_some()
    }

    pub fn text(self, pointer: &str) -> String {
        written(self.at(pointer))
    }

    pub fn prose(self, pointer: &str) -> String {
        html::plain(&self.text(pointer))
    }

    pub fn languages(self) -> String {
        let languages = self.at("/languages").as_array().into_iter().flatten();
        Vec::from_iter(languages.map(written)).join(", ")
    }

    pub fn is(self, pointer: &str) -> bool {
        self.text(pointer) == "true"
    }

    pub fn remark(self, remark: Remark) {
        let mut remarks = self.remarks.borrow_mut();
        if !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }

    fn quote(self, pointer: &str) -> (String, String) {
        let of = if self.is_item {
            self.name()
        } else {
            String::new()
        };
        (of, self.text(pointer).chars().take(LONGEST_QUOTE).collect())
    }

    pub fn unusable(self, pointer: &str, field: Field) {
        let (of, text) = self.quote(pointer);
        self.remark(Remark::Unusable { field, of, text });
    }

    /// Lists a value that has no place here, unless it is blank or the usual one.
    pub fn drop_unless(self, usual: &str, pointer: &str, field: Field) {
        let (of, text) = self.quote(pointer);
        if !text.is_empty() && text != usual {
            self.remark(Remark::Dropped { field, of, text });
        }
    }

    pub fn or_missing<T>(self, value: Option<T>, field: Field) -> Option<T> {
        if value.is_none() {
            self.remark(Remark::Missing { field });
        }
        value
    }

    /// So many times the value, to the nearest whole number.
    pub fn scaled(
        self,
        pointer: &str,
        times: f64,
        field: Field,
        range: RangeInclusive<i64>,
    ) -> Option<i64> {
        let text = Some(self.text(pointer)).filter(|text| !text.is_empty())?;
        let number = self.at(pointer).as_f64().or_else(|| decimal(&text));
        let number = number.map(|number| (number * times).round() as i64);
        if !number.is_some_and(|number| range.contains(&number)) {
            self.unusable(pointer, field);
        }
        Some(number?.clamp(*range.start(), *range.end()))
    }

    pub fn number(self, pointer: &str, field: Field, range: RangeInclusive<i64>) -> Option<i64> {
        self.scaled(pointer, 1.0, field, range)
    }

    /// Foundry leaves 0 in what was never filled in.
    pub fn filled(self, pointer: &str, field: Field, range: RangeInclusive<i64>) -> Option<i64> {
        self.number(pointer, field, range)
            .filter(|number| *number != 0)
    }

    pub fn dice(self, pointer: &str, field: Field) -> Option<Notation> {
        let dice = Notation::typed(&self.text(pointer));
        let roll = dice
            .expression()
            .inspect_err(|_| self.unusable(pointer, field));
        roll.ok().flatten().map(|_| dice)
    }

    /// A world keeps up either THAC0 or the bonus, and may leave the other as it began.
    pub fn thac0(self) -> Option<i64> {
        let figure = |pointer| self.number(pointer, Field::Attack, -50..=50);
        match (figure("/thac0/value"), figure("/thac0/bba")) {
            (None | Some(19), Some(bonus)) => Some(19 - bonus),
            (thac0, _) => thac0,
        }
    }

    pub fn save(self, save: SavingThrow) -> Option<i64> {
        let keys: &[&str] = match save {
            SavingThrow::Death => &["death"],
            SavingThrow::Wands => &["wand", "wands"],
            SavingThrow::Paralysis => &["paralysis"],
            SavingThrow::Breath => &["breath"],
            SavingThrow::Spells => &["spell", "spells"],
        };
        let figure = |key| self.filled(&format!("/saves/{key}"), Field::Save(save), MODIFIER);
        self.or_missing(keys.iter().find_map(figure), Field::Save(save))
    }

    /// What characters and monsters alike can have in Foundry, and not here.
    pub fn drop_tweaks(self) {
        self.drop_unless("0", "/thac0/mod/melee", Field::MeleeBonus);
        self.drop_unless("0", "/thac0/mod/missile", Field::MissileBonus);
        self.drop_unless("0", "/initiative/mod", Field::Initiative);
        if self.is("/retainer/enabled") {
            self.drop_unless("", "/retainer/loyalty", Field::Retainer);
            self.drop_unless("", "/retainer/wage", Field::Retainer);
        }
    }

    /// An item that is kept only as text: its name, any roll, and its description.
    pub fn note(self) -> String {
        self.remark(Remark::Noted { name: self.name() });
        let mut note = self.name();
        let (count, roll) = (self.text("/quantity"), self.text("/roll"));
        if !matches!(&*count, "" | "0" | "1") {
            note += &format!(" ×{count}");
        }
        let sign = match &*self.text("/rollType") {
            "below" => "≤",
            "above" => "≥",
            _ => "=",
        };
        match &*self.text("/rollTarget") {
            _ if roll.is_empty() => {}
            "" | "0" => note += &format!(" ({roll})"),
            target => note += &format!(" ({roll} {sign} {target})"),
        }
        joined([note, self.prose("/description")], ": ")
    }
}

/// Leaves out what is blank.
pub fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(between)
}
