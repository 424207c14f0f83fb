//! Merges lists entry by entry. Entries are known by what they are and not by
//! their ids, since two people who write down one wound give it two ids.

use super::findings::{Figure, Pick, Topic};
use super::merger::{Merger, Sides};

pub trait Entry: Clone + PartialEq {
    fn topic(&self) -> Topic;

    fn figure(&self, merger: &Merger) -> Figure;

    /// Whether the two could be versions of one thing.
    fn is_like(&self, other: &Self) -> bool {
        self.topic() == other.topic()
    }

    /// Whether nobody has changed it, whatever its id and the clock say.
    fn is_unchanged(&self, earlier: &Self) -> bool {
        self == earlier
    }

    /// With none of it, as a base for two sides that have both added it.
    fn blank(&self) -> Option<Self> {
        None
    }

    /// What one side added to it, if the other took away all that there was.
    fn surplus(&self, _base: &Self) -> Option<(i64, Self)> {
        None
    }

    fn merge(sides: Sides<Self>, merger: &mut Merger) -> Self {
        let (mine, theirs) = (sides.mine.figure(merger), sides.theirs.figure(merger));
        let (topic, own) = (sides.mine.topic(), sides.mine);
        let show = |entry: &Self| if entry == own { &mine } else { &theirs }.clone();
        // Each stands for whichever others it differs from in nothing that counts.
        let standing = |entry: &Self| {
            let same = [sides.mine, sides.theirs].into_iter();
            let mut same = same.filter(|each| each.is_unchanged(entry));
            same.next().unwrap_or(entry).clone()
        };
        sides.derived(standing, |sides| merger.value(topic, sides, show))
    }
}

/// For each of `these`, the place of its counterpart among `those`.
fn pair<T: Entry>(these: &[&T], those: &[&T]) -> Vec<Option<usize>> {
    let mut places = vec![None; these.len()];
    let mut free = Vec::from_iter(0..those.len());
    let tests: [fn(&T, &T) -> bool; 3] = [T::eq, T::is_unchanged, T::is_like];
    for matches in tests {
        for (this, place) in these.iter().zip(&mut places) {
            if place.is_none() {
                let found = free.iter().position(|that| matches(this, those[*that]));
                *place = found.map(|found| free.remove(found));
            }
        }
    }
    places
}

/// The base, mine and theirs of each entry: mine in order, and then the rest.
fn align<'a, T: Entry>(sides: &Sides<'a, Vec<T>>) -> Vec<[Option<&'a T>; 3]> {
    let base = Vec::from_iter(sides.base.into_iter().flatten());
    let (mine, theirs) = (Vec::from_iter(sides.mine), Vec::from_iter(sides.theirs));
    let mut rows = Vec::from_iter(mine.iter().map(|mine| [None, Some(*mine), None]));
    let mut added = Vec::from_iter(theirs.iter().copied().map(Some));
    let places = pair(&base, &mine).into_iter().zip(pair(&base, &theirs));
    for (base, (in_mine, in_theirs)) in base.into_iter().zip(places) {
        let theirs = in_theirs.and_then(|place| added[place].take());
        match in_mine {
            Some(place) => rows[place] = [Some(base), Some(mine[place]), theirs],
            None => rows.push([Some(base), None, theirs]),
        }
    }
    let added = Vec::from_iter(added.into_iter().flatten());
    let new_rows = Vec::from_iter((0..mine.len()).filter(|place| rows[*place][0].is_none()));
    let new_here = Vec::from_iter(new_rows.iter().map(|place| mine[*place]));
    for (theirs, place) in added.iter().zip(pair(&added, &new_here)) {
        match place {
            Some(place) => rows[new_rows[place]][2] = Some(*theirs),
            None => rows.push([None, None, Some(*theirs)]),
        }
    }
    rows
}

impl Merger<'_> {
    pub fn list<T: Entry>(&mut self, sides: Sides<Vec<T>>) -> Vec<T> {
        let has_base = sides.base.is_some();
        let merge = |[base, mine, theirs]: [Option<&T>; 3]| match (mine, theirs) {
            (Some(mine), Some(theirs)) => {
                let blank = mine.blank().filter(|_| has_base && !self.leaves_open);
                let base = base.or(blank.as_ref());
                Some(T::merge(Sides { base, mine, theirs }, self))
            }
            _ => self.on_one_side(has_base, [base, mine, theirs]),
        };
        align(&sides).into_iter().filter_map(merge).collect()
    }

    fn on_one_side<T: Entry>(&mut self, has_base: bool, row: [Option<&T>; 3]) -> Option<T> {
        let [base, mine, theirs] = row;
        let entry = mine.or(theirs)?;
        let show = |entry: Option<&T>, merger: &Merger| {
            entry.map_or(Figure::Absent, |entry| entry.figure(merger))
        };
        let merged = match base {
            None if has_base => Some(entry.clone()),
            Some(base) if entry.is_unchanged(base) => None,
            Some(base) if self.leaves_open => Some(base.clone()),
            _ => {
                let (both, surplus) = base.and_then(|base| entry.surplus(base)).unzip();
                match self.ask(&entry.topic(), show(mine, self), show(theirs, self), both) {
                    Pick::Mine => mine.cloned(),
                    Pick::Theirs => theirs.cloned(),
                    Pick::Both => surplus,
                }
            }
        };
        if merged.as_ref() != mine {
            self.tell(entry.topic(), show(mine, self), show(merged.as_ref(), self));
        }
        merged
    }
}
