//! Which pieces of the save are stored under keys of their own, so that a tap does not rewrite them.
//!
//! A part's role is `log`, `homebrew`, or a campaign's id followed by `/character`, `/binned`, `/denizens`,
//! `/prepared` or the place of a row of the map.

use super::json;
use crate::campaign::Save;
use crate::campaign::wilds::{hex::LONGEST_SIDE, region::grown_to};
use crate::refusal::{Refusal, number};
use crate::stored::Stored;
use std::any::Any;
use std::rc::Rc;

const LOG: &str = "log";
const HOMEBREW: &str = "homebrew";
const CHARACTER: &str = "character";
const BINNED: &str = "binned";
const DENIZENS: &str = "denizens";
const PREPARED: &str = "prepared";

pub trait Storable: Stored + Any {}

impl<T: Stored + Any> Storable for T {}

type Parts = Vec<(String, Rc<dyn Storable>)>;

/// The save without its parts, and the parts by role.
pub fn split(save: &Save) -> (Save, Parts) {
    let (mut rest, mut parts) = (save.clone(), Parts::new());
    let mut detach = |role: String, part: Rc<dyn Storable>| parts.extend((!part.is_blank()).then_some((role, part)));
    detach(HOMEBREW.into(), take(&mut rest.homebrew));
    for campaign in rest.shelved.iter_mut().chain([&mut rest.campaign]) {
        let (id, region) = (campaign.id.to_string(), &mut campaign.region);
        let role = |name: &str| [&id, name].join("/");
        for (name, characters) in [(CHARACTER, &mut campaign.characters), (BINNED, &mut campaign.bin)] {
            characters.drain(..).for_each(|character| detach(role(name), character));
        }
        detach(role(DENIZENS), take(&mut region.denizens));
        detach(role(PREPARED), take(&mut region.prepared));
        for (place, row) in region.rows.drain(..).enumerate() {
            detach(role(&place.to_string()), row);
        }
    }
    for page in rest.log.pages.drain(..) {
        detach(LOG.into(), page);
    }
    (rest, parts)
}

/// Worth storing twice.
pub fn is_precious(role: &str) -> bool {
    role.ends_with(CHARACTER) || role.ends_with(BINNED)
}

fn take<T: Storable + Default>(part: &mut Rc<T>) -> Rc<dyn Storable> {
    std::mem::take::<Rc<T>>(part)
}

pub fn attach(save: &mut Save, role: &str, text: &str) -> Result<Rc<dyn Any>, Refusal> {
    fn put<T: Storable + Default>(place: &mut Rc<T>, text: &str) -> Result<Rc<dyn Any>, Refusal> {
        let value: T = json::read(text)?;
        value.check()?;
        *place = Rc::new(value);
        Ok(place.clone())
    }
    fn append<T: Storable + Default>(list: &mut Vec<Rc<T>>, text: &str) -> Result<Rc<dyn Any>, Refusal> {
        let mut part = Rc::default();
        put(&mut part, text).inspect(|_| list.push(part))
    }
    let Some((id, name)) = role.split_once('/') else {
        return match role {
            HOMEBREW => put(&mut save.homebrew, text),
            LOG => append(&mut save.log.pages, text),
            _ => Err(refusal!(NotOurs)),
        };
    };
    let mut campaigns = save.shelved.iter_mut().chain([&mut save.campaign]);
    let campaign = campaigns.find(|each| each.id.to_string() == id).ok_or_else(|| refusal!(NotOurs))?;
    let region = &mut campaign.region;
    match name {
        CHARACTER => append(&mut campaign.characters, text),
        BINNED => append(&mut campaign.bin, text),
        DENIZENS => put(&mut region.denizens, text),
        PREPARED => put(&mut region.prepared, text),
        row => put(grown_to(&mut region.rows, number(&role, row, 0..=LONGEST_SIDE - 1)? as usize), text),
    }
}
