//! Commands played out on a copy of a campaign, to see what would come of them.

use super::command::Command;
use super::context::{Context, Halt};
use super::dispatch::dispatch;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::content::library::Library;
use crate::dice::{Asking, DiceSource};

/// It runs the handlers that real play does, with no log, no checks for storage
/// and no undo. So a command that halts may leave a part of its work done.
pub struct Rehearsal {
    save: Save,
    context: Context,
}

impl Rehearsal {
    pub fn new(campaign: Campaign, library: Library, seed: u64) -> Self {
        let dice = DiceSource::new(seed, Asking::Never);
        Rehearsal {
            context: Context {
                is_rehearsal: true,
                ..Context::new(&campaign, library, dice)
            },
            save: Save {
                campaign,
                ..Save::default()
            },
        }
    }

    pub fn campaign(&self) -> &Campaign {
        &self.save.campaign
    }

    pub fn dice(&mut self) -> &mut DiceSource {
        &mut self.context.dice
    }

    pub fn run(&mut self, command: Command) -> Result<(), Halt> {
        dispatch(command, &mut self.save, &mut self.context)
    }
}
