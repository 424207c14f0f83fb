//! Sets an arriving character against the one that is here.

use super::copies::{Copies, Copy};
use super::findings::{Change, Conflict, Figure, Pick, Topic};
use super::merger::{Dates, Merger, Sides};
use super::sheet;
use crate::campaign::character::Character;
use crate::campaign::evening::Evening;
use crate::campaign::life;
use crate::campaign::lineage::Version;
use crate::campaign::state::Campaign;
use crate::engine::Command;
use crate::rules::house_rules::HouseRules;
use crate::units::{GameTime, Span};
use std::sync::Arc;

/// How an arrival is related to the character that is here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It has been taken in already, or a later one has, or it was sent from here.
    Seen,
    /// A copy that both come from is kept here.
    Related,
    /// No common copy is known, so each difference is a conflict.
    Unrelated,
}

/// What accepting an arrival would do. Nothing changes until its command runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Merge {
    pub standing: Standing,
    /// False if the character here has had later news, or has lived on since.
    pub is_current: bool,
    /// With its dates on the campaign's clock as it is now.
    pub character: Arc<Character>,
    /// The time that it has lived there, beyond what it has lived here.
    pub passed: Span,
    pub changes: Vec<Change>,
    /// Answered or not.
    pub conflicts: Vec<Conflict>,
}

/// A copy on the clock on which a character's own has this offset.
fn on_clock(copy: &Copy, offset: i64) -> (Character, GameTime) {
    let ahead = Span(offset - copy.character.lineage.offset);
    (copy.character.arriving(ahead), copy.left + ahead)
}

/// The character at exactly this version. If two codes crossed, no one copy is
/// that version, and it is the merge of the two.
fn common_copy(
    copies: &[&Copy],
    version: &Version,
    offset: i64,
    rules: &HouseRules,
) -> Option<(Character, GameTime)> {
    let of = |copy: &Copy| copy.character.lineage.version.clone();
    let within = Vec::from_iter(copies.iter().filter(|copy| version.includes(&of(copy))));
    if let Some(copy) = within.iter().find(|copy| of(copy).includes(version)) {
        return Some(on_clock(copy, offset));
    }
    let mut pairs = within
        .iter()
        .flat_map(|a| within.iter().map(move |b| (a, b)));
    let (one, other) = pairs.rfind(|(a, b)| of(a).union(&of(b)).includes(version))?;
    let earlier = of(one).intersection(&of(other));
    let (base, base_date) = common_copy(copies, &earlier, offset, rules)?;
    let ((mine, my_date), (theirs, their_date)) = (on_clock(one, offset), on_clock(other, offset));
    let dates = Dates {
        base: base_date,
        mine: my_date,
        theirs: their_date,
    };
    let sides = Sides {
        base: Some(&base),
        mine: &mine,
        theirs: &theirs,
    };
    let mut merger = Merger::new(rules, dates, &[]);
    merger.leaves_open = true;
    let (mut merged, date) = (
        sheet::character(sides, &mut merger),
        my_date.max(their_date),
    );
    merged.settle(date, life::Change::Written, rules);
    Some((merged, date))
}

impl Merge {
    /// None if nobody here has the arrival's uid. `picks` answer the conflicts, by
    /// their places.
    pub fn of(
        arrival: &Arc<Character>,
        left: GameTime,
        campaign: &Campaign,
        copies: Copies,
        picks: &[Option<Pick>],
    ) -> Option<Merge> {
        let (mine, now) = (campaign.same_person(arrival)?, campaign.time);
        let record = copies.read(campaign, mine.id);
        let (here, there) = (record.version_of(mine), &arrival.lineage.version);
        if !there.is_empty() && here.includes(there) {
            let taken = &mine.lineage.version;
            let date = left + Span(mine.lineage.offset - arrival.lineage.offset);
            return Some(Merge {
                standing: Standing::Seen,
                is_current: taken.includes(there) && there.includes(taken) && date >= now,
                character: mine.clone(),
                passed: Span::ZERO,
                changes: Vec::new(),
                conflicts: Vec::new(),
            });
        }
        let (kept, offset) = (Vec::from_iter(record.copies()), mine.lineage.offset);
        let base = common_copy(&kept, &here.intersection(there), offset, &campaign.rules);
        // With nothing in common, the two clocks cannot be compared.
        let ahead = match base {
            Some(_) => Span(offset - arrival.lineage.offset),
            None => now - left,
        };
        let dates = Dates {
            base: base.as_ref().map_or(now, |(_, date)| *date),
            mine: now,
            theirs: left + ahead,
        };
        let sides = Sides {
            base: base.as_ref().map(|(base, _)| base),
            mine: &**mine,
            theirs: &arrival.arriving(ahead),
        };
        let mut merger = Merger::new(&campaign.rules, dates, picks);
        let mut merged = sheet::character(sides, &mut merger);
        let reached = dates.theirs.max(now);
        merged.settle(reached, life::Change::Written, &campaign.rules);
        merged.redate(now - reached);
        Some(Merge {
            standing: base.map_or(Standing::Unrelated, |_| Standing::Related),
            is_current: true,
            passed: reached - now,
            changes: with_true_hit_points(merger.changes, mine, &merged),
            conflicts: merger.conflicts,
            character: Arc::new(merged),
        })
    }

    /// The days move the clock only for a character who is alone in its campaign.
    /// In a party, they would pass for the others too, so the character waits for
    /// the clock to catch up.
    pub fn command(&self, campaign: &Campaign) -> Command {
        let is_alone = campaign.characters.len() == 1;
        let passed = if is_alone { self.passed } else { Span::ZERO };
        let mut character = Character::clone(&self.character);
        character.lineage.days_ahead += (self.passed - passed).count(Span::DAY);
        Command::Merge {
            characters: vec![Arc::new(character)],
            time: campaign.time.shifted(passed),
            rules: None,
        }
    }
}

/// Current hit points are known only once the merged maximum has cut them.
fn with_true_hit_points(
    mut changes: Vec<Change>,
    mine: &Character,
    merged: &Character,
) -> Vec<Change> {
    changes.retain(|change| change.topic != Topic::HitPoints);
    let (from, to) = (mine.hit_points.current, merged.hit_points.current);
    changes.extend((from != to).then_some(Change {
        topic: Topic::HitPoints,
        from: Figure::Number(from),
        to: Figure::Number(to),
    }));
    changes.dedup_by(|a, b| a == b && matches!(a.topic, Topic::Details(_)));
    changes
}

/// Takes the merges of an evening's characters, those of the others that are
/// wanted, and its date and rules. None if it has nothing new for this device.
pub fn evening_command(
    evening: &Evening,
    merges: &[Merge],
    newcomers: &[Arc<Character>],
    campaign: &Campaign,
) -> Option<Command> {
    let news = merges.iter().filter(|each| each.standing != Standing::Seen);
    let mut characters = Vec::from_iter(news.map(|each| each.character.clone()));
    // An old code must not put the date or the rules back.
    let is_current = !characters.is_empty() || merges.iter().all(|each| each.is_current);
    let differs = evening.time != campaign.time || evening.rules != campaign.rules;
    let has_setting = is_current && differs && !merges.is_empty();
    let arriving = |each: &Arc<Character>| Arc::new(each.arriving(campaign.time - evening.time));
    characters.extend(newcomers.iter().map(arriving));
    (has_setting || !characters.is_empty()).then(|| Command::Merge {
        characters,
        time: if is_current {
            evening.time
        } else {
            campaign.time
        },
        rules: is_current.then(|| evening.rules.clone()),
    })
}
