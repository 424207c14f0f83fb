//! Choices that belong to this device, and stay out of the save.

use super::model::{Model, Value};
use super::toast::{Toasts, use_toasts};
use crate::app::i18n::current;
use crate::app::platform::storage::{Scope, recall, remember};
use crate::app::platform::{page, wake};
use leptos::prelude::*;
use leptos::task::spawn_local;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::units::{Choice, Language, read_choice};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy)]
pub struct Preferences {
    pub language: Model<Language>,
    pub theme: Model<Theme>,
    /// Every roll asks for the player's real dice.
    pub own_dice: Model<bool>,
    pub awake: Model<bool>,
    /// The players are looking, so secrets are left out of every screen.
    pub players_view: Model<bool>,
}

pub(super) fn provide() {
    let theme = recall("theme").and_then(|id| read_choice(&id, Theme::VARIANTS).ok());
    let preferences = Preferences {
        language: chosen_language(use_toasts()),
        theme: remembered("theme", theme.unwrap_or_default(), Theme::id),
        own_dice: switch("own-dice"),
        awake: switch("awake"),
        players_view: players_view(),
    };
    Effect::new(move || page::set_root_attribute("lang", preferences.language.get().id()));
    Effect::new(move || page::set_root_attribute("data-theme", preferences.theme.get().id()));
    Effect::new(move || wake::keep(preferences.awake.get()));
    provide_context(preferences);
}

pub fn use_preferences() -> Preferences {
    expect_context()
}

impl Preferences {
    pub fn audience(self) -> Audience {
        if self.players_view.get() {
            Audience::Players
        } else {
            Audience::Referee
        }
    }
}

/// A value that is handed to `store` whenever it changes.
fn stored<T: Value + Copy>(start: T, store: impl Fn(T) + Send + Sync + 'static) -> Model<T> {
    let chosen = RwSignal::new(start);
    Model::new(
        move || chosen.get(),
        move |value| {
            store(value);
            chosen.set(value);
        },
    )
}

fn remembered<T: Value + Copy>(
    name: &'static str,
    start: T,
    id: fn(T) -> &'static str,
) -> Model<T> {
    stored(start, move |value| remember(name, id(value)))
}

fn switch(name: &'static str) -> Model<bool> {
    let is_on = Scope::Device.recall_switch(name).unwrap_or_default();
    stored(is_on, move |on| Scope::Device.remember_switch(name, on))
}

/// One tab may face the players, and another the referee. A new tab starts with
/// the latest choice of any.
fn players_view() -> Model<bool> {
    const NAME: &str = "players-view";
    const SCOPES: [Scope; 2] = [Scope::Tab, Scope::Device];
    let store = |on| {
        for scope in SCOPES {
            scope.remember_switch(NAME, on);
        }
    };
    let is_on = SCOPES.iter().find_map(|scope| scope.recall_switch(NAME)) == Some(true);
    // A tab that opens in the players' view stays in it, whatever another does.
    if is_on {
        store(true);
    }
    stored(is_on, store)
}

/// It changes only once the new language's phrases have arrived.
fn chosen_language(toasts: Toasts) -> Model<Language> {
    let chosen = remembered("language", current::language(), Language::id);
    let change = move |wanted: Language| {
        spawn_local(async move {
            if current::adopt(wanted).await {
                chosen.set(wanted);
            } else {
                toasts.refuse(&t!(common.not_loaded));
            }
        });
    };
    Model::new(move || chosen.get(), change)
}
