//! Lairs and taming.
