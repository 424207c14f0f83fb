//! Classes, items and the rest of a game's furniture, as data.

pub mod class;
pub mod item;

/// Fields at their default are left out of saves, which keeps them small.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
