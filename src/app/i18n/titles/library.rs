//! The names and summaries of library entries.
