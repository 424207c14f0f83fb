//! What the clock will bring, in words.

use super::events::affliction;
use super::{InWords, listed, text};
use six_twenties::campaign::log::event::Event;
use six_twenties::engine::{Coming, Prospect};
use six_twenties::units::Span;

impl InWords for Coming {
    fn in_words(&self) -> String {
        match self {
            Coming::Wastes { hardship, name } => {
                t!(coming.wastes, hardship = affliction(*hardship, name))
            }
            Coming::Recovers { layer } => t!(coming.recovers, layer),
            Coming::Regenerates => t!(coming.regenerates),
            Coming::Eats => t!(coming.eats),
            Coming::Drinks => t!(coming.drinks),
            Coming::Feeds { cost, companion } => t!(events.feeds, cost, companion),
            Coming::PaysUpkeep { cost } => t!(coming.upkeep, cost),
            Coming::OwesUpkeep => t!(coming.owes_upkeep),
            Coming::Certain(Event::FallsDue { title, .. }) => title.clone(),
            Coming::Certain(event) => text(event),
        }
    }
}

impl InWords for Prospect {
    fn in_words(&self) -> String {
        let again = self.again.map(|wait| match wait {
            Span::DAY => t!(coming.daily),
            Span::WEEK => t!(coming.weekly),
            _ => t!(coming.again, wait),
        });
        let what = text(&self.what);
        listed(
            &[what.trim_end_matches('.').into(), again.unwrap_or_default()],
            " · ",
        )
    }
}
