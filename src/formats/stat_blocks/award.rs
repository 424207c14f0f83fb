//! Printed XP: "1,400", "38, 30, 32" or "20 + 2/hp".

use super::text::{number, numbers, pattern};

#[derive(Default)]
pub struct Award {
    pub usual: i64,
    pub per_hit_point: i64,
    /// A figure for each monster, or none.
    pub each: Vec<i64>,
}

impl Award {
    /// For a band of which so many have printed hit points. Also gives what it leaves.
    pub fn read(text: &str, band: usize) -> Option<(Award, &str)> {
        if let Some(list) =
            pattern!(r"^\d+(?:,\d{3}\b)*(?:(?:, ?| ?/ ?|,? and |,? e )\d+(?:,\d{3}\b)*)+")
                .find(text)
            && let Some(each) = one_for_each(list.as_str(), band)
        {
            let award = Award {
                usual: each[0],
                per_hit_point: 0,
                each,
            };
            return Some((award, &text[list.end()..]));
        }
        let found = pattern!(
            r"^(\d{1,3}(?:[,. ]\d{3})+\b|\d+)(?: ?xp)?(?: ?(?:\+|plus) ?(\d\d?) ?(?:/|per) ?(?:(?:hp|pf|hit point)\b|h\. ?p\.?|p\. ?f\.?))?(?: each| ea\b| ciascun[oa])?"
        )
        .captures(text)?;
        let award = Award {
            usual: number(&found[1]),
            per_hit_point: found.get(2).map_or(0, |more| number(more.as_str())),
            each: Vec::new(),
        };
        Some((award, &text[found[0].len()..]))
    }
}

/// Monsters of one sort are worth much the same, which tells "105,120" from "1,400".
fn one_for_each(list: &str, band: usize) -> Option<Vec<i64>> {
    let in_thousands = pattern!(r"\d+(?:,\d{3}\b)*").find_iter(list);
    let in_thousands = Vec::from_iter(in_thousands.map(|figure| number(figure.as_str())));
    let fits = |figures: &Vec<i64>| {
        let ends = figures.iter().min().zip(figures.iter().max());
        figures.len() > 1
            && !is_each_and_total(figures)
            && (band <= 1 || figures.len() == band)
            && ends.is_some_and(|(least, most)| *most < least.saturating_mul(3))
    };
    let at_every_comma = (band > 1).then(|| numbers(list));
    [in_thousands].into_iter().chain(at_every_comma).find(fits)
}

/// As in "10/20".
fn is_each_and_total(figures: &[i64]) -> bool {
    matches!(*figures, [each, total] if each > 0 && total > each && total % each == 0)
}
