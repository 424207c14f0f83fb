//! Conditions, treasure, the clock and the log.
