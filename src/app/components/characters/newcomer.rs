//! A character that is typed in exists from the first tap, so there is no draft
//! to lose. Until it is touched it is not stored, and leaving takes it back, so
//! there is no litter.

use crate::app::platform::storage::{recall, remember};
use crate::app::prelude::*;
use crate::app::state::router::Router;
use crate::app::state::toast::Toasts;

/// The id of the latest blank character, whose address may outlast it.
const NEWCOMER: &str = "newcomer";

/// A blank character as it was made, and the step of the log that made it.
#[derive(Clone)]
struct Newcomer {
    character: Arc<Character>,
    step: u64,
    is_taken_back: bool,
}

#[derive(Clone, Copy)]
pub struct Newcomers {
    latest: StoredValue<Option<Newcomer>>,
    game: Game,
    router: Router,
    toasts: Toasts,
}

/// For the whole page, before any screen is drawn.
pub fn provide_newcomers() {
    let newcomers = Newcomers {
        latest: StoredValue::new(None),
        game: use_game(),
        router: use_router(),
        toasts: use_toasts(),
    };
    untrack(|| newcomers.leave_a_forgotten_sheet());
    Effect::watch(
        move || newcomers.router.route.get(),
        move |route, _, _| newcomers.follow(route),
        false,
    );
    provide_context(newcomers);
}

pub fn use_newcomers() -> Newcomers {
    expect_context()
}

impl Newcomers {
    /// Adds the character, and goes to the screen where it is filled in.
    pub fn begin(self, blank: Character, screen: fn(Id) -> Link) {
        let add = Command::AddCharacter {
            character: Box::new(blank),
        };
        let open = move || {
            let save = self.game.save();
            if let Some(character) = save.campaign.characters.last().cloned() {
                let id = character.id;
                remember(NEWCOMER, &id.to_string());
                self.latest.set_value(Some(Newcomer {
                    character,
                    step: save.last_step(),
                    is_taken_back: false,
                }));
                self.toasts.dismiss();
                self.router.go(screen(id));
            }
        };
        self.game
            .provisionally(|| self.game.dispatch_then(add, open));
    }

    /// After a reload, the list is a better place to start than "Nothing here".
    fn leave_a_forgotten_sheet(self) {
        if let Route::Character(id) | Route::Create(id) = self.router.route.get()
            && self.game.character(id).is_none()
            && recall(NEWCOMER) == Some(id.to_string())
        {
            self.router.replace(Route::Characters.link());
        }
    }

    /// Coming back to it, as from a glance at the settings, brings it back.
    fn follow(self, route: &Route) {
        let is_latest = |newcomer: &Newcomer| newcomer.step == self.game.save().last_step();
        let Some(newcomer) = self.latest.get_value().filter(is_latest) else {
            return;
        };
        let id = newcomer.character.id;
        let is_on_it = [Route::Character(id), Route::Create(id)].contains(route);
        match (is_on_it, self.game.character(id)) {
            (true, None) if newcomer.is_taken_back => self.game.provisionally(|| self.game.redo()),
            (false, Some(character)) if character == newcomer.character => self.game.undo(),
            _ => return,
        }
        self.toasts.dismiss();
        self.latest.set_value(Some(Newcomer {
            is_taken_back: !is_on_it,
            ..newcomer
        }));
    }
}
