//! Runs one command on a copy of the save.

use super::command::Command;
use super::context::{Context, Halt};
use super::dispatch::dispatch;
use super::handlers::groups;
use crate::campaign::character::Character;
use crate::campaign::journal::MOST_NOTES;
use crate::campaign::life::Change;
use crate::campaign::log::Log;
use crate::campaign::log::entry::LogLine;
use crate::campaign::log::event::Event;
use crate::campaign::save::Save;

use crate::campaign::state::{Campaign, MOST_CHARACTERS, MOST_ENCOUNTERS};
use crate::content::pack::Pack;
use crate::dice::DiceSource;
use crate::units::{Fault, Invalid, Language, json};
use garde::Validate;
use std::sync::Arc;

/// A command with its dice. If it halts for a roll, give the dice an answer and
/// try it again.
#[derive(Clone)]
pub struct Attempt {
    pub command: Command,
    pub dice: DiceSource,
    pub overruled: bool,
    pub language: Language,
    /// The shipped packs, as far as they have loaded.
    pub packs: Vec<Arc<Pack>>,
}

impl Attempt {
    pub fn new(command: Command, dice: DiceSource) -> Self {
        Attempt {
            command,
            dice,
            overruled: false,
            language: Language::English,
            packs: Vec::new(),
        }
    }
}

/// The save that the attempt leaves, and what happened. The log is not touched.
pub fn apply(before: &Save, attempt: &Attempt) -> Result<(Save, Vec<LogLine>), Halt> {
    let command = &attempt.command;
    // A command's field has no name that a player would know.
    command
        .validate()
        .map_err(|report| json::first_fault(&report, "").fault)?;
    let mut save = before.clone();
    let mut context = Context {
        language: attempt.language,
        overruled: attempt.overruled,
        ..Context::new(
            &save.campaign,
            save.library(&attempt.packs),
            attempt.dice.clone(),
        )
    };
    dispatch(command.clone(), &mut save, &mut context)?;
    if save.campaign.id == before.campaign.id && !command.rewrites_log() {
        groups::follow_up(&mut save.campaign, &before.campaign, &mut context)?;
        tidy(&mut save.campaign, &before.campaign, &mut context);
    }
    if save.homebrew.packs != before.homebrew.packs {
        save.retire(before.homebrew.monsters().cloned());
    }
    check_changes(&save, before)?;
    Ok((save, context.lines))
}

fn is_among<T>(part: &Arc<T>, parts: &[Arc<T>]) -> bool {
    parts.iter().any(|each| Arc::ptr_eq(each, part))
}

/// What every change to a character needs, so that no handler can forget it.
fn tidy(campaign: &mut Campaign, before: &Campaign, cx: &mut Context) {
    let changed = campaign
        .characters
        .iter_mut()
        .filter(|each| !is_among(each, &before.characters));
    for character in changed.map(Arc::make_mut) {
        character.settle(campaign.time, Change::Written, &campaign.rules);
        character.abridge(&cx.library);
        let was_overloaded = || {
            before
                .character(character.id)
                .is_ok_and(|earlier| earlier.is_overloaded())
        };
        if character.is_overloaded() && !was_overloaded() {
            cx.turn_to(character);
            cx.tell(Event::Overloaded);
        }
    }
}

/// Whatever a command reaches must load again, so it passes the checks that an
/// import does. What it shares with the save before it has passed them already.
fn check_changes(save: &Save, before: &Save) -> Result<(), Invalid> {
    let mut changed = Save {
        bin: Vec::new(),
        ..save.clone()
    };
    changed
        .homebrew
        .packs
        .retain(|pack| !is_among(pack, &before.homebrew.packs));
    changed.homebrew.retired.clear();
    for campaign in changed.campaigns_mut() {
        campaign.log = Log::default();
        if let Some(sound) = before.campaign_with(campaign.id) {
            let has_only_ticked = |each: &Character| {
                each.life.ticking().validate().is_ok()
                    && sound
                        .character(each.id)
                        .is_ok_and(|earlier| each.has_only_ticked(earlier))
            };
            campaign
                .characters
                .retain(|each| !is_among(each, &sound.characters) && !has_only_ticked(each));
            campaign
                .encounters
                .retain(|each| !is_among(each, &sound.encounters));
            campaign
                .journal
                .notes
                .retain(|each| !is_among(each, &sound.journal.notes));
            campaign
                .region
                .rows
                .retain(|row| !is_among(row, &sound.region.rows));
            campaign
                .region
                .prepared
                .retain(|lair| !is_among(lair, &sound.region.prepared));
        }
    }
    // The lists were cut down above, so their limits are checked here.
    let open = &save.campaign;
    for (count, most) in [
        (open.characters.len(), MOST_CHARACTERS),
        (open.encounters.len(), MOST_ENCOUNTERS),
        (open.journal.notes.len(), MOST_NOTES),
    ] {
        if count > most {
            return Err(Fault::TooMany { most: most as i64 }.into());
        }
    }
    json::check(&changed).map_err(|mut invalid| {
        // The player knows which campaign is open.
        invalid
            .path
            .retain(|step| !matches!(step.english.as_str(), "campaign" | "characters"));
        invalid
    })
}
