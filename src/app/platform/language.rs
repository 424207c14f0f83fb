//! The user's language, and its phrases. The loader fetches the first lot while the wasm arrives.

use super::{loader, settled};

pub use super::loader::{first_phrases as loaded, preferred_language as preferred};

pub async fn fetch(language: &str) -> Option<String> {
    settled(loader::fetch_phrases(language))
        .await
        .ok()?
        .as_string()
}
