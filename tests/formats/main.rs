//! Files, links, browser storage and the migration: nothing is ever lost.

mod bin;
mod browser;
mod codes;
mod files;
mod format_1;
mod format_2;
mod foundry;
mod homebrew;
mod logs;
mod merging;
mod paste;
mod samples;
mod sharing;
mod stat_blocks;
mod storage;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod travelling;
