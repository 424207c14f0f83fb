//! A character who is made step by step is in the campaign on trial, and only
//! while its screen is open. Leaving takes it out again, so nothing half made is
//! ever in the save. The device keeps a copy to carry on from.

use crate::app::platform::storage::Scope;
use crate::app::prelude::*;
use crate::app::state::router::Router;
use serde::{Deserialize, Serialize};
use six_twenties::engine::Recipe;
use six_twenties::units::json;

const KEY: &str = "newcomer";

#[derive(Clone, Serialize, Deserialize)]
struct Newcomer {
    character: Arc<Character>,
    /// They were rolled or typed, and are not just those of a blank sheet.
    has_hit_points: bool,
}

#[derive(Clone, Copy)]
pub struct Newcomers {
    latest: RwSignal<Option<Newcomer>>,
    game: Game,
    router: Router,
}

/// For the whole page, before any screen is drawn.
pub fn provide_newcomers() {
    let kept = Scope::Device
        .recall(KEY)
        .and_then(|text| json::read(&text).ok());
    let newcomers = Newcomers {
        latest: RwSignal::new(kept),
        game: use_game(),
        router: use_router(),
    };
    Effect::new(move || {
        let (route, _) = (newcomers.router.route.get(), newcomers.game.save());
        untrack(|| newcomers.follow(&route));
    });
    provide_context(newcomers);
}

pub fn use_newcomers() -> Newcomers {
    expect_context()
}

impl Newcomers {
    pub fn begin(self, recipe: Recipe) {
        self.admit(Command::BeginCharacter { recipe }, false, Router::go);
    }

    /// The id in the address of the one who is not finished.
    pub fn waiting(self) -> Option<Id> {
        self.latest
            .read()
            .as_ref()
            .map(|latest| latest.character.id)
    }

    pub fn lacks_hit_points(self, who: Id) -> bool {
        let lacks = |latest: &Newcomer| latest.character.id == who && !latest.has_hit_points;
        self.latest.read().as_ref().is_some_and(lacks)
    }

    pub fn note_hit_points(self, who: Id) {
        if let Some(latest) = self.latest.get_untracked()
            && latest.character.id == who
        {
            self.keep(latest.character, true);
        }
    }

    /// Stores the character, and opens its Play page.
    pub fn finish(self, who: Id) {
        if self.game.keep_trial() {
            if self.waiting() == Some(who) {
                self.forget();
            }
            self.router
                .go(Route::Character(who).link().with("tab", &"play"));
        }
    }

    pub fn forget(self) {
        Scope::Device.remember(KEY, "");
        self.latest.set(None);
    }

    fn keep(self, character: Arc<Character>, has_hit_points: bool) {
        let latest = Newcomer {
            character,
            has_hit_points,
        };
        Scope::Device.remember(KEY, &json::write(&latest));
        self.latest.set(Some(latest));
    }

    fn admit(self, command: Command, has_hit_points: bool, show: fn(Router, Link)) {
        self.game.dispatch_on_trial(command, move || {
            let newest = self
                .game
                .with(|campaign| campaign.characters.last().cloned());
            if let Some(character) = newest {
                let link = Route::Create(character.id).link();
                self.keep(character, has_hit_points);
                show(self.router, link);
            }
        });
    }

    fn follow(self, route: &Route) {
        let Some(Newcomer {
            character,
            has_hit_points,
        }) = self.latest.get()
        else {
            return;
        };
        match self.game.character(character.id) {
            _ if *route != Route::Create(character.id) => self.game.drop_trial(),
            Some(character) => self.keep(character, has_hit_points),
            // Its first step was undone.
            None if self.game.is_on_trial() => {
                self.game.drop_trial();
                self.forget();
                self.router.replace(Route::Characters.link());
            }
            None => {
                let character = Box::new(Character::clone(&character));
                self.admit(
                    Command::AddCharacter { character },
                    has_hit_points,
                    Router::replace,
                );
            }
        }
    }
}
