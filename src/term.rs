//! Small enums with stable ids, as they appear in saves, links and the log.

use crate::refusal::{Cause, Refusal};
use crate::save::json::{self, Json};

pub trait Term: Copy + PartialEq + 'static {
    const KIND: &'static str;
    const ALL: &'static [Self];
    const IDS: &'static [&'static str];

    fn index(self) -> usize;

    fn id(self) -> &'static str {
        Self::IDS[self.index()]
    }

    fn from_id(id: &str) -> Option<Self> {
        position(Self::IDS, id).map(|index| Self::ALL[index])
    }
}

pub fn position(ids: &[&str], id: &str) -> Option<usize> {
    ids.iter().position(|known| known.eq_ignore_ascii_case(id))
}

pub fn choose(ids: &[&str], id: &str) -> Result<usize, Refusal> {
    position(ids, id.trim()).ok_or_else(|| crate::refusal::refusal(Cause::NotAChoice, &[&id, &ids.join(", ")]))
}

pub fn read(json: &Json, ids: &[&str]) -> Result<usize, Refusal> {
    choose(ids, json::text(json)?)
}

/// Gives a stored type its JSON Schema, outside the wasm.
macro_rules! schema {
    (|$value:ident, $field:ident| $schema:expr) => {
        #[cfg(not(target_arch = "wasm32"))]
        fn schema(&self, $field: &$crate::stored::Field) -> serde_json::Value {
            let $value = self;
            $schema
        }
    };
}

/// Declares a [`Term`]. Its first variant is the default.
macro_rules! term {
    ($(#[$doc:meta])* $name:ident $kind:literal { $($(#[$note:meta])* $variant:ident $id:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($(#[$note])* $variant),+ }

        impl $crate::term::Term for $name {
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const IDS: &'static [&'static str] = &[$($id),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::term::Term>::ALL[0]
            }
        }

        impl $crate::stored::Stored for $name {
            schema!(|_term, _field| serde_json::json!({ "enum": <Self as $crate::term::Term>::IDS }));

            fn read(&mut self, json: &$crate::save::json::Json) -> $crate::refusal::Checked {
                use $crate::term::Term;
                $crate::term::read(json, Self::IDS).map(|index| *self = Self::ALL[index])
            }

            fn write(&self, out: &mut Vec<u8>) {
                $crate::save::json::write_leaf(&$crate::term::Term::id(*self), out);
            }

            fn is_blank(&self) -> bool {
                *self == Self::default()
            }
        }
    };
}
