//! The wilderness as it is saved: the map, its lairs, and the groups that cross
//! it.

mod expedition;
pub mod group;
pub mod lair;
pub mod region;
pub mod secrets;
