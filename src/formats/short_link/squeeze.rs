//! JSON in few bytes. Each part is predicted from the name of its field, after
//! learning from `primer.json` what an export usually looks like.
//!
//! Links depend on every detail here, in `bits.rs` and in the primer. None of it
//! can change once it is released.

use super::bits::{Bits, Contexts, hash, mix};
use serde_json::{Map, Value};
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use strum::FromRepr;

const PRIMER: &str = include_str!("primer.json");
/// Of values and letters together.
pub const MOST_PARTS: usize = 1_000_000;
const DEEPEST: usize = 40;
/// Most times and spans are a whole number of minutes, hours or days.
const UNITS: [i64; 4] = [1, 60, 3_600, 86_400];
/// A number as large as this is worth pointing back to.
const LARGE: i64 = 1 << 16;
/// These fields are written as the change since the last of their name.
const RUNNING: [&str; 2] = ["time", "maximum"];

#[derive(Clone, Copy, FromRepr)]
enum Shape {
    Null,
    False,
    True,
    Number,
    Text,
    List,
    Fields,
}

/// What is being predicted.
#[derive(Clone, Copy)]
enum Part {
    Shape,
    More,
    Name,
    Word,
    Letter,
    IsRepeat,
    Distance,
    Unit,
    Sign,
    Size,
}

/// Where a value is: in which field, and of what.
#[derive(Clone, Copy, Default)]
struct Spot {
    field: u64,
    owner: u64,
    running: Option<usize>,
    depth: usize,
}

impl Spot {
    fn field(self, name: &str) -> Self {
        Spot {
            field: hash(name.as_bytes()),
            owner: self.field,
            running: RUNNING.iter().position(|each| *each == name),
            depth: self.depth + 1,
        }
    }

    fn element(self) -> Self {
        Spot {
            field: mix(self.field, 0),
            depth: self.depth + 1,
            ..self
        }
    }

    fn contexts(self, part: Part) -> Contexts {
        let vaguest = mix(0, part as u64);
        let by_field = mix(vaguest, self.field);
        [vaguest, by_field, mix(by_field, self.owner)]
    }
}

/// Things that have been written out once, and are numbered from then on.
#[derive(Default)]
struct Seen<T> {
    in_order: Vec<T>,
    places: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Seen<T> {
    fn add(&mut self, thing: T) {
        self.places.insert(thing.clone(), self.in_order.len());
        self.in_order.push(thing);
    }
}

/// As with [`Bits`], each method both writes and reads. A reader passes blanks.
struct Coder {
    bits: Bits,
    words: Seen<String>,
    numbers: Seen<i64>,
    running: [i64; RUNNING.len()],
    parts_left: usize,
}

/// None if it is too large or too deep, or has a number that is not whole.
pub fn squeeze(value: &Value) -> Option<Vec<u8>> {
    let mut coder = Coder::primed(None)?;
    coder.value(Spot::default(), value)?;
    Some(coder.bits.finish())
}

pub fn unsqueeze(bytes: &[u8]) -> Option<Value> {
    Coder::primed(Some(bytes))?.value(Spot::default(), &Value::Null)
}

impl Coder {
    fn primed(reading: Option<&[u8]>) -> Option<Self> {
        let mut coder = Coder {
            bits: Bits::new(),
            words: Seen::default(),
            numbers: Seen::default(),
            running: Default::default(),
            parts_left: MOST_PARTS,
        };
        for example in serde_json::from_str::<Vec<Value>>(PRIMER).ok()? {
            coder.value(Spot::default(), &example)?;
            coder.running = Default::default();
        }
        coder.bits.restart(reading);
        Some(coder)
    }

    fn spend(&mut self, parts: usize) -> Option<()> {
        self.parts_left = self.parts_left.checked_sub(parts)?;
        (!self.bits.has_run_out()).then_some(())
    }

    fn value(&mut self, spot: Spot, value: &Value) -> Option<Value> {
        self.spend(1).filter(|()| spot.depth <= DEEPEST)?;
        let (shape, number) = match value {
            Value::Null => (Shape::Null, 0),
            Value::Bool(false) => (Shape::False, 0),
            Value::Bool(true) => (Shape::True, 0),
            Value::Number(number) => (Shape::Number, number.as_i64()?),
            Value::String(_) => (Shape::Text, 0),
            Value::Array(_) => (Shape::List, 0),
            Value::Object(_) => (Shape::Fields, 0),
        };
        let shape = self
            .bits
            .symbol(spot.contexts(Part::Shape), 3, shape as u64);
        Some(match Shape::from_repr(shape as usize)? {
            Shape::Null => Value::Null,
            Shape::False => false.into(),
            Shape::True => true.into(),
            Shape::Number => self.number(spot, number)?.into(),
            Shape::Text => {
                let text = value.as_str().unwrap_or_default();
                self.word(spot.contexts(Part::Word), text)?.into()
            }
            Shape::List => self.list(spot, value.as_array().map_or(&[], Vec::as_slice))?,
            Shape::Fields => self.fields(spot, value.as_object())?,
        })
    }

    fn list(&mut self, spot: Spot, given: &[Value]) -> Option<Value> {
        let mut list = Vec::new();
        loop {
            let [vaguest, by_field, _] = spot.contexts(Part::More);
            let contexts = [vaguest, by_field, mix(by_field, list.len().min(7) as u64)];
            let next = given.get(list.len());
            if !self.bits.flag(contexts, next.is_some()) {
                return Some(list.into());
            }
            list.push(self.value(spot.element(), next.unwrap_or(&Value::Null))?);
        }
    }

    /// In order of name, and closed by an empty one.
    fn fields(&mut self, spot: Spot, given: Option<&Map<String, Value>>) -> Option<Value> {
        let mut given = BTreeMap::from_iter(given.into_iter().flatten()).into_iter();
        let (mut fields, mut last) = (Map::new(), 0);
        loop {
            let (name, value) = given
                .next()
                .map_or(("", &Value::Null), |(name, value)| (name, value));
            let [vaguest, by_field, _] = spot.contexts(Part::Name);
            let name = self.word([vaguest, by_field, mix(by_field, last)], name)?;
            if name.is_empty() {
                return Some(fields.into());
            }
            let inner = spot.field(&name);
            last = inner.field;
            fields.insert(name, self.value(inner, value)?);
        }
    }

    fn word(&mut self, contexts: Contexts, word: &str) -> Option<String> {
        let known = self.words.places.get(word).map_or(0, |place| place + 1);
        let word = match self.bits.number(contexts, known as u64).checked_sub(1) {
            Some(place) => self
                .words
                .in_order
                .get(usize::try_from(place).ok()?)?
                .clone(),
            None => {
                let word = self.spell_out(word)?;
                self.words.add(word.clone());
                word
            }
        };
        self.spend(word.len())?;
        Some(word)
    }

    fn spell_out(&mut self, word: &str) -> Option<String> {
        /// UTF-8 never has this byte.
        const END: u8 = 0xff;
        let mut letters = Vec::new();
        while letters.len() < self.parts_left && !self.bits.has_run_out() {
            let contexts = [0, 1, 3].map(|back: usize| {
                let before = &letters[letters.len().saturating_sub(back)..];
                mix(mix(Part::Letter as u64, back as u64), hash(before))
            });
            let next = word.as_bytes().get(letters.len()).copied().unwrap_or(END);
            match self.bits.symbol(contexts, 8, next.into()) as u8 {
                END => return String::from_utf8(letters).ok(),
                letter => letters.push(letter),
            }
        }
        None
    }

    fn number(&mut self, spot: Spot, number: i64) -> Option<i64> {
        if let Some(place) = spot.running {
            let last = self.running[place];
            let change = self.in_units(spot, number.checked_sub(last)?)?;
            self.running[place] = last.checked_add(change)?;
            return Some(self.running[place]);
        }
        let (seen, count) = (
            self.numbers.places.get(&number),
            self.numbers.in_order.len(),
        );
        let distance = seen.map(|place| (count - place) as u64);
        if self
            .bits
            .flag(spot.contexts(Part::IsRepeat), seen.is_some())
        {
            let contexts = spot.contexts(Part::Distance);
            let distance = self.bits.number(contexts, distance.unwrap_or(0));
            let place = count.checked_sub(distance.try_into().ok()?)?;
            return self.numbers.in_order.get(place).copied();
        }
        let number = self.in_units(spot, number)?;
        if number >= LARGE {
            self.numbers.add(number);
        }
        Some(number)
    }

    fn in_units(&mut self, spot: Spot, number: i64) -> Option<i64> {
        let divides = |unit: &i64| number != 0 && number % unit == 0;
        let place = UNITS.iter().rposition(divides).unwrap_or(0);
        let place = self.bits.symbol(spot.contexts(Part::Unit), 2, place as u64);
        let unit = UNITS[place as usize];
        let is_negative = self.bits.flag(spot.contexts(Part::Sign), number < 0);
        let contexts = spot.contexts(Part::Size).map(|each| mix(each, place));
        let size = self.bits.number(contexts, (number / unit).unsigned_abs());
        let size = i64::try_from(size).ok()?.checked_mul(unit)?;
        Some(if is_negative { -size } else { size })
    }
}
