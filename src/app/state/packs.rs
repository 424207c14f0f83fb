//! The shipped packs. They load after the first screen, and are never in the
//! wasm or in localStorage.

use crate::app::platform::files;
use leptos::prelude::*;
use leptos::task::spawn_local;
use six_twenties::content::pack::Pack;
use six_twenties::units::json;
use std::sync::Arc;

/// In order of precedence. The last is large and needed only for looking things
/// up, so it waits until it is wanted.
const FILES: [&str; 8] = [
    "data/house.json",
    "data/tables.json",
    "data/names.json",
    "packs/classic.json",
    "packs/ready-made.json",
    "data/leggende.json",
    "data/lairs.json",
    "packs/srd.json",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// Those that the rules lean on.
    Basics,
    All,
}

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Ready,
    Loading,
    Unasked,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Packs {
    progress: RwSignal<[Progress; FILES.len()]>,
    arrived: RwSignal<[Option<Arc<Pack>>; FILES.len()]>,
}

pub(super) fn provide() {
    provide_context(Packs {
        progress: RwSignal::new(FILES.map(|_| Progress::Unasked)),
        arrived: RwSignal::default(),
    });
}

pub fn use_packs() -> Packs {
    expect_context()
}

impl Wanted {
    /// As many as it takes to look these ids up.
    pub fn for_entries<'a>(mut ids: impl Iterator<Item = &'a String>) -> Self {
        if ids.any(|id| id.starts_with("srd/")) {
            Self::All
        } else {
            Self::Basics
        }
    }

    fn count(self) -> usize {
        match self {
            Self::Basics => FILES.len() - 1,
            Self::All => FILES.len(),
        }
    }
}

impl Packs {
    pub fn loaded(self) -> Vec<Arc<Pack>> {
        self.arrived.read().iter().flatten().cloned().collect()
    }

    pub fn progress(self, wanted: Wanted) -> Progress {
        let worst = self.progress.get().into_iter().take(wanted.count()).max();
        worst.unwrap_or(Progress::Ready)
    }

    /// Fetches those that are neither here nor on their way.
    pub fn load(self, wanted: Wanted) {
        for (place, file) in FILES.into_iter().enumerate().take(wanted.count()) {
            if self.progress.get_untracked()[place] <= Progress::Loading {
                continue;
            }
            self.progress.write()[place] = Progress::Loading;
            spawn_local(async move {
                let text = files::fetch_text(file).await;
                let pack = text.and_then(|text| json::read(&text).ok()).map(Arc::new);
                self.progress.write()[place] = if pack.is_some() {
                    Progress::Ready
                } else {
                    Progress::Failed
                };
                self.arrived.write()[place] = pack;
            });
        }
    }
}
