//! The core, tested from outside.

mod attacks;
mod commands;
mod dice_notation;
mod dice_odds;
mod hit_points;
mod properties;
mod reference;
mod saves;
mod storage;
mod support;
mod training;
