//! Saving throws.

pub const DIE: i64 = 20;

pub fn succeeds(total: i64, needed: i64) -> bool {
    total >= needed
}
