//! Effects and conditions, as they are shown and edited.
