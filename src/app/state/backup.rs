//! Exporting everything, and keeping count of what has happened since.

pub(super) fn provide() {}
