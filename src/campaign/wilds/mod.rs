//! The wilderness as it is saved: the map, its lairs, and the groups that cross
//! it.

pub mod domain;
mod expedition;
pub mod group;
pub mod lair;
pub mod region;
mod route;
pub mod secrets;
