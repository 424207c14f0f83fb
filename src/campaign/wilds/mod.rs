//! The wilderness as it is saved: the map, its lairs, the groups that cross it and the monsters that they tame.

pub mod companion;
pub mod group;
pub mod hex;
pub mod lair;
pub mod landscape;
pub mod region;
