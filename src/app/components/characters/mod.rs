//! Making characters, and the bin.
