//! The wilderness: the map, its hexes and lairs, and the groups that cross it.

mod domains;
mod drawing;
mod groups;
mod hex_list;
mod lair;
mod look;
mod map;
mod occupants;
mod palette;
mod preparations;
mod signs;
mod watch;

pub use lair::LairScreen;
pub use map::MapScreen;
