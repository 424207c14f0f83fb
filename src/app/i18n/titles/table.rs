//! The names and summaries of what is on the table.
