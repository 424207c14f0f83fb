//! How the game's data is written as JSON, read back and checked.
//!
//! serde parses the text. Structs go through one table-driven reader, because a derived one for each
//! weighs heavily on the wasm and cannot say which entry and field are at fault.

use crate::refusal::{Checked, at_most, inside, within};
use crate::save::json::{self, Json, Shape};
use crate::value::{ToValue, Value};
use crate::words::Words;
use std::ops::RangeInclusive;
use std::rc::Rc;

const LONGEST_LIST: usize = 10_000;

pub struct Field {
    pub name: &'static str,
    /// Of every number that the field holds. Limits keep arithmetic from overflowing.
    pub limit: RangeInclusive<i64>,
    /// Its default is not blank, so a blank must be written out.
    pub always_written: bool,
    #[cfg(not(target_arch = "wasm32"))]
    pub doc: &'static str,
}

impl Field {
    /// Stands for a whole document, which is in no field.
    pub const WHOLE: Field = Field {
        name: "",
        limit: 0..=0,
        always_written: true,
        #[cfg(not(target_arch = "wasm32"))]
        doc: "",
    };
}

pub trait Stored {
    fn read(&mut self, json: &Json) -> Checked;
    fn write(&self, out: &mut Vec<u8>);

    /// Blank fields are left out, which keeps saves small.
    fn is_blank(&self) -> bool {
        false
    }

    fn check_as(&self, _field: &Field) -> Checked {
        Ok(())
    }

    /// What a message calls it.
    fn title(&self) -> Option<Value> {
        None
    }

    fn check(&self) -> Checked {
        self.check_as(&Field::WHOLE)
    }

    schema!(|_value, _field| serde_json::json!({}));
}

/// Declares a stored struct. A field reads `pub name: Type = default => limit`, where both ends are
/// optional, and `where method` after the struct names a further check.
#[macro_export]
macro_rules! record {
    (
        $(#[$doc:meta])* pub struct $name:ident {
            $($(#[doc = $note:literal])* pub $field:ident: $type:ty $(= $default:expr)? $(=> $limit:expr)?),+ $(,)?
        } $(where $validate:ident)?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name { $($(#[doc = $note])* pub $field: $type),+ }

        impl Default for $name {
            fn default() -> Self {
                $name { $($field: $crate::record!(@first $($default,)? Default::default())),+ }
            }
        }

        impl $crate::stored::Record for $name {
            const FIELDS: &'static [$crate::stored::Field] = &[$($crate::stored::Field {
                name: stringify!($field),
                limit: $crate::record!(@first $($limit,)? $crate::refusal::AMOUNT),
                always_written: !stringify!($($default)?).is_empty(),
                #[cfg(not(target_arch = "wasm32"))]
                doc: concat!($($note),*),
            }),+];

            fn values(&self) -> Vec<&dyn $crate::stored::Stored> {
                vec![$(&self.$field),+]
            }

            fn values_mut(&mut self) -> Vec<&mut dyn $crate::stored::Stored> {
                vec![$(&mut self.$field),+]
            }

            $(fn validate(&self) -> $crate::refusal::Checked { self.$validate() })?
        }
    };
    (@first $first:expr $(, $rest:expr)?) => { $first };
}

pub trait Record: Default {
    const FIELDS: &'static [Field];

    fn values(&self) -> Vec<&dyn Stored>;
    fn values_mut(&mut self) -> Vec<&mut dyn Stored>;

    fn validate(&self) -> Checked {
        Ok(())
    }
}

impl<T: Record> Stored for T {
    schema!(|record, _field| crate::schema::record(T::FIELDS, record.values()));

    fn read(&mut self, json: &Json) -> Checked {
        *self = T::default();
        read_fields(T::FIELDS, self.values_mut(), json)
    }

    fn write(&self, out: &mut Vec<u8>) {
        write_fields(T::FIELDS, self.values(), out);
    }

    fn check_as(&self, _: &Field) -> Checked {
        check_fields(T::FIELDS, self.values())?;
        self.validate()
    }

    fn title(&self) -> Option<Value> {
        title_of(T::FIELDS, self.values())
    }
}

fn read_fields(fields: &[Field], mut values: Vec<&mut dyn Stored>, json: &Json) -> Checked {
    // Reading goes on past a fault, so that the entry's name is there for the message.
    let mut checked = Ok(());
    for (name, raw) in json::expect(json.as_object(), Shape::Fields)? {
        checked = checked.and(match fields.iter().position(|field| field.name == name) {
            Some(place) => inside(name, values[place].read(raw)),
            None => Err(refusal!(UnknownField, *name)),
        });
    }
    checked
}

fn write_fields(fields: &[Field], values: Vec<&dyn Stored>, out: &mut Vec<u8>) {
    out.push(b'{');
    for (field, value) in fields.iter().zip(values).filter(|(field, value)| field.always_written || !value.is_blank()) {
        for piece in ["\"", field.name, "\":"] {
            out.extend_from_slice(piece.as_bytes());
        }
        value.write(out);
        out.push(b',');
    }
    close(out, b'}');
}

fn close(out: &mut Vec<u8>, bracket: u8) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}

fn check_fields(fields: &[Field], values: Vec<&dyn Stored>) -> Checked {
    fields.iter().zip(values).try_for_each(|(field, value)| value.check_as(field))
}

fn title_of(fields: &[Field], values: Vec<&dyn Stored>) -> Option<Value> {
    let named = |name: &str| values[fields.iter().position(|field| field.name == name)?].title();
    named("name").or_else(|| named("item")).or_else(|| named("id"))
}

/// Names an element of a list by its title, or else by its place.
fn blame(element: &dyn Stored, place: usize, checked: Checked) -> Checked {
    if checked.is_ok() { checked } else { inside(&element.title().unwrap_or_else(|| (place + 1).value()), checked) }
}

fn write_list(elements: &mut dyn Iterator<Item = &dyn Stored>, out: &mut Vec<u8>) {
    out.push(b'[');
    for element in elements {
        element.write(out);
        out.push(b',');
    }
    close(out, b']');
}

/// A list of any sort, so that reading one is compiled once.
trait List {
    fn add_blank(&mut self) -> &mut dyn Stored;
}

impl<T: Stored + Default> List for Vec<T> {
    fn add_blank(&mut self) -> &mut dyn Stored {
        self.push_mut(T::default())
    }
}

fn read_list(list: &mut dyn List, json: &Json) -> Checked {
    let elements = json::expect(json.as_array(), Shape::List)?;
    at_most("[…]", elements.len(), LONGEST_LIST)?;
    elements.iter().enumerate().try_for_each(|(place, json)| {
        let element = list.add_blank();
        let read = element.read(json);
        blame(element, place, read)
    })
}

fn check_list(elements: &mut dyn Iterator<Item = &dyn Stored>, field: &Field) -> Checked {
    at_most(field.name, elements.size_hint().0, LONGEST_LIST)?;
    elements.enumerate().try_for_each(|(place, element)| blame(element, place, element.check_as(field)))
}

impl<T: Stored + Default> Stored for Vec<T> {
    schema!(|_list, field| serde_json::json!({ "type": "array", "items": T::default().schema(field) }));

    fn read(&mut self, json: &Json) -> Checked {
        self.clear();
        read_list(self, json)
    }

    fn write(&self, out: &mut Vec<u8>) {
        write_list(&mut self.iter().map(|element| element as &dyn Stored), out);
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }

    fn check_as(&self, field: &Field) -> Checked {
        check_list(&mut self.iter().map(|element| element as &dyn Stored), field)
    }
}

impl<const N: usize> Stored for [i64; N] {
    schema!(
        |_list, field| serde_json::json!({ "type": "array", "items": 0.schema(field), "minItems": N, "maxItems": N })
    );

    fn read(&mut self, json: &Json) -> Checked {
        let mut numbers: Vec<i64> = Vec::new();
        numbers.read(json)?;
        *self = numbers.try_into().map_err(|_| refusal!(WrongCount, N))?;
        Ok(())
    }

    fn write(&self, out: &mut Vec<u8>) {
        self.to_vec().write(out);
    }

    fn check_as(&self, field: &Field) -> Checked {
        self.iter().try_for_each(|number| number.check_as(field))
    }
}

impl<T: Stored + Default> Stored for Option<T> {
    schema!(|_option, field| T::default().schema(field));

    fn read(&mut self, json: &Json) -> Checked {
        if json.is_null() { Ok(()) } else { self.insert(T::default()).read(json) }
    }

    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Some(value) => value.write(out),
            None => out.extend_from_slice(b"null"),
        }
    }

    fn is_blank(&self) -> bool {
        self.is_none()
    }

    fn check_as(&self, field: &Field) -> Checked {
        self.as_ref().map_or(Ok(()), |value| value.check_as(field))
    }
}

impl<T: Stored + Default> Stored for Rc<T> {
    schema!(|shared, field| (**shared).schema(field));

    fn read(&mut self, json: &Json) -> Checked {
        let mut fresh = T::default();
        let read = fresh.read(json);
        *self = Rc::new(fresh);
        read
    }

    fn write(&self, out: &mut Vec<u8>) {
        (**self).write(out);
    }

    fn is_blank(&self) -> bool {
        (**self).is_blank()
    }

    fn check_as(&self, field: &Field) -> Checked {
        (**self).check_as(field)
    }

    fn title(&self) -> Option<Value> {
        (**self).title()
    }
}

/// Stores a type that serde writes and `$read` reads, with whatever further methods follow.
macro_rules! leaf {
    ($type:ty, $read:expr, { $($method:tt)* }) => {
        impl $crate::stored::Stored for $type {
            fn read(&mut self, json: &$crate::save::json::Json) -> $crate::refusal::Checked {
                let read: fn(&$crate::save::json::Json) -> Result<$type, $crate::refusal::Refusal> = $read;
                *self = read(json)?;
                Ok(())
            }

            fn write(&self, out: &mut Vec<u8>) {
                $crate::save::json::write_leaf(self, out);
            }

            fn is_blank(&self) -> bool {
                *self == <$type>::default()
            }

            $($method)*
        }
    };
}

leaf!(bool, |json| json::expect(json.as_bool(), Shape::Flag), {
    schema!(|_flag, _field| serde_json::json!({ "type": "boolean" }));
});

leaf!(i64, |json| json::expect(json.as_i64(), Shape::Number), {
    schema!(
        |_number, field| serde_json::json!({ "type": "integer", "minimum": field.limit.start(), "maximum": field.limit.end() })
    );

    fn check_as(&self, field: &Field) -> Checked {
        within(&field.name, *self, field.limit.clone())
    }
});

leaf!(String, |json| json::text(json).map(String::from), {
    schema!(|_text, _field| serde_json::json!({ "type": "string" }));

    fn title(&self) -> Option<Value> {
        (!self.is_empty()).then(|| self.value())
    }
});

leaf!(Words, Words::from_json, {
    schema!(
        |_words, _field| serde_json::json!({ "type": ["string", "array"], "items": { "type": "string" }, "maxItems": 2 })
    );

    fn title(&self) -> Option<Value> {
        (!self.is_empty()).then(|| self.value())
    }
});
