//! What commands, the log and other things call a thing by.

use derive_more::{Display, FromStr};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Drawn at random when a thing is made, so that a later thing never takes over
/// what still names an earlier one. The default names nothing.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    Display,
    FromStr,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
pub struct Id(pub u64);

impl Id {
    /// Ids stay well within the integers that JavaScript holds exactly.
    pub const LIMIT: u64 = 1 << 48;
}

pub trait HasId {
    fn id(&self) -> Id;
}

impl<T: HasId> HasId for Arc<T> {
    fn id(&self) -> Id {
        T::id(self)
    }
}

pub fn find<T: HasId>(list: &[T], id: Id) -> Option<&T> {
    list.iter().find(|each| each.id() == id)
}

pub fn find_mut<T: HasId>(list: &mut [T], id: Id) -> Option<&mut T> {
    list.iter_mut().find(|each| each.id() == id)
}

pub fn remove<T: HasId>(list: &mut Vec<T>, id: Id) -> Option<T> {
    let place = list.iter().position(|each| each.id() == id)?;
    Some(list.remove(place))
}
