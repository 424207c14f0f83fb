//! Finding the labels of a stat block's fields, in English and Italian.

use super::rank::is_bare_rank;
use super::text::{closing, opening, pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Ac,
    AscendingAc,
    HitDice,
    /// A class and level, or "2 HD", which need no label.
    Rank,
    HitPoints,
    Attacks,
    Damage,
    Weapon,
    Thac0,
    AttackBonus,
    Movement,
    Saves,
    Morale,
    Xp,
    ChallengeAndXp,
    Size,
    Appearing,
    Treasure,
    /// A monster has no place for it but its description.
    Other,
}

#[rustfmt::skip]
const LABELS: [(Key, &str); 18] = [
    (Key::Ac, "ac|dac|armor class|armour class|ca|classe armatura|classe d'armatura|classe di armatura|classe dell'armatura"),
    (Key::AscendingAc, "aac|caa"),
    (Key::HitDice, "hd|hit dice|hit die|dv|dadi vita|dadi-vita"),
    (Key::HitPoints, "hp|hps|hit points|pf|punti ferita"),
    (Key::Attacks, "#at|# at|#att|#atk|#attacks|at|att|atk|atks|attack|attacks|no. of attacks|no. attacks|attacco|attacchi|n. att|n° att|n. attacchi|n° attacchi|numero di attacchi"),
    (Key::Damage, "d|dg|dm|dam|dmg|damage|damage/attack|f|ferite|danno|danni"),
    (Key::Weapon, "weapon|weapons|arma|armi"),
    (Key::Thac0, "thac0|thaco|thacø"),
    (Key::AttackBonus, "ab|bab|attack bonus|bonus di attacco"),
    (Key::Movement, "mv|mov|move|movement|movimento"),
    (Key::Saves, "sv|save|saves|save as|saves as|saving throw|saving throws|ts|tiro salvezza|tiri salvezza"),
    (Key::Morale, "ml|mor|morale"),
    (Key::Xp, "xp|xp value|x.p. value|exp|px|pe|punti esperienza|valore in px|valore in pe"),
    (Key::ChallengeAndXp, "cl/xp|hde/xp|challenge level/xp|level/xp|level/x.p. value|dve/pe|ls/pe|ls/px"),
    (Key::Size, "sz|size|taglia"),
    (Key::Appearing, "na|no. appearing|number appearing|no. enc|no. encountered|# encountered|#enc|n. mostri|numero di mostri"),
    (Key::Treasure, "tt|treasure type|tipo di tesoro"),
    (Key::Other, "al|all|am|alignment|allineamento|sa|sd|mr|int|intelligence|hc|hoard class|special|speciale|special attacks|special defenses|special defences|attacchi speciali|magic resistance|frequency|% in lair"),
];

/// Places are in the tidied text.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub key: Key,
    pub start: usize,
    /// Where its value starts.
    pub end: usize,
}

/// The field that a table's cell names, if the cell holds nothing else.
pub fn named(cell: &str) -> Option<Key> {
    let is_it = |name: &str| name.eq_ignore_ascii_case(cell);
    let (key, _) = LABELS
        .iter()
        .find(|(_, names)| names.split('|').any(is_it))?;
    Some(*key)
}

pub fn find(text: &str) -> Vec<Label> {
    let names = LABELS
        .iter()
        .flat_map(|(key, names)| names.split('|').map(|name| (*key, name)));
    let names = Vec::from_iter(names);
    let (mut labels, mut next) = (Vec::<Label>::new(), 0);
    for (at, sign) in text.char_indices() {
        if at < next {
            continue;
        }
        let (before, rest) = (&text[..at], &text[at..]);
        if "([".contains(sign) {
            next = at + aside(rest).unwrap_or(0);
            continue;
        }
        let starts_a_word =
            before.is_empty() || before.ends_with(|sign| " \n,;:.([".contains(sign));
        if !starts_a_word || sign.is_whitespace() {
            continue;
        }
        let awaits_value = labels.last().is_some_and(|last| {
            last.end > last.start && text[last.end..at].trim_matches([' ', '\n']).is_empty()
        });
        if awaits_value {
            continue;
        }
        let before = before.trim_end_matches(' ');
        let is_set_apart = before.is_empty() || before.ends_with(|sign| "\n,;:.([".contains(sign));
        let found = if let Some(length) = scores(rest) {
            next = at + length;
            Some((Key::Other, 0))
        } else {
            labelled(&names, before, rest, is_set_apart)
                .or_else(|| unlabelled(rest).filter(|_| is_set_apart && !labels.is_empty()))
        };
        if let Some((key, length)) = found {
            next = next.max(at + length);
            labels.push(Label {
                key,
                start: at,
                end: at + length,
            });
        }
    }
    labels
}

/// The length of a bracket, unless it holds a whole stat block.
fn aside(text: &str) -> Option<usize> {
    let inside = &text[..closing(opening(text, 300))?];
    let is_a_block = pattern!(r"\b(?:A?AC|CA):? ?-?\d").is_match(inside)
        && pattern!(r"\b(?:HD|DV|hp|pf)").is_match(inside);
    (!is_a_block).then_some(inside.len())
}

/// The length of a run of ability scores, whose D is not damage.
fn scores(text: &str) -> Option<usize> {
    if !text.starts_with(['S', 'F']) {
        return None;
    }
    let run = pattern!(
        r"^(?:(?:str|int|wis|dex|con|cha|for|sag|des|cos|car|ch|co|[sfiwdc])",
        r":?\s?\d\d?(?:/\d+)?\b[\s,;]*){4,6}"
    );
    Some(run.find(opening(text, 80))?.end())
}

fn labelled(
    names: &[(Key, &str)],
    before: &str,
    text: &str,
    is_set_apart: bool,
) -> Option<(Key, usize)> {
    let is_here = |name: &str| {
        let word = text.get(..name.len());
        word.is_some_and(|word| word.replace('\n', " ").eq_ignore_ascii_case(name))
            && !text[name.len()..].starts_with(char::is_alphabetic)
    };
    let initial = text.as_bytes()[0].to_ascii_lowercase();
    let (key, name) = *names
        .iter()
        .filter(|(_, name)| name.as_bytes()[0] == initial && is_here(name))
        .max_by_key(|(_, name)| name.len())?;
    let (word, after) = text.split_at(name.len());
    let value = after.trim_start_matches(['.', ':', '=', ' ']);
    let length = text.len() - value.len();
    let has_colon = text[..length].ends_with(": ") || text[..length].ends_with(':');
    let value = opening(value.trim_start(), 60);
    let is_capitals = !word.contains(char::is_lowercase);
    let is_a_figure = pattern!(r"^(?:[+-] ?)?[\d½¼]").is_match(value);
    let is_dice = || pattern!(r"^(?:\d*d\d|\d+-\d)").is_match(value);

    let suits = match key {
        Key::Damage if name.len() == 1 => {
            let may_be_anything = word == "D" && is_set_apart;
            is_capitals && length > 1 && (is_dice() || may_be_anything)
        }
        Key::Ac | Key::AscendingAc => is_a_figure || (has_colon && name != "ca"),
        Key::HitPoints | Key::Thac0 | Key::AttackBonus => is_a_figure,
        Key::HitDice => is_a_figure || has_colon || (is_set_apart && is_capitals),
        Key::Weapon => has_colon && is_set_apart,
        Key::Attacks if name == "at" => is_capitals && is_a_figure,
        Key::Attacks if !is_set_apart => {
            !word.starts_with(char::is_lowercase) && (is_a_figure || has_colon || name.len() <= 4)
        }
        _ if has_colon || is_capitals => true,
        Key::Attacks => {
            name.len() <= 4 || pattern!(r"^(?:[\d\[]|[^.\n]{1,30}\(\d*d?\d)").is_match(value)
        }
        Key::Saves => is_a_figure || pattern!(r"^(?:[a-z-]+:? ?\d|N[MH]\b|normal)").is_match(value),
        Key::Damage => {
            is_a_figure || pattern!(r"^(?:d\d|by |weapon|arma|per arma)").is_match(value)
        }
        Key::Size | Key::Treasure => is_set_apart,
        Key::Other => {
            is_set_apart
                && (name.len() > 3 || pattern!(r"^(?:[lnc][gne]?\b|leg|neu|cao)").is_match(value))
        }
        _ => is_a_figure,
    };
    // "Its belly is AC 7" is a sentence.
    let last_word = before.rsplit([' ', '\n']).next().unwrap_or_default();
    let mut joiners =
        "is are has have with to of and or for at a as è ha hanno con di e o".split(' ');
    (suits && !joiners.any(|joiner| joiner == last_word)).then_some((key, length))
}

fn unlabelled(text: &str) -> Option<(Key, usize)> {
    let piece = opening(text, 40).split([',', ';', '\n', ')', ']']).next()?;
    if pattern!(r"^\d+ ?(?:hp|pf)(?: each)?\.?$").is_match(piece) {
        Some((Key::HitPoints, 0))
    } else if pattern!(r"^\d\d? (?:attacks?|attacco|attacchi)\.?$").is_match(piece) {
        Some((Key::Attacks, 0))
    } else {
        is_bare_rank(piece).then_some((Key::Rank, 0))
    }
}
