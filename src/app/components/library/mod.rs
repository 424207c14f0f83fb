//! Searching, reading and editing library entries.
