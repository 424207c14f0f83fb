//! The hash behind tags and checks. Links depend on it, so it cannot change.

pub fn mix(sum: u64, more: u64) -> u64 {
    let mixed = (sum.rotate_left(23) ^ more).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed.wrapping_add(1) ^ (mixed >> 29)
}

pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(1, |sum, byte| mix(sum, (*byte).into()))
}
