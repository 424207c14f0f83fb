//! The language in use. leptos_i18n makes every phrase a future, which is ready
//! at once here, since a language is not used until it has loaded.

use super::InWords;
use crate::app::platform::language as files;
use leptos::server_fn::client::try_set_server_url;
use six_twenties::units::{Choice, Language};
use six_twenties_locales::{FILES, Locale};
use std::cell::Cell;
use std::fmt;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

// The site build moves this section to a file for each language.
#[unsafe(link_section = "phrases")]
static _FILES: [u8; FILES.len()] = *FILES.first_chunk().unwrap();

// Not a signal: the shell draws everything afresh when the language changes, so
// a phrase is a plain `String`.
thread_local!(static CURRENT: Cell<Language> = Cell::default());

pub fn language() -> Language {
    CURRENT.get()
}

pub fn locale() -> Locale {
    locale_of(language())
}

fn locale_of(language: Language) -> Locale {
    match language {
        Language::English => Locale::en,
        Language::Italian => Locale::it,
    }
}

/// Says whether the language could be fetched. If not, the old one stays.
pub async fn adopt(language: Language) -> bool {
    // leptos_i18n panics if its own fetch fails, so the file is brought into the browser's cache first.
    if !files::prefetch(language.id()).await {
        return false;
    }
    // The site may be under any path.
    _ = try_set_server_url(".");
    // Any phrase loads them all.
    leptos_i18n::td_string!(locale_of(language), common.close).await;
    CURRENT.set(language);
    true
}

pub fn at_once(phrase: impl Future<Output: Into<String>>) -> String {
    match pin!(phrase).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(phrase) => phrase.into(),
        Poll::Pending => unreachable!("a language is loaded before it is used"),
    }
}

/// What fills a placeholder. It is one type, so each phrase is compiled only once.
pub struct Filling<'a>(pub &'a dyn InWords);

impl Filling<'_> {
    /// English and Italian have the same rule for plurals.
    pub fn is_one(&self) -> bool {
        self.0.in_words() == "1"
    }
}

impl fmt::Display for Filling<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.in_words())
    }
}
