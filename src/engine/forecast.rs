//! What the clock will bring.

use super::apply::{Attempt, apply};
use super::command::Command;
use super::context::Halt;
use crate::campaign::log::entry::LogLine;
use crate::campaign::log::event::{Event, EventKind};
use crate::campaign::save::Save;
use crate::dice::{Asking, DiceSource};
use crate::units::Span;

const UNFORESEEN: [EventKind; 7] = [
    EventKind::TimePassed,
    EventKind::Rolled,
    EventKind::Healed,
    EventKind::Levelled,
    EventKind::Improved,
    EventKind::NotImproved,
    EventKind::SkillPoints,
];

/// What would fall due within the span, leaving out all that depends on dice
/// yet to be rolled.
pub fn forecast(save: &Save, span: Span) -> Result<Vec<LogLine>, Halt> {
    let attempt = Attempt::new(Command::Advance { span }, DiceSource::new(0, Asking::Never));
    let (_, mut lines) = apply(save, &attempt)?;
    lines.retain(|line| !UNFORESEEN.contains(&line.event.kind()));
    Ok(lines)
}

/// The first so many things that fall due within a year. Wasting that goes on
/// is listed once.
pub fn milestones(save: &Save, most: usize) -> Vec<LogLine> {
    let wasting = |line: &LogLine| match line.event {
        Event::Wasted { hardship, .. } | Event::WastedToTheBone { hardship, .. } => {
            Some((line.who.clone(), hardship))
        }
        _ => None,
    };
    let mut listed = Vec::new();
    let is_new = |line: &LogLine| match wasting(line) {
        Some(cause) if listed.contains(&cause) => false,
        cause => {
            listed.extend(cause);
            true
        }
    };
    forecast(save, Span::YEAR)
        .unwrap_or_default()
        .into_iter()
        .filter(is_new)
        .take(most)
        .collect()
}
