//! The three-way rule, for one value at a time.

use super::findings::{Change, Conflict, Figure, Pick, Topic};
use crate::rules::house_rules::HouseRules;
use crate::units::GameTime;
use std::ops::RangeInclusive;

/// Three versions of one thing. There is no base if no common copy is known.
pub struct Sides<'a, T> {
    pub base: Option<&'a T>,
    pub mine: &'a T,
    pub theirs: &'a T,
}

/// The [`Sides`] of a field.
macro_rules! of {
    ($sides:ident $(.$field:ident)+) => {
        $sides.part(|whole| &whole$(.$field)+)
    };
}
pub(super) use of;

impl<'a, T> Sides<'a, T> {
    pub fn part<U>(&self, part: impl Fn(&'a T) -> &'a U) -> Sides<'a, U> {
        Sides {
            base: self.base.map(&part),
            mine: part(self.mine),
            theirs: part(self.theirs),
        }
    }

    /// Works on something that is derived from each side.
    pub fn derived<U, R>(&self, derive: impl Fn(&T) -> U, work: impl FnOnce(Sides<U>) -> R) -> R {
        work(Sides {
            base: self.base.map(&derive).as_ref(),
            mine: &derive(self.mine),
            theirs: &derive(self.theirs),
        })
    }
}

impl<'a, T: PartialEq> Sides<'a, T> {
    /// None if the two sides were changed differently.
    fn agreed(&self) -> Option<&'a T> {
        if self.mine == self.theirs || self.base == Some(self.theirs) {
            Some(self.mine)
        } else {
            (self.base == Some(self.mine)).then_some(self.theirs)
        }
    }
}

/// The date that each side has reached, all on one clock.
#[derive(Clone, Copy)]
pub struct Dates {
    pub base: GameTime,
    pub mine: GameTime,
    pub theirs: GameTime,
}

pub struct Merger<'a> {
    pub rules: &'a HouseRules,
    pub dates: Dates,
    /// By the places of the conflicts. An unanswered one keeps mine.
    pub picks: &'a [Option<Pick>],
    /// Conflicts keep the base instead, so that a later merge finds them again.
    pub leaves_open: bool,
    pub changes: Vec<Change>,
    pub conflicts: Vec<Conflict>,
}

impl<'a> Merger<'a> {
    pub fn new(rules: &'a HouseRules, dates: Dates, picks: &'a [Option<Pick>]) -> Self {
        Merger {
            rules,
            dates,
            picks,
            leaves_open: false,
            changes: Vec::new(),
            conflicts: Vec::new(),
        }
    }

    pub fn ask(&mut self, topic: &Topic, mine: Figure, theirs: Figure, both: Option<i64>) -> Pick {
        let pick = self.picks.get(self.conflicts.len()).copied().flatten();
        self.conflicts.push(Conflict {
            topic: topic.clone(),
            mine,
            theirs,
            both,
        });
        pick.filter(|pick| *pick != Pick::Both || both.is_some())
            .unwrap_or(Pick::Mine)
    }

    pub fn tell(&mut self, topic: Topic, from: Figure, to: Figure) {
        self.changes.push(Change { topic, from, to });
    }

    pub fn value<T: Clone + PartialEq>(
        &mut self,
        topic: Topic,
        sides: Sides<T>,
        show: impl Fn(&T) -> Figure,
    ) -> T {
        let open = sides.base.filter(|_| self.leaves_open);
        let merged = sides.agreed().or(open).unwrap_or_else(|| {
            match self.ask(&topic, show(sides.mine), show(sides.theirs), None) {
                Pick::Theirs => sides.theirs,
                _ => sides.mine,
            }
        });
        if merged != sides.mine {
            self.tell(topic, show(sides.mine), show(merged));
        }
        merged.clone()
    }

    pub fn flag(&mut self, topic: Topic, sides: Sides<bool>) -> bool {
        self.value(topic, sides, |flag| Figure::Flag(*flag))
    }

    /// For what is too long to show.
    pub fn details<T: Clone + PartialEq>(&mut self, topic: Topic, sides: Sides<T>) -> T {
        self.value(topic, sides, |_| Figure::Present)
    }

    pub fn number(&mut self, topic: Topic, sides: Sides<i64>, range: RangeInclusive<i64>) -> i64 {
        let (mine, theirs) = (*sides.mine, *sides.theirs);
        let open = sides.base.filter(|_| self.leaves_open);
        let merged = sides.agreed().or(open).copied().unwrap_or_else(|| {
            let sum = |base: i64| (mine + theirs - base).clamp(*range.start(), *range.end());
            let both = sides.base.copied().map(sum);
            match self.ask(&topic, Figure::Number(mine), Figure::Number(theirs), both) {
                Pick::Mine => mine,
                Pick::Theirs => theirs,
                Pick::Both => both.unwrap_or(mine),
            }
        });
        if merged != mine {
            self.tell(topic, Figure::Number(mine), Figure::Number(merged));
        }
        merged
    }

    /// For what the clock counts, and other bookkeeping that nobody is asked
    /// about. The side that has lived longer has counted the other's days too.
    pub fn counted<T: Clone + PartialEq>(&self, sides: Sides<T>) -> T {
        let longer = if self.dates.theirs > self.dates.mine {
            sides.theirs
        } else {
            sides.mine
        };
        sides.agreed().unwrap_or(longer).clone()
    }

    pub fn have_both_clocks_run(&self) -> bool {
        self.dates.mine.min(self.dates.theirs) > self.dates.base
    }

    pub fn left(&self, until: Option<GameTime>) -> Figure {
        let now = self.dates.mine.max(self.dates.theirs);
        until.map_or(Figure::Present, |until| Figure::Left(until.max(now) - now))
    }
}
