//! How each sort of entry in a sheet's lists is known and merged.

use super::findings::{Figure, Topic};
use super::lists::Entry;
use super::merger::{Merger, Sides, of};
use crate::campaign::companion::{Companion, Lesson};
use crate::campaign::condition::Condition;
use crate::campaign::gear::Gear;
use crate::campaign::life::Affliction;
use crate::campaign::practice::Practice;
use crate::campaign::spellbook::{KnownSpell, Memorised};
use crate::campaign::stat::Overruling;
use crate::rules::hit_points::{Hardship, Layer, Loss};
use crate::rules::proficiency::Proficiency;
use crate::units::{Id, Span, Words};

impl Entry for Gear {
    fn topic(&self) -> Topic {
        Topic::Gear(self.item.name.clone())
    }

    fn figure(&self, _: &Merger) -> Figure {
        Figure::Number(self.count)
    }

    fn is_like(&self, other: &Self) -> bool {
        // An item may have been renamed, and a code may renumber the lines.
        self.item.name == other.item.name || (self.id, &self.item.id) == (other.id, &other.item.id)
    }

    fn is_unchanged(&self, earlier: &Self) -> bool {
        let id = earlier.id;
        Gear { id, ..self.clone() } == *earlier
    }

    fn blank(&self) -> Option<Self> {
        Some(Gear::default())
    }

    fn surplus(&self, base: &Self) -> Option<(i64, Self)> {
        let (count, line) = (self.count - base.count, self.clone());
        (count > 0).then_some((count, Gear { count, ..line }))
    }

    fn merge(sides: Sides<Self>, merger: &mut Merger) -> Self {
        let name = || sides.mine.item.name.clone();
        let charges = |charges: &Option<i64>| charges.map_or(Figure::Absent, Figure::Number);
        let are_rolled = sides.mine.charges.and(sides.theirs.charges).is_some()
            && sides.base.is_none_or(|base| base.charges.is_some());
        Gear {
            id: sides.mine.id,
            item: merger.value(Topic::Details(name()), of!(sides.item), |item| {
                Figure::Words(item.name.clone())
            }),
            count: merger.number(sides.mine.topic(), of!(sides.count), 0..=9_999),
            equipped: merger.flag(Topic::Equipped(name()), of!(sides.equipped)),
            specialisation: merger.details(Topic::Details(name()), of!(sides.specialisation)),
            charges: if are_rolled {
                Some(sides.derived(
                    |gear| gear.charges.unwrap_or(0),
                    |sides| merger.number(Topic::Charges(name()), sides, 0..=9_999),
                ))
            } else {
                merger.value(Topic::Charges(name()), of!(sides.charges), charges)
            },
            used: merger.counted(of!(sides.used)),
            doused: merger.counted(of!(sides.doused)),
            thrown: merger.counted(of!(sides.thrown)),
        }
    }
}

impl Entry for Loss {
    fn topic(&self) -> Topic {
        Topic::Loss(self.layer, self.cause.clone())
    }

    fn figure(&self, _: &Merger) -> Figure {
        Figure::Number(self.amount)
    }

    /// One of the two may not have written down the cause.
    fn is_like(&self, other: &Self) -> bool {
        (self.layer, self.hardship) == (other.layer, other.hardship)
            && (self.cause == other.cause || self.cause.is_empty() || other.cause.is_empty())
    }

    fn is_unchanged(&self, earlier: &Self) -> bool {
        let (id, time, loss) = (earlier.id, earlier.time, self.clone());
        Loss { id, time, ..loss } == *earlier
    }

    fn blank(&self) -> Option<Self> {
        Some(Loss::default())
    }

    fn surplus(&self, base: &Self) -> Option<(i64, Self)> {
        let (amount, loss) = (self.amount - base.amount, self.clone());
        (amount > 0 && self.layer != Layer::Wound).then_some((amount, Loss { amount, ..loss }))
    }

    fn merge(sides: Sides<Self>, merger: &mut Merger) -> Self {
        let (mine, topic) = (sides.mine, sides.mine.topic());
        let before = sides.base.map_or(0, |base| base.amount);
        let has_wasted_on_both = mine.layer == Layer::Wasting
            && mine.hardship != Hardship::Other
            && merger.have_both_clocks_run()
            && mine.amount.min(sides.theirs.amount) > before;
        let amount = if has_wasted_on_both {
            let amount = mine.amount.max(sides.theirs.amount);
            if amount != mine.amount {
                merger.tell(topic, Figure::Number(mine.amount), Figure::Number(amount));
            }
            amount
        } else if mine.layer == Layer::Wound {
            // Caps do not add up.
            merger.value(topic, of!(sides.amount), |cap| Figure::Number(*cap))
        } else {
            merger.number(topic, of!(sides.amount), 1..=mine.layer.largest())
        };
        let (own_end, other_end) = (merger.left(mine.until), merger.left(sides.theirs.until));
        let end = |until: &_| {
            if *until == mine.until {
                &own_end
            } else {
                &other_end
            }
            .clone()
        };
        Loss {
            id: mine.id,
            layer: mine.layer,
            amount,
            hardship: mine.hardship,
            cause: merger.counted(of!(sides.cause)),
            time: mine.time,
            until: merger.value(Topic::LossEnds(mine.layer), of!(sides.until), end),
        }
    }
}

impl Entry for Affliction {
    fn topic(&self) -> Topic {
        Topic::Affliction(self.hardship, self.name.clone())
    }

    fn figure(&self, merger: &Merger) -> Figure {
        merger.left(self.until)
    }

    fn is_unchanged(&self, earlier: &Self) -> bool {
        let id = earlier.id;
        Affliction { id, ..self.clone() } == *earlier
    }
}

impl Entry for Condition {
    fn topic(&self) -> Topic {
        Topic::Condition(self.kind, self.name.clone())
    }

    fn figure(&self, merger: &Merger) -> Figure {
        merger.left(self.until)
    }

    fn is_unchanged(&self, earlier: &Self) -> bool {
        let id = earlier.id;
        Condition { id, ..self.clone() } == *earlier
    }
}

impl Entry for KnownSpell {
    fn topic(&self) -> Topic {
        Topic::Spell(self.spell.name.clone())
    }

    fn figure(&self, _: &Merger) -> Figure {
        self.cost.map_or(Figure::Present, Figure::Number)
    }

    fn is_like(&self, other: &Self) -> bool {
        self.spell.id == other.spell.id
    }
}

impl Entry for Memorised {
    fn topic(&self) -> Topic {
        Topic::Memorised(self.form.clone())
    }

    fn figure(&self, _: &Merger) -> Figure {
        if self.cast {
            Figure::Cast
        } else {
            Figure::Present
        }
    }

    fn blank(&self) -> Option<Self> {
        let cast = false;
        Some(Memorised {
            cast,
            ..self.clone()
        })
    }
}

impl Entry for Overruling {
    fn topic(&self) -> Topic {
        Topic::Stat(self.stat)
    }

    fn figure(&self, _: &Merger) -> Figure {
        Figure::Number(self.number)
    }
}

impl Entry for (String, Proficiency) {
    fn topic(&self) -> Topic {
        Topic::Proficiency(self.0.clone())
    }

    fn figure(&self, _: &Merger) -> Figure {
        Figure::Proficiency(self.1)
    }
}

impl Entry for Practice {
    fn topic(&self) -> Topic {
        Topic::Skill(self.skill)
    }

    fn figure(&self, _: &Merger) -> Figure {
        Figure::Number(self.points.iter().sum::<i64>() + self.adjustment())
    }
}

/// Without its ids, and what the clock counts for it.
fn at_rest(companion: &Companion) -> Companion {
    let mut still = companion.clone();
    (still.id, still.age, still.kept) = Default::default();
    if let Some(lesson) = &mut still.lesson {
        lesson.left = Span::ZERO;
    }
    for condition in &mut still.conditions {
        condition.id = Id::default();
    }
    still
}

impl Entry for Companion {
    fn topic(&self) -> Topic {
        Topic::Companion(self.called())
    }

    fn figure(&self, _: &Merger) -> Figure {
        Figure::Present
    }

    fn is_like(&self, other: &Self) -> bool {
        self.adult.id == other.adult.id && (self.name == other.name || self.id == other.id)
    }

    fn is_unchanged(&self, earlier: &Self) -> bool {
        at_rest(self) == at_rest(earlier)
    }

    fn merge(sides: Sides<Self>, merger: &mut Merger) -> Self {
        let details = || Topic::Details(sides.mine.called());
        let hit_points = Topic::CompanionHitPoints(sides.mine.called());
        let words = |words: &Words| Figure::Words(words.clone());
        let trick = |each: &Companion| each.lesson.as_ref().map(|lesson| lesson.trick.clone());
        let learning = sides.derived(trick, |tricks| {
            merger.value(details(), tricks, |trick| {
                trick.as_ref().map_or(Figure::Absent, words)
            })
        });
        let lessons = [sides.mine, sides.theirs].into_iter();
        let lesson = lessons
            .filter_map(|each| each.lesson.clone())
            .filter(|lesson| Some(&lesson.trick) == learning.as_ref())
            .min_by_key(|Lesson { left, .. }| *left);
        Companion {
            id: sides.mine.id,
            name: merger.value(details(), of!(sides.name), |name| {
                words(&name.as_str().into())
            }),
            adult: merger.details(details(), of!(sides.adult)),
            young: merger.details(details(), of!(sides.young)),
            husbandry: merger.details(details(), of!(sides.husbandry)),
            age: merger.counted(of!(sides.age)),
            hit_points: merger.number(hit_points, of!(sides.hit_points), 0..=9_999),
            adult_maximum: merger.number(details(), of!(sides.adult_maximum), 0..=9_999),
            dead: merger.details(details(), of!(sides.dead)),
            conditions: merger.list(of!(sides.conditions)),
            role: merger.value(details(), of!(sides.role), words),
            tricks: merger.details(details(), of!(sides.tricks)),
            next_tricks: merger.details(details(), of!(sides.next_tricks)),
            lesson,
            kept: merger.counted(of!(sides.kept)),
            unfed: merger.counted(of!(sides.unfed)),
        }
    }
}
