//! Small enums with stable ids, as they appear in saves, links and the log.

use serde::{Deserialize, Deserializer, de::Error};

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

/// One reader for every term: a derived one per enum would weigh on the wasm.
pub fn read<'de, D: Deserializer<'de>>(source: D, ids: &'static [&'static str]) -> Result<usize, D::Error> {
    let id = String::deserialize(source)?;
    position(ids, &id).ok_or_else(|| D::Error::unknown_variant(&id, ids))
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

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, target: S) -> Result<S::Ok, S::Error> {
                target.serialize_str($crate::term::Term::id(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                use $crate::term::Term;
                $crate::term::read(source, Self::IDS).map(|index| Self::ALL[index])
            }
        }
    };
}
