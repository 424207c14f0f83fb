//! What the clock will bring.

use super::context::{Context, Halt};
use super::handlers::clock;
use crate::campaign::log::entry::{LogLine, Subject};
use crate::campaign::log::event::Event;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::secrets::Audience;
use crate::dice::{Asking, DiceSource};
use crate::rules::hit_points::{Hardship, Layer};
use crate::units::{GameTime, Gold, Span, Words};
use std::collections::HashMap;

/// Nobody stands still in the wilds for a year, and each day there is a meal to
/// work out. This is long enough to see a week's rations run out.
const HORIZON_AFIELD: Span = Span::days(10);

/// Something that will happen, with no figure that dice could still change.
#[derive(Clone, Debug, PartialEq)]
pub enum Coming {
    Wastes {
        hardship: Hardship,
        name: Words,
    },
    Recovers {
        layer: Layer,
    },
    Regenerates,
    Eats,
    Drinks,
    Feeds {
        cost: Gold,
        companion: Words,
    },
    PaysUpkeep {
        cost: Gold,
    },
    OwesUpkeep,
    /// It reads just as it will in the log.
    Certain(Event),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    /// The first, if it repeats.
    pub time: GameTime,
    pub who: Subject,
    pub what: Coming,
    /// How soon it happens again, if that is within the forecast.
    pub again: Option<Span>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub prospects: Vec<Prospect>,
    /// Sooner than was asked, if the clock stops for an appointment.
    pub end: GameTime,
}

impl Coming {
    /// None for what the dice decide, and for the clock's own remarks.
    fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Wasted { hardship, name, .. }
            | Event::WastedToTheBone { hardship, name, .. } => Self::Wastes { hardship, name },
            Event::Cured { layer, .. } => Self::Recovers { layer },
            Event::Regenerates { .. } => Self::Regenerates,
            Event::Eats { .. } => Self::Eats,
            Event::Drinks { .. } => Self::Drinks,
            Event::Feeds { cost, companion } => Self::Feeds { cost, companion },
            Event::PaysUpkeep { cost } => Self::PaysUpkeep { cost },
            Event::OwesUpkeep { .. } => Self::OwesUpkeep,
            Event::TimePassed { .. }
            | Event::ClockStops { .. }
            | Event::Rolled { .. }
            | Event::Healed { .. }
            | Event::Rises { .. }
            | Event::TakesUp { .. }
            | Event::Levelled { .. }
            | Event::Improved { .. }
            | Event::NotImproved { .. }
            | Event::SkillPoints { .. }
            | Event::Restocked { .. } => return None,
            certain => Self::Certain(certain),
        })
    }

    /// Whether this is the `first` over again. Payments are told with their running total.
    fn repeats(&self, first: &Self) -> bool {
        match (self, first) {
            (
                Self::Feeds { companion, .. },
                Self::Feeds {
                    companion: same, ..
                },
            ) => companion == same,
            (Self::PaysUpkeep { .. }, Self::PaysUpkeep { .. }) => true,
            _ => self == first,
        }
    }
}

/// What would fall due within the span. Whatever repeats is given once.
pub fn forecast(save: &Save, span: Span, audience: Audience) -> Result<Forecast, Halt> {
    foresee(save, audience, |campaign, cx| {
        clock::pass(campaign, span, cx)
    })
}

/// As [`forecast`], if the clock stopped for no appointment.
pub fn forecast_all_the_way(save: &Save, span: Span, audience: Audience) -> Result<Forecast, Halt> {
    foresee(save, audience, |campaign, cx| {
        clock::pass_without_stopping(campaign, span, cx)
    })
}

fn foresee(
    save: &Save,
    audience: Audience,
    pass: impl FnOnce(&mut Campaign, &mut Context) -> Result<(), Halt>,
) -> Result<Forecast, Halt> {
    let mut campaign = save.campaign.clone();
    campaign
        .journal
        .appointments
        .retain(|each| audience.may_read(each.public));
    let mut cx = Context::new(
        &campaign,
        save.library(&[]),
        DiceSource::new(0, Asking::Never),
    );
    pass(&mut campaign, &mut cx)?;
    let mut lines = cx.retracted;
    lines.append(&mut cx.lines);
    Ok(Forecast {
        prospects: together(prospects(lines, audience)),
        end: campaign.time,
    })
}

fn prospects(mut lines: Vec<LogLine>, audience: Audience) -> Vec<Prospect> {
    lines.retain(|line| audience.is_told(&line.event));
    lines.sort_by_key(|line| line.time);
    let mut prospects: Vec<Prospect> = Vec::new();
    // The places of each character's prospects.
    let mut places: HashMap<_, Vec<usize>> = HashMap::new();
    // When these go back to their training depends on what their rest heals.
    let mut convalescent = Vec::new();
    for LogLine { time, who, event } in lines {
        match event {
            Event::TakesUp { .. } => convalescent.push(who.clone()),
            Event::TrainingEnds { .. }
            | Event::Wasted {
                hardship: Hardship::Idleness,
                ..
            } if convalescent.contains(&who) => continue,
            _ => {}
        }
        let Some(what) = Coming::of(event) else {
            continue;
        };
        let own = places.entry(who.characters.first().copied()).or_default();
        let is_first = |place: &&usize| {
            let earlier = &prospects[**place];
            earlier.time < time && earlier.who == who && what.repeats(&earlier.what)
        };
        if let Some(place) = own.iter().find(is_first) {
            let first = &mut prospects[*place];
            first.again.get_or_insert(time - first.time);
        } else {
            own.push(prospects.len());
            prospects.push(Prospect {
                time,
                who,
                what,
                again: None,
            });
        }
    }
    prospects
}

/// What happens to several characters at once is one prospect, with all their names.
fn together(prospects: Vec<Prospect>) -> Vec<Prospect> {
    let mut joined: Vec<Prospect> = Vec::new();
    for prospect in prospects {
        let mut at_that_time = joined
            .iter_mut()
            .rev()
            .take_while(|each| each.time == prospect.time);
        let is_alike = |each: &&mut Prospect| {
            (&each.what, each.again) == (&prospect.what, prospect.again)
                && each.who.can_join(&prospect.who)
        };
        match at_that_time.find(is_alike) {
            Some(alike) => alike.who.join(&prospect.who),
            None => joined.push(prospect),
        }
    }
    joined
}

/// The first so many things that fall due within a year, appointments among
/// them. It looks less far ahead for those who are on the map.
pub fn milestones(save: &Save, most: usize, audience: Audience) -> Vec<Prospect> {
    let (mut unbroken, now) = (save.clone(), save.campaign.time);
    let appointments = std::mem::take(&mut unbroken.campaign.journal.appointments);
    let mut travelling = unbroken.clone();
    travelling
        .campaign
        .characters
        .retain(|each| each.life.afield.is_some());
    unbroken
        .campaign
        .characters
        .retain(|each| each.life.afield.is_none());
    let ahead = |save, span| forecast(save, span, audience).unwrap_or_default().prospects;
    let mut all = ahead(&unbroken, Span::YEAR);
    all.extend(ahead(&travelling, HORIZON_AFIELD));
    let calendar = &save.campaign.rules.calendar;
    for appointment in appointments
        .into_iter()
        .filter(|each| audience.may_read(each.public))
    {
        let due = appointment
            .next(now, calendar)
            .filter(|due| *due <= now + Span::YEAR);
        all.extend(due.map(|time| Prospect {
            time,
            who: Subject::default(),
            again: appointment.next(time, calendar).map(|next| next - time),
            what: Coming::Certain(Event::FallsDue {
                title: appointment.title,
                public: appointment.public,
            }),
        }));
    }
    all.sort_by_key(|prospect| prospect.time);
    all.truncate(most);
    all
}
