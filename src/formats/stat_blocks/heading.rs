//! What comes before the fields: "3 Ditch raiders", "Mire hounds (2-8)" or
//! "Ferry guards (Ftr1)".

use super::rank::is_bare_rank;
use super::text::{bare, leading_dice, pattern};
use crate::dice::Notation;
use crate::units::fold;

const LONGEST_NAME: usize = 80;
const NUMBER_WORDS: [&str; 2] = [
    "two three four five six seven eight nine ten eleven twelve",
    "due tre quattro cinque sei sette otto nove dieci undici dodici",
];

#[derive(Default)]
pub struct Heading {
    pub name: String,
    pub number: Option<Notation>,
    pub rank: Option<String>,
    pub hit_points: Option<String>,
    /// It is too long for a name, or has a room's number.
    pub says_more: bool,
}

impl Heading {
    pub fn read(text: &str) -> Self {
        let mut heading = Heading::default();
        let mut text = text.trim_start_matches(['#', '-', '*', '>', '▶', ' ']);
        text = ["and ", "plus ", "e "]
            .iter()
            .find_map(|word| text.strip_prefix(word))
            .unwrap_or(text);
        if let Some(key) = pattern!(r"^\d+[a-z]?[.):] ").find(text) {
            heading.says_more = true;
            text = &text[key.end()..];
        }
        let asides = pattern!(r" ?[(\[]([^()\[\]]*)[)\]]|[,:] ([^,:()]+)$| ([x×] ?\d+)$");
        let name = asides.replace_all(text, |found: &regex_lite::Captures| {
            let inside = found.iter().skip(1).flatten().next();
            let is_read = inside.is_some_and(|inside| heading.take(inside.as_str().trim()));
            if is_read { "" } else { &found[0] }.to_string()
        });
        let mut name = bare(&name);
        if heading.number.is_none() {
            if let Some((number, rest)) = leading_number(name) {
                heading.number = Some(number);
                name = subject(rest);
                heading.says_more |= name != rest;
            } else if let Some((number, rest)) = number_in_sentence(name) {
                heading.number = Some(number);
                name = subject(rest);
                heading.says_more = true;
            }
        }
        heading.says_more |= name.chars().count() > LONGEST_NAME;
        heading.name = name
            .trim_end_matches('.')
            .chars()
            .take(LONGEST_NAME)
            .collect();
        heading
    }

    fn take(&mut self, aside: &str) -> bool {
        let count = leading_dice(aside.trim_start_matches(['x', '×', ' ']));
        if let (None, Some((number, ""))) = (&self.number, count) {
            self.number = Some(number);
        } else if self.rank.is_none() && is_bare_rank(aside) {
            self.rank = Some(aside.into());
        } else if pattern!(r"^(?:(?:hp|pf) ?\d[\d, ]*|\d[\d, ]*(?:hp|pf))(?: each)?$")
            .is_match(aside)
        {
            self.hit_points = Some(aside.into());
        } else {
            return false;
        }
        true
    }
}

/// "There are 6 kobolds here", or "The cave holds an ogre".
fn number_in_sentence(text: &str) -> Option<(Notation, &str)> {
    let verbs = pattern!(
        r"(?:\b(?:are|is|holds?|contains?|houses|finds?|sees?|lives?|lurks?|stands?|sits?|waits?",
        r"|sleeps?|\w+ed by|home to|(?:band|group|pack|lair) of|sono|vivono|contiene",
        r"|ospita)|c'è) "
    );
    verbs.find_iter(text).find_map(|verb| {
        let rest = &text[verb.end()..];
        match pattern!(r"^(?:an?|one|un[oa]?) ").find(rest) {
            Some(one) => {
                number_in_sentence(rest).or_else(|| Some((Notation::from("1"), &rest[one.end()..])))
            }
            None => leading_number(rest),
        }
    })
}

/// Without where they are and what they do.
fn subject(text: &str) -> &str {
    let more = pattern!(
        r"(?-i) (?:here|inside|are|is|who|that|live|lurk|wait|hide|stand|sit|sleep|qui|che|sono)\b",
        r"| (?:in|on|at|guard|guarding) (?:the|this) "
    );
    &text[..more.find(text).map_or(text.len(), |more| more.start())]
}

fn leading_number(name: &str) -> Option<(Notation, &str)> {
    let (first, rest) = name.split_once(' ')?;
    let in_words = NUMBER_WORDS
        .iter()
        .find_map(|words| words.split(' ').position(|word| word == fold(first)));
    let number = match (in_words, leading_dice(first)) {
        (Some(place), _) => Notation((place + 2).to_string()),
        (_, Some((number, "" | "x" | "×"))) => number,
        _ => return None,
    };
    let rest = ["x ", "× "]
        .iter()
        .find_map(|times| rest.strip_prefix(times))
        .unwrap_or(rest);
    Some((number, rest))
}
