//! Printed hit points: "13, 11 and 9", "2 each" or "8, 2x6, 3x4".

use super::text::{number, pattern};

/// More than any band, so that a longer list is still refused.
const MOST_REPEATS: i64 = 1_000;

/// Also gives what it left. Dice and ranges are not printed hit points. `band`
/// is how many the heading says there are.
pub fn read(text: &str, band: Option<usize>) -> Option<(Vec<i64>, &str)> {
    let usual = list(text, band, false)?;
    // "6x3" is three with 6 each, if only that makes up the band.
    let fits = |(figures, _): &(Vec<i64>, &str)| Some(figures.len()) == band;
    if fits(&usual) {
        return Some(usual);
    }
    list(text, band, true).filter(fits).or(Some(usual))
}

fn list(text: &str, band: Option<usize>, count_is_last: bool) -> Option<(Vec<i64>, &str)> {
    let item = pattern!(
        r"^(,? and |,? e | ?[,/] ?| |)(\d+)(?:( ?[x×] ?)(\d+))?",
        r"((?: ?(?:hp|pf))?(?: each| ea\b| ciascun[oa]| l'uno| respectively)?)"
    );
    let (mut figures, mut rest) = (Vec::new(), text);
    while let Some(found) = item.captures(rest) {
        let after = &rest[found[0].len()..];
        if pattern!(r"^(?:d|-)\d").is_match(after) {
            break;
        }
        // The last numbers of "19, 1 attack" and "40, 50% resistance" count other things.
        let is_a_measure = pattern!(r#"^(?: ?%|['"+a-z]|-[a-z])"#).is_match(after);
        let counts_something = found[5].is_empty()
            && pattern!(r"^ [a-z]").is_match(after)
            && !pattern!(r"^ (?:and|e) ").is_match(after);
        let ends_the_band = figures.len() > 1 && Some(figures.len() + 1) == band;
        if !figures.is_empty() && (is_a_measure || (counts_something && !ends_the_band)) {
            break;
        }
        let first = number(&found[2]);
        let (count, each) = match found.get(4).map(|second| number(second.as_str())) {
            None => (1, first),
            Some(second) if count_is_last || [" x", " ×"].contains(&&found[3]) => (second, first),
            Some(second) => (first, second),
        };
        figures.extend((0..count.min(MOST_REPEATS)).map(|_| each));
        rest = after;
    }
    (!figures.is_empty()).then_some((figures, rest))
}
