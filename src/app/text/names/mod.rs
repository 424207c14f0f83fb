//! What the core's terms are called. A term without a name does not compile.

use super::{Text, catalogue};
use six_twenties::term::{Term, position};

pub trait Named: Term {
    const PHRASES: &'static [u16];
}

/// A kind of term, its ids, and their phrases.
type Names = (&'static str, &'static [&'static str], &'static [u16]);

macro_rules! names {
    ($($term:ident { $($variant:ident: $phrase:literal),+ $(,)? })+) => {
        use super::{Named, Names, Term, catalogue};

        $(impl Named for $term {
            const PHRASES: &'static [u16] = &{
                let mut phrases = [0; $term::ALL.len()];
                let mut at = 0;
                while at < phrases.len() {
                    phrases[at] = match $term::ALL[at] { $($term::$variant => catalogue::find($phrase)),+ };
                    at += 1;
                }
                phrases
            };
        })+

        pub const NAMES: &[Names] = &[$(($term::KIND, $term::IDS, $term::PHRASES)),+];
    };
}

mod events;
mod game;
mod refusals;

/// The name of a term from the log, which keeps it as `kind/id`.
pub fn of(term: &str) -> Text {
    let (kind, id) = term.split_once('/').unwrap_or_default();
    let mut all = [game::NAMES, events::NAMES, refusals::NAMES].into_iter().flatten();
    let phrase = all.find(|names| names.0 == kind).and_then(|(_, ids, phrases)| Some(phrases[position(ids, id)?]));
    phrase.map_or_else(|| id.to_string().into(), catalogue::phrase)
}
