//! Where the user is. A screen keeps its inputs in the address, so Back, reload
//! and bookmarks work.

use super::dialog::{Dialogs, use_dialogs};
use super::game::use_game;
use super::model::{Model, Value};
use super::preferences::{Preferences, use_preferences};
use super::route::Route;
use super::toast::use_toasts;
use crate::app::platform::page;
use crate::app::platform::storage::{recall, remember};
use leptos::prelude::*;
use six_twenties::analysis::link::Link;
use six_twenties::units::{Choice, FORTUNE};
use std::fmt::Display;

#[derive(Clone, Copy)]
pub struct Router {
    link: RwSignal<Link>,
    pub route: Memo<Route>,
    dialogs: Dialogs,
    preferences: Preferences,
}

/// Reopens where the user was, unless the address names a screen.
pub(super) fn provide() {
    let link = RwSignal::new(Link::default());
    let router = Router {
        link,
        route: Memo::new(move |_| Route::of(&link.read())),
        dialogs: use_dialogs(),
        preferences: use_preferences(),
    };
    let named = Some(page::hash()).filter(|hash| !hash.is_empty());
    router.replace(Link::parse(
        &named.or_else(|| recall("address")).unwrap_or_default(),
    ));
    let (game, toasts) = (use_game(), use_toasts());
    page::on_window("hashchange", move || {
        toasts.dismiss();
        game.abandon_roll();
        router.arrive(Link::parse(&page::hash()), true);
    });
    provide_context(router);
}

pub fn use_router() -> Router {
    expect_context()
}

impl Router {
    pub fn link(self) -> Link {
        self.link.get()
    }

    /// Goes to another screen, leaving the latest result in view.
    pub fn go(self, link: impl Into<Link>) {
        self.arrive(link.into(), false);
    }

    /// Changes this screen's inputs, without adding to the history.
    pub fn replace(self, link: Link) {
        self.show(link, true);
    }

    /// A blank value removes the input.
    pub fn put(self, name: &str, value: &dyn Display) {
        self.replace(self.link.get_untracked().with(name, value));
    }

    fn arrive(self, link: Link, replace: bool) {
        self.dialogs.close();
        self.show(link, replace);
        page::arrive();
    }

    fn show(self, mut link: Link, replace: bool) {
        // From here on only the eye ends the players' view, so no address holds it.
        if link.yes("players", false) == Ok(true) {
            self.preferences.players_view.set(true);
            link = link.with("players", &"");
        }
        let address = link.to_string();
        page::set_hash(&address, replace);
        // A share link or a paste can be large, and has done its work once it is opened.
        remember(
            "address",
            if matches!(Route::of(&link), Route::Import | Route::Paste) {
                "#/"
            } else {
                &address
            },
        );
        self.link.set(link);
    }
}

/// Models of the inputs of the address. An unusable input reads as its default.
impl Router {
    fn input<T: Value>(
        self,
        name: &str,
        read: impl Fn(&Link, &str) -> T + Send + Sync + 'static,
        written: fn(T) -> String,
    ) -> Model<T> {
        let (name, sought) = (name.to_string(), name.to_string());
        let value = Memo::new(move |_| read(&self.link.read(), &sought));
        Model::new(
            move || value.get(),
            move |value| self.put(&name, &written(value)),
        )
    }

    pub fn text(self, name: &str, default: &'static str) -> Model<String> {
        self.input(
            name,
            move |link, name| link.get(name).unwrap_or(default).into(),
            |text| text,
        )
    }

    pub fn optional(self, name: &str) -> Model<Option<i64>> {
        self.input(
            name,
            move |link, name| {
                link.optional(name, -*FORTUNE.end()..=*FORTUNE.end())
                    .ok()
                    .flatten()
            },
            |number| number.map(|number| number.to_string()).unwrap_or_default(),
        )
    }

    pub fn number(self, name: &str, default: i64) -> Model<i64> {
        self.optional(name).part(
            move |number| number.unwrap_or(default),
            |number, new| *number = Some(new),
        )
    }

    pub fn yes(self, name: &str, default: bool) -> Model<bool> {
        self.input(
            name,
            move |link, name| link.yes(name, default).unwrap_or(default),
            |yes| if yes { "yes" } else { "no" }.into(),
        )
    }

    pub fn choice<T: Choice + Value>(self, name: &str, default: T) -> Model<T> {
        self.input(
            name,
            move |link, name| link.choice(name, default).unwrap_or(default),
            |choice| choice.id().into(),
        )
    }
}
