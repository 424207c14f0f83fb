//! The user's language, and its phrases. The loader fetches the first lot while the wasm arrives.

use super::{loader, settled};

pub use super::loader::preferred_language as preferred;

/// Says whether the language's file has arrived.
pub async fn prefetch(language: &str) -> bool {
    settled(loader::fetch_phrases(language)).await.is_ok()
}
