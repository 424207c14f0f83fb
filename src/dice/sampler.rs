//! Drawing from exact odds, far faster than rolling their dice.

use super::odds::Odds;

/// So many of a draw's leading bits say where to start looking.
const GUIDE_BITS: u32 = 12;

/// ```
/// use six_twenties::dice::{self, Sampler};
///
/// let sampler = Sampler::new(&dice::amount("2d6").unwrap().odds().unwrap());
/// assert_eq!([0, u32::MAX / 2, u32::MAX].map(|draw| sampler.value(draw)), [2, 7, 12]);
/// ```
#[derive(Clone, Debug)]
pub struct Sampler {
    /// Each value, with the first draw that is past it.
    ends: Vec<(i64, u64)>,
    guide: Box<[u32; 1 << GUIDE_BITS]>,
}

impl Sampler {
    pub fn new(odds: &Odds) -> Self {
        let ends = odds.running_shares(1 << u32::BITS);
        let mut guide = Box::new([0; 1 << GUIDE_BITS]);
        let mut place = 0;
        for (leading, start) in (0..).zip(guide.iter_mut()) {
            while ends[place].1 <= leading << (u32::BITS - GUIDE_BITS) {
                place += 1;
            }
            *start = place as u32;
        }
        Sampler { ends, guide }
    }

    /// For a draw of 32 random bits. No chance is off by more than one draw in 2³².
    #[inline(always)]
    pub fn value(&self, draw: u32) -> i64 {
        let mut place = self.guide[(draw >> (u32::BITS - GUIDE_BITS)) as usize] as usize;
        while self.ends[place].1 <= u64::from(draw) {
            place += 1;
        }
        self.ends[place].0
    }
}
