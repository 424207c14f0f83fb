//! An adaptive arithmetic coder, on which a likely bit takes far less than a bit
//! of room. Deflate has too little to learn from in a few hundred bytes.
//!
//! Each method both writes and reads: it is given the value to write, which a
//! reader ignores, and gives back the value that is in the stream.

use std::collections::HashMap;

const CERTAIN: u32 = 1 << 16;
/// Counts are halved here, so that recent bits weigh more.
const MEMORY: u16 = 250;
/// Numbers of more bits than this are ids and the like, with nothing to learn.
const LONGEST_PATTERN: u32 = 12;

/// What a value is predicted from, the vaguest first.
pub type Contexts = [u64; 3];

pub fn mix(context: u64, more: u64) -> u64 {
    let mixed = (context.rotate_left(23) ^ more).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed.wrapping_add(1) ^ (mixed >> 29)
}

pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(1, |sum, byte| mix(sum, (*byte).into()))
}

pub struct Bits {
    /// How many noughts and ones each context has seen.
    counts: HashMap<u64, [u16; 2]>,
    low: u32,
    high: u32,
    bytes: Vec<u8>,
    /// For a reader, the place of the four bytes that lie within the range.
    place: Option<usize>,
}

impl Bits {
    pub fn new() -> Self {
        Bits {
            counts: HashMap::new(),
            low: 0,
            high: u32::MAX,
            bytes: Vec::new(),
            place: None,
        }
    }

    /// Keeps what it has learnt. With no bytes to read, it writes.
    pub fn restart(&mut self, reading: Option<&[u8]>) {
        (self.low, self.high) = (0, u32::MAX);
        self.bytes = reading.unwrap_or_default().to_vec();
        self.place = reading.map(|_| 0);
    }

    pub fn finish(mut self) -> Vec<u8> {
        // The ends of the range differ in their first byte, so this lies within it.
        self.bytes.push(self.low.to_be_bytes()[0] + 1);
        self.bytes
    }

    pub fn has_run_out(&self) -> bool {
        self.place.is_some_and(|place| place >= self.bytes.len())
    }

    fn code(&mut self, chance_of_one: u32, bit: bool) -> bool {
        let share = u64::from(self.high - self.low) * u64::from(chance_of_one);
        let middle = self.low + (share / u64::from(CERTAIN)) as u32;
        let bit = self.place.map_or(bit, |place| {
            let byte = |ahead| self.bytes.get(place + ahead).copied().unwrap_or(0);
            u32::from_be_bytes([0, 1, 2, 3].map(byte)) <= middle
        });
        if bit {
            self.high = middle;
        } else {
            self.low = middle + 1;
        }
        while self.low >> 24 == self.high >> 24 {
            match &mut self.place {
                Some(place) => *place += 1,
                None => self.bytes.push(self.low.to_be_bytes()[0]),
            }
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        }
        bit
    }

    pub fn flag(&mut self, contexts: Contexts, bit: bool) -> bool {
        // Each context starts from the estimate of the vaguer one.
        let chance = contexts.iter().fold(CERTAIN / 2, |vaguer, context| {
            let counts = self.counts.get(context).copied().unwrap_or_default();
            let [noughts, ones] = counts.map(u32::from);
            (2 * ones * CERTAIN + 3 * vaguer) / (2 * (noughts + ones) + 3)
        });
        let bit = self.code(chance.clamp(32, CERTAIN - 32), bit);
        // A vaguer context learns only what the sharper ones did not know.
        for context in contexts.into_iter().rev() {
            let counts = self.counts.entry(context).or_default();
            let was_known = counts[usize::from(bit)] > 3;
            counts[usize::from(bit)] += 1;
            if counts[0] + counts[1] > MEMORY {
                *counts = counts.map(|count| count / 2);
            }
            if was_known {
                break;
            }
        }
        bit
    }

    /// The lowest bits of a value, each predicted from those before it.
    pub fn symbol(&mut self, contexts: Contexts, width: u32, value: u64) -> u64 {
        let marked = (0..width).rev().fold(1, |so_far, place| {
            let contexts = contexts.map(|context| mix(context, so_far));
            so_far << 1 | u64::from(self.flag(contexts, value >> place & 1 == 1))
        });
        marked ^ 1 << width
    }

    /// Its length in bits, and then all but the first of them.
    pub fn number(&mut self, contexts: Contexts, value: u64) -> u64 {
        let length = u64::BITS - value.leading_zeros();
        let length = self.symbol(contexts, 6, length.into()) as u32;
        let Some(rest) = length.checked_sub(1) else {
            return 0;
        };
        if length <= LONGEST_PATTERN {
            let contexts = contexts.map(|context| mix(!context, length.into()));
            return 1 << rest | self.symbol(contexts, rest, value);
        }
        (0..rest).rev().fold(1, |so_far, place| {
            so_far << 1 | u64::from(self.code(CERTAIN / 2, value >> place & 1 == 1))
        })
    }
}
